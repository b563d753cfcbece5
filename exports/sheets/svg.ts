import { figure } from '../figure.ts';
import { escapeXml, utf8 } from '../text.ts';
import { OPERATIONS, shapesOf, type Operation, type Path, type Run } from './run.ts';

const GROUP_IDS: Record<Operation, string> = {
  engrave: 'engrave',
  score: 'score',
  cutInner: 'cut-inner',
  cutOuter: 'cut-outer',
};

function pathData({ points, closed }: Path, sheetHeight: number): string {
  return `M${points.map((point) => `${point[0]} ${figure(sheetHeight - point[1])}`).join('L')}${closed ? 'Z' : ''}`;
}

function group(run: Run, operation: Operation): string {
  const colour = escapeXml(run.machine.colours[operation]);
  const paint =
    operation === 'engrave'
      ? `fill="${colour}" fill-rule="evenodd" stroke="none"`
      : `fill="none" stroke="${colour}" stroke-width="${figure(run.machine.stroke)}"`;
  // Each path repeats its group's paint, which is lost when laser software ungroups or does not inherit it.
  const paths = shapesOf(run, operation).map(
    (shape) => `<path ${paint} d="${shape.map((path) => pathData(path, run.size.height)).join('')}"/>\n`,
  );
  return `<g id="${GROUP_IDS[operation]}" ${paint}>\n${paths.join('')}</g>\n`;
}

/** One unit to the millimetre, from the sheet's top left. */
export function writeSvg(run: Run): Uint8Array {
  const { width, height } = run.size;
  return utf8(
    '<?xml version="1.0" encoding="UTF-8"?>\n' +
      `<svg xmlns="http://www.w3.org/2000/svg" version="1.1" width="${width}mm" height="${height}mm" viewBox="0 0 ${width} ${height}">\n` +
      `<title>${escapeXml(run.title)}</title>\n` +
      `${OPERATIONS.map((operation) => group(run, operation)).join('')}</svg>\n`,
  );
}
