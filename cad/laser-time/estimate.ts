import { closed, distance } from '../geometry/measure.ts';
import type { Point, Polyline } from '../geometry/types.ts';
import { homeOf, passesOf, type PlacedDesign } from '../layout/passes.ts';
import type { Toolpaths } from '../layout/types.ts';
import { machineOf, type Machine } from '../machines/machine.ts';
import { materialOf, type Material } from '../materials/material.ts';
import type { Values } from '../params/types.ts';
import { lineTime, moveTime, rasterTime } from './motion.ts';
import { timeParams } from './params.ts';
import type { LaserTime, SheetTime } from './types.ts';

function sumOf<T>(items: readonly T[], amount: (item: T) => number): number {
  return items.reduce((sum, item) => sum + amount(item), 0);
}

function runTime(paths: Toolpaths, home: Point, material: Material, machine: Machine): Omit<SheetTime, 'total'> {
  const { acceleration } = machine;
  const cuts = [...paths.cutInner, ...paths.cutOuter].map(closed);
  const lines: Polyline[] = [...paths.score, ...cuts];
  const hops = lines.map((line, index) => distance(lines[index - 1]?.at(-1) ?? home, line[0]!));
  return {
    cut: sumOf(cuts, (line) => lineTime(line, material.cutSpeed, acceleration)),
    score: sumOf(paths.score, (line) => lineTime(line, material.scoreSpeed, acceleration)),
    engrave: rasterTime(paths.engrave, material.rasterSpeed, acceleration, machine.rasterSpacing),
    travel: sumOf(hops, (hop) => moveTime(hop, machine.travelSpeed, acceleration)),
  };
}

/** Each sheet goes in the first booking that has room for it, so that the first holds the earliest that fit. */
export function shareOutSheets(seconds: readonly number[], booking: number): Pick<LaserTime, 'bookings' | 'tooLong'> {
  const bookings: { free: number; sheets: number[] }[] = [];
  const tooLong: number[] = [];
  seconds.forEach((needed, index) => {
    const open = bookings.find(({ free }) => needed <= free);
    if (open) {
      open.free -= needed;
      open.sheets.push(index);
    } else if (needed <= booking) bookings.push({ free: booking - needed, sheets: [index] });
    else tooLong.push(index);
  });
  return { bookings: bookings.map(({ sheets }) => sheets), tooLong };
}

export function estimateTime(placed: PlacedDesign, values: Values): LaserTime {
  const machine = machineOf(values);
  const [estimated, actual] = [values.get(timeParams.timedEstimate), values.get(timeParams.timedActual)];
  const scale = estimated > 0 && actual > 0 ? actual / estimated : 1;
  const sheets = placed.layout.sheets.map((sheet, index): SheetTime => {
    const material = materialOf(values, sheet.material);
    const runs = passesOf(placed, index).map(({ toolpaths }) => runTime(toolpaths, homeOf(sheet), material, machine));
    // Tenths of a second: finer figures would only differ between machines.
    const seconds = (kind: keyof Omit<SheetTime, 'total'>): number =>
      Math.round(10 * scale * sumOf(runs, (run) => run[kind])) / 10;
    const kinds = {
      cut: seconds('cut'),
      score: seconds('score'),
      engrave: seconds('engrave'),
      travel: seconds('travel'),
    };
    return { ...kinds, total: Math.round(10 * sumOf(Object.values(kinds), (part) => part)) / 10 };
  });
  const booking = 60 * values.get(timeParams.booking);
  const changeover = 60 * values.get(timeParams.changeover);
  const withChangeover = sheets.map(({ total }) => total + changeover);
  const total = Math.round(10 * sumOf(sheets, (sheet) => sheet.total)) / 10;
  return { sheets, total, booking, changeover, ...shareOutSheets(withChangeover, booking) };
}
