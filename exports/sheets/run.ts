import type { Point, Size } from '../../cad/geometry/types.ts';
import { passesOf } from '../../cad/layout/passes.ts';
import type { Pass, Sheet } from '../../cad/layout/types.ts';
import type { Machine } from '../../cad/machines/machine.ts';
import type { Material } from '../../cad/materials/material.ts';
import type { Evaluation } from '../../cad/model/evaluation.ts';
import { formatNumber } from '../../cad/units/format.ts';
import { figure } from '../figure.ts';
import { fileNameOf } from '../text.ts';

export const FRONT = 'front';

/** One pass of the laser over one sheet: all that a sheet's writer needs. */
export interface Run extends Pass {
  /** The file's path without its extension. */
  readonly stem: string;
  readonly title: string;
  readonly size: Size;
  readonly material: Material;
  readonly machine: Machine;
}

/** A sheet of the layout, with its passes in order. */
export interface Load {
  readonly number: number;
  readonly sheet: Sheet;
  readonly material: Material;
  readonly runs: readonly Run[];
}

export function loadsOf(evaluation: Evaluation): Load[] {
  const { layout, materials, machine, kit } = evaluation;
  const digits = Math.max(2, String(layout.sheets.length).length);
  return layout.sheets.map((sheet, index) => {
    const material = materials.get(sheet.material)!;
    const number = index + 1;
    const size = { width: figure(sheet.width), height: figure(sheet.height) };
    const name = [
      String(number).padStart(digits, '0'),
      material.id,
      `${formatNumber(material.thickness)}mm`,
      `${formatNumber(size.width, 1)}x${formatNumber(size.height, 1)}mm`,
    ].join('-');
    const runs = passesOf(evaluation, index).map((pass): Run => {
      const later = pass.key === FRONT ? [] : [pass.key];
      const stem = `sheets/${fileNameOf([name, ...later].join('-'))}`;
      const title = [kit.name, `sheet ${number}`, material.name, ...later].join(', ');
      return { ...pass, stem, title, size, material, machine };
    });
    return { number, sheet, material, runs };
  });
}

/** Whether the kerf is already allowed for, which the laser's operator must know. */
export function kerfAdvice({ kerf }: Material): string {
  return kerf > 0
    ? `A kerf of ${formatNumber(kerf)} mm is already applied. Turn the laser software’s own offset off.`
    : 'No kerf is applied. Set the kerf offset in the laser’s software, or the joints will be loose.';
}

export interface Path {
  /** Rounded as they are written, without repeats. A closed path does not repeat its first. */
  readonly points: readonly Point[];
  readonly closed: boolean;
}

/** A ring, or a line, which is closed if it ends where it began. */
function pathOf(exact: readonly Point[], isRing: boolean): Path {
  const points: Point[] = [];
  // Plain indexing: this runs for every point before the engine has warmed up, when destructuring is slow.
  let lastX = Number.NaN;
  let lastY = Number.NaN;
  for (let at = 0; at < exact.length; at++) {
    const x = figure(exact[at]![0]);
    const y = figure(exact[at]![1]);
    if (x !== lastX || y !== lastY) points.push([x, y]);
    lastX = x;
    lastY = y;
  }
  const returns = points.length > 3 && points[0]![0] === lastX && points[0]![1] === lastY;
  if (returns) points.pop();
  return { points, closed: isRing || returns };
}

export type Operation = keyof Pass['toolpaths'];

/** In running order: marks, then holes, then the outlines that free the parts. */
export const OPERATIONS = ['engrave', 'score', 'cutInner', 'cutOuter'] as const satisfies readonly Operation[];

/** An operation's shapes, in sheet coordinates. An engraved shape has a path for each hole; the others have one. */
export function shapesOf({ toolpaths }: Pass, operation: Operation): Path[][] {
  const shapes =
    operation === 'engrave'
      ? toolpaths.engrave.map(({ outline, holes }) => [outline, ...holes].map((ring) => pathOf(ring, true)))
      : toolpaths[operation].map((points) => [pathOf(points, operation !== 'score')]);
  return shapes
    .map((paths) => paths.filter(({ points, closed }) => points.length > (closed ? 2 : 1)))
    .filter((paths) => paths.length > 0);
}
