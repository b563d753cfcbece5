import { figure } from '../figure.ts';
import { FigureWriter } from '../figure-writer.ts';
import { escapeXml } from '../text.ts';
import { OPERATIONS, shapesOf, type Operation, type Path, type Run } from './run.ts';

const GROUP_IDS: Record<Operation, string> = {
  engrave: 'engrave',
  score: 'score',
  cutInner: 'cut-inner',
  cutOuter: 'cut-outer',
};

function writePath(out: FigureWriter, { points, closed }: Path, sheetHeight: number): void {
  for (let index = 0; index < points.length; index++) {
    out.figure(index === 0 ? 'M' : 'L', points[index]![0]);
    out.figure(' ', sheetHeight - points[index]![1]);
  }
  if (closed) out.text('Z');
}

function writeGroup(out: FigureWriter, run: Run, operation: Operation): void {
  const colour = escapeXml(run.machine.colours[operation]);
  const paint =
    operation === 'engrave'
      ? `fill="${colour}" fill-rule="evenodd" stroke="none"`
      : `fill="none" stroke="${colour}" stroke-width="${figure(run.machine.stroke)}"`;
  out.text(`<g id="${GROUP_IDS[operation]}" ${paint}>\n`);
  // Each path repeats its group's paint, which is lost when laser software ungroups or does not inherit it.
  const opening = `<path ${paint} d="`;
  for (const shape of shapesOf(run, operation)) {
    out.text(opening);
    for (const path of shape) writePath(out, path, run.size.height);
    out.text('"/>\n');
  }
  out.text('</g>\n');
}

/** One unit to the millimetre, from the sheet's top left. */
export function writeSvg(run: Run): Uint8Array {
  const { width, height } = run.size;
  const out = new FigureWriter();
  out.text(
    '<?xml version="1.0" encoding="UTF-8"?>\n' +
      `<svg xmlns="http://www.w3.org/2000/svg" version="1.1" width="${width}mm" height="${height}mm" viewBox="0 0 ${width} ${height}">\n` +
      `<title>${escapeXml(run.title)}</title>\n`,
  );
  for (const operation of OPERATIONS) writeGroup(out, run, operation);
  out.text('</svg>\n');
  return out.bytes();
}
