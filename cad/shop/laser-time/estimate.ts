import { sum } from 'd3-array';
import { boundsOf, distance } from '../../base/geometry/measure.ts';
import type { Bounds, Point, Polyline, Size } from '../../base/geometry/types.ts';
import { reusing } from '../../base/reuse.ts';
import { combineDesigns } from '../../model/design/design.ts';
import type { Cutting } from '../kerf/cuttings.ts';
import type { Sheet } from '../stock/types.ts';
import { contentsOf, homeOf, planPasses, type PlacedDesign, type PlannedPass } from '../toolpaths/passes.ts';
import type { LaserSetting } from '../../model/machines/settings.ts';
import { machineOf, type Machine } from '../../model/machines/machine.ts';
import { shopMaterialOf, settingOf, type ShopMaterial } from '../../model/materials/shop-material.ts';
import type { Values } from '../../base/params/types.ts';
import { lineTime, moveTime, rasterTime } from './motion.ts';
import { orderVisits, type Traced } from '../toolpaths/order.ts';
import { originOn, planSweeps } from '../toolpaths/sweeps.ts';
import { timeParams } from './params.ts';
import type { LaserTime, SheetTime } from './types.ts';

type Seconds = Omit<SheetTime, 'total'>;

function hopTime(from: Point, to: Point, { travelSpeed, acceleration }: Machine): number {
  return moveTime(distance(from, to), travelSpeed, acceleration);
}

/** G-code starts from its origin and ends there. */
export function startOf(sheet: Size, machine: Machine): Point {
  return machine.takesGcode ? originOn(sheet, machine) : homeOf(sheet);
}

/** The seconds of burning and of hopping between one piece's lines. They are the same wherever the piece lies. */
function linesTime(lines: readonly Polyline[], { speed, passes }: LaserSetting, machine: Machine): [number, number] {
  let [burning, hopping] = [0, 0];
  for (const [index, line] of lines.entries()) {
    burning += lineTime(line, speed, machine.acceleration);
    hopping += (passes - 1) * hopTime(line.at(-1)!, line[0]!, machine);
    hopping += hopTime(lines[index - 1]?.at(-1) ?? line[0]!, line[0]!, machine);
  }
  return [passes * burning, hopping];
}

const keptLinesTime = reusing(linesTime, (lines) => lines[0]?.[0]?.[0] ?? 0);

/** The seconds of engraving, and where the head is afterwards. */
function engraving(marks: readonly Bounds[], sheet: Size, material: ShopMaterial, machine: Machine): [number, Point] {
  const { speed, passes } = settingOf(material, 'engrave');
  const { acceleration, rasterSpacing } = machine;
  let head = startOf(sheet, machine);
  if (!machine.takesGcode) return [passes * rasterTime(marks, speed, acceleration, rasterSpacing), head];
  const sweeps = planSweeps(marks, speed, machine, sheet);
  let seconds = 0;
  for (let pass = 0; pass < passes; pass++) {
    for (const { from, to, y } of sweeps) {
      seconds += hopTime(head, [from, y], machine) + moveTime(Math.abs(to - from), speed, acceleration);
      head = [to, y];
    }
  }
  return [seconds, head];
}

function passTime({ pieces }: PlannedPass, sheet: Size, material: ShopMaterial, machine: Machine): Seconds {
  const tracing = (operation: Traced): [burning: number, hopping: number] => {
    const setting = settingOf(material, operation);
    const known = new Map<readonly Polyline[], [number, number]>();
    const times = pieces.map(({ paths, turn = 0 }) => {
      const lines = paths[operation];
      // What is left of an outline that shares its cuts is the piece's own, and not worth keeping.
      const time = operation === 'cutOuter' && turn > 0 ? linesTime : keptLinesTime;
      if (!known.has(lines)) known.set(lines, time(lines, setting, machine));
      return known.get(lines)!;
    });
    return [sum(times, (time) => time[0]), sum(times, (time) => time[1])];
  };
  const [score, inner, outer] = [tracing('score'), tracing('cutInner'), tracing('cutOuter')];
  const engraved = pieces.flatMap(({ paths, place }) =>
    paths.engrave.map(({ outline }) => boundsOf(outline.map(place))),
  );
  const [engrave, head] = engraving(engraved, sheet, material, machine);
  const visits = orderVisits(pieces, homeOf(sheet));
  const stops = [...visits.map(({ entry }) => entry), ...(machine.takesGcode ? [startOf(sheet, machine)] : [])];
  const hops = stops.map((stop, index) => hopTime(visits[index - 1]?.exit ?? head, stop, machine));
  return {
    cut: inner[0] + outer[0],
    score: score[0],
    engrave,
    travel: score[1] + inner[1] + outer[1] + sum(hops),
  };
}

