import { figure, stepsOf } from '../figure.ts';
import { FigureWriter } from '../figure-writer.ts';
import { escapeXml, utf8 } from '../text.ts';
import { OPERATIONS, tracesOf, type Operation, type Trace } from './paths.ts';
import type { Run } from './run.ts';

const GROUP_IDS: Record<Operation, string> = {
  engrave: 'engrave',
  score: 'score',
  cutInner: 'cut-inner',
  cutOuter: 'cut-outer',
};

const [MOVE, LINE, SPACE] = [77, 76, 32];
const [CLOSE, END_OF_PATH] = [utf8('Z'), utf8('"/>\n')];

function writeTrace(out: FigureWriter, { steps, closed }: Trace, top: number): void {
  for (let at = 0; at < steps.length; at += 2) {
    out.figure(at === 0 ? MOVE : LINE, steps[at]!);
    out.figure(SPACE, top - steps[at + 1]!);
  }
  if (closed) out.append(CLOSE);
}

function writeGroup(out: FigureWriter, run: Run, operation: Operation): void {
  const colour = escapeXml(run.machine.colours[operation]);
  const paint =
    operation === 'engrave'
      ? `fill="${colour}" fill-rule="evenodd" stroke="none"`
      : `fill="none" stroke="${colour}" stroke-width="${figure(run.machine.stroke)}"`;
  out.text(`<g id="${GROUP_IDS[operation]}" ${paint}>\n`);
  // Each path repeats its group's paint, which is lost when laser software ungroups or does not inherit it.
  const opening = utf8(`<path ${paint} d="`);
  const top = stepsOf(run.size.height) | 0;
  run.shapes[operation].forEach((shape) => {
    const traces = tracesOf(shape, operation);
    if (traces.length === 0) return;
    out.append(opening);
    traces.forEach((trace) => writeTrace(out, trace, top));
    out.append(END_OF_PATH);
  });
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
