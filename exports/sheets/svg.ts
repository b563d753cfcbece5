import type { Operation } from '../../cad/model/machines/profiles.ts';
import { decimal, rounded } from '../rounding.ts';
import { escapeXml, utf8 } from '../text.ts';
import { OPERATION_IDS, shapesOf, ticksOf, type Path } from './paths.ts';
import type { Run } from './run.ts';

/** xTool's software sorts paths by this attribute, not by colour. Other programs pass over it. */
const XTOOL_TYPES: Record<Operation, string> = {
  engrave: 'FILL_VECTOR_ENGRAVING',
  score: 'VECTOR_ENGRAVING',
  cutInner: 'VECTOR_CUTTING',
  cutOuter: 'VECTOR_CUTTING',
};

function pathData({ points, closed }: Path, top: number): string {
  return `M${points.map((point) => `${decimal(point[0])} ${decimal(top - point[1])}`).join('L')}${closed ? 'Z' : ''}`;
}

/** Paint goes on paths alone: MeerK40t makes a second operation of a painted group, and so cuts twice. */
function group(
  run: Run,
  operation: Operation,
  id = OPERATION_IDS[operation],
  shapes = shapesOf(run, operation),
): string {
  const colour = escapeXml(run.machine.colours[operation]);
  const paint =
    operation === 'engrave'
      ? `fill="${colour}" fill-rule="evenodd" stroke="none"`
      : `fill="none" stroke="${colour}" stroke-width="${rounded(run.machine.stroke)}"`;
  const elements = shapes.map((paths) => {
    const data = paths.map((path) => pathData(path, run.size.height)).join('');
    return `<path ${paint} data-processing-type="${XTOOL_TYPES[operation]}" d="${data}"/>\n`;
  });
  return `<g id="${id}">\n${elements.join('')}</g>\n`;
}

/** One unit to the millimetre, from the sheet's top left. */
export function writeSvg(run: Run): Uint8Array {
  const { width, height } = run.size;
  const ticks = ticksOf(run);
  return utf8(
    [
      '<?xml version="1.0" encoding="UTF-8"?>\n',
      `<svg xmlns="http://www.w3.org/2000/svg" version="1.1" width="${width}mm" height="${height}mm" viewBox="0 0 ${width} ${height}">\n`,
      `<title>${escapeXml(run.title)}</title>\n`,
      group(run, 'engrave'),
      group(run, 'score'),
      ticks.length > 0 ? group(run, 'score', 'registration', ticks) : '',
      group(run, 'cutInner'),
      group(run, 'cutOuter'),
      '</svg>\n',
    ].join(''),
  );
}