/** Each sheet goes in the first booking that has room for it, so that the first holds the earliest that fit. */
export function shareOutSheets(
  seconds: readonly (number | undefined)[],
  booking: number,
): Pick<LaserTime, 'bookings' | 'tooLong'> {
  const bookings: { free: number; sheets: number[] }[] = [];
  const tooLong: number[] = [];
  seconds.forEach((needed, index) => {
    if (needed === undefined) return;
    const open = bookings.find(({ free }) => needed <= free);
    if (open) {
      open.free -= needed;
      open.sheets.push(index);
    } else if (needed <= booking) bookings.push({ free: booking - needed, sheets: [index] });
    else tooLong.push(index);
  });
  return { bookings: bookings.map(({ sheets }) => sheets), tooLong };
}

/** It is given only what lies on the sheet, so that a change to any other part does not count. */
const runTimes = reusing(
  (sheet: Sheet, onSheet: readonly Cutting[], material: ShopMaterial, machine: Machine): Seconds[] => {
    const placed: PlacedDesign = {
      design: combineDesigns({ parts: onSheet.map(({ part }) => part) }),
      layout: { purchases: [], sheets: [sheet], unplaced: [] },
      cutShapes: new Map(onSheet.map(({ part, shape }) => [part.name, shape])),
      materials: new Map([[material.id, material]]),
    };
    return planPasses(placed, sheet).map((pass) => passTime(pass, sheet, material, machine));
  },
  (sheet) => sheet.placements[0]?.part ?? '',
);

export function estimateTime(placed: PlacedDesign, values: Values): LaserTime {
  const machine = machineOf(values);
  const [estimated, actual] = [values.get(timeParams.timedEstimate), values.get(timeParams.timedActual)];
  const scale = estimated > 0 && actual > 0 ? actual / estimated : 1;
  const inUse = new Set(placed.layout.sheets.flatMap(({ recorded, material }) => (recorded ? [] : material)));
  // Without their stock, so that a new price times nothing again.
  const materials = new Map([...inUse].map((id) => [id, { ...shopMaterialOf(values, id), stock: [], offcuts: [] }]));
  const sheets = placed.layout.sheets.map((sheet): SheetTime => {
    const { recorded, number: _, ...plan } = sheet;
    const { parts, cutShapes } = contentsOf(placed, sheet);
    const names = new Set(sheet.placements.map(({ part }) => part));
    const onSheet = parts
      .filter(({ name }) => names.has(name))
      .map((part) => ({ part, shape: cutShapes.get(part.name)! }));
    const material = recorded?.material ?? materials.get(sheet.material)!;
    const runs = runTimes(plan, onSheet, material, recorded?.machine ?? machine);
    // Tenths of a second: anything finer would only differ between machines.
    const seconds = (kind: keyof Seconds): number => Math.round(10 * scale * sum(runs, (run) => run[kind])) / 10;
    const kinds = {
      cut: seconds('cut'),
      score: seconds('score'),
      engrave: seconds('engrave'),
      travel: seconds('travel'),
    };
    return { ...kinds, total: Math.round(10 * sum(Object.values(kinds))) / 10 };
  });
  const booking = 60 * values.get(timeParams.booking);
  const changeover = 60 * values.get(timeParams.changeover);
  const waiting = sheets.map(({ total }, index) => (placed.layout.sheets[index]!.cut ? undefined : total));
  const total = Math.round(10 * sum(sheets, (sheet) => sheet.total)) / 10;
  const left = Math.round(10 * sum(waiting, (seconds = 0) => seconds)) / 10;
  const isBooked = values.get(timeParams.booked);
  const toBook = isBooked ? waiting.map((seconds) => (seconds === undefined ? seconds : seconds + changeover)) : [];
  return { sheets, total, left, isBooked, booking, changeover, ...shareOutSheets(toBook, booking) };
}
