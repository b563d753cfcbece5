// Trays for a box that the user owns, and what would help where they do not fit.
import { sum } from 'd3-array';
import { cached, combine, error, mm, note, phrase, warning, words } from '../../kit/index.ts';
import type { Design, Fix, Get, KitOutput, Material, Phrase, Vector } from '../../kit/index.ts';
import { MATERIAL_OPTIONS } from '../../model/materials/material.ts';
import { arrange, MARGIN, type Arrangement, type Brief } from '../trays/arrange.ts';
import { bulk, inOrder, type Item } from '../trays/contents.ts';
import { GAP } from '../trays/floor-plan.ts';
import { readPins, writePins, type Pin } from '../trays/pin-text.ts';
import { arrangePinned, PinFault } from '../trays/pins.ts';
import { forGlue } from '../trays/tray.ts';
import { furnishWithTrays } from './in-trays.ts';
import { describePacking } from './interior.ts';
import { readSize } from './list.ts';
import { insertParams, type BoxParams } from './params.ts';

/** In mm. A lid that stands any higher comes off too easily. */
const PROUDEST = 20;
const DEEPER = [2, 4, 8, 16, 32, 64, 128, 256];
/** In mm. Trays that can move less than this do not spill. */
const HARMLESS_GAP = 1.5;

const fits = (brief: Brief, inside: Vector): boolean => arrange(brief, inside, true) !== undefined;
const raised = ([length, width, height]: Vector, by: number): Vector => [length, width, height + by];

/** The least whole mm by which the lid would have to stand proud, if any will do. */
function leastProud(brief: Brief, inside: Vector, already: number): number | undefined {
  const isEnough = (more: number): boolean => fits(brief, raised(inside, Math.floor(already) + more));
  let high = DEEPER.find(isEnough);
  if (high === undefined) return undefined;
  for (let low = high > 2 ? high / 2 : 0; high - low > 1;) {
    const middle: number = (low + high) / 2;
    if (isEnough(middle)) high = middle;
    else low = middle;
  }
  return Math.floor(already) + high;
}

/** The names of the least that need stay out: one row if that will do, or else the bulkiest few. */
function leastToLeaveOut(brief: Brief, inside: Vector): string[] | undefined {
  const names = [...new Set(brief.items.toSorted((a, b) => bulk(b) - bulk(a)).map(({ name }) => name))];
  const isEnough = (out: readonly string[]): boolean =>
    out.length < names.length &&
    fits({ ...brief, items: brief.items.filter(({ name }) => !out.includes(name)) }, inside);
  const singles = [...new Set([0.5, 0.25, 0].map((share) => names[Math.floor(share * names.length)]!))].map((name) => [
    name,
  ]);
  const bulkiest = [2, 3, 5, 8, 15, 30, 60, 120, 170].map((count) => names.slice(0, count));
  return [...singles, ...bulkiest].find(isEnough);
}

/** Each is tried before it is offered. */
const findHelp = cached((brief: Brief, inside: Vector, proud: number, thinner: readonly Material[]) => ({
  proud: leastProud(brief, inside, proud),
  sheet: thinner.find(({ thickness }) => fits({ ...brief, wall: thickness }, raised(inside, proud))),
  leaveOut: leastToLeaveOut(brief, raised(inside, proud)),
}));

function leaveOutFix(names: readonly string[], get: Get): Fix {
  const listed = names.length > 3 ? `the ${names.length} bulkiest rows` : words.list(names.map(words.quoted));
  const all = [get(insertParams.leaveOut).trim(), ...names].filter(Boolean);
  return { label: `Leave out ${listed}`, changes: { [insertParams.leaveOut.key]: all.join('\n') } };
}

function thinnerSheets(than: Material, get: Get): Material[] {
  const sheets = MATERIAL_OPTIONS.map(({ value }) => get.sheet(value))
    .filter(({ substance, thickness }) => substance !== 'acrylic' && thickness < than.thickness - 0.1)
    .toSorted(
      (a, b) =>
        b.thickness - a.thickness || Number(b.substance === than.substance) - Number(a.substance === than.substance),
    );
  // One of each thickness, and so at most a few searches.
  return sheets.filter((sheet, at) => at === 0 || sheet.thickness < sheets[at - 1]!.thickness - 0.25).slice(-3);
}

function explainMisfit(brief: Brief, inside: Vector, get: Get, params: BoxParams): KitOutput {
  const standing = get(insertParams.proud);
  const { proud, sheet, leaveOut } = findHelp(brief, inside, standing, thinnerSheets(get(params.material), get));
  const cures: [remedy: Phrase, parameter: string, fix: Fix][] = [];
  if (proud !== undefined && proud <= PROUDEST) {
    const fix = { label: phrase`Let the lid stand ${mm(proud)} proud`, changes: { [insertParams.proud.key]: proud } };
    cures.push([phrase`It all fits if the lid stands ${mm(proud)} proud.`, insertParams.proud.key, fix]);
  }
  if (sheet) {
    const fix = { label: `Use ${sheet.name}`, changes: { [params.material.key]: sheet.id } };
    cures.push([`It all fits in trays of ${sheet.name}.`, params.material.key, fix]);
  }
  if (leaveOut)
    cures.push(['The rest fits if something stays out.', insertParams.leaveOut.key, leaveOutFix(leaveOut, get)]);
  const shortfall =
    proud === undefined
      ? 'No trays for all of this fit the floor of the box, however deep it were.'
      : phrase`The trays do not fit: the box would have to be ${mm(proud - standing)} deeper.`;
  if (cures.length === 0)
    return error(shortfall, 'Check the sizes, or give large rows trays of their own.', insertParams.inside);
  return cures.map(([remedy, parameter, fix], at) =>
    error(at === 0 ? shortfall : 'There is another way to make the trays fit.', remedy, { parameter, fix }),
  );
}

/** A thing that is longer or wider than the box allows is named, since no arrangement can help. */
function oversized({ items, wall, clearance }: Brief, [length, width]: Vector, get: Get): KitOutput {
  return items.map(({ name, size, kind }) => {
    const round = kind === 'on top' ? 0 : 2 * (wall + clearance + MARGIN) + GAP;
    // In a tray, something too wide may yet stand on its side.
    const excess =
      Math.max(size[0] - Math.max(length, width), size[kind === 'on top' ? 1 : 2] - Math.min(length, width)) + round;
    const where = kind === 'on top' ? 'the box' : 'any tray in this box';
    return (
      excess > 0.01 &&
      error(
        phrase`${words.quoted(name)}, at ${mm(...size)}, is ${mm(excess)} too large for ${where}.`,
        `Measure it and the box again${kind === 'on top' ? '' : ', give it the kind “on top”'}, or leave it out.`,
        { parameter: insertParams.inside, fix: leaveOutFix([name], get) },
      )
    );
  });
}

type Outcome = Arrangement | { readonly fault: Phrase; readonly trays: readonly string[] } | undefined;

const arranged = cached((brief: Brief, inside: Vector, pins: readonly Pin[]): Outcome => {
  try {
    return arrangePinned(brief, inside, pins);
  } catch (thrown) {
    if (thrown instanceof PinFault) return { fault: thrown.words, trays: thrown.trays };
    throw thrown;
  }
});

export function buildInsert(listed: readonly Item[], get: Get, params: BoxParams, listedIn: string): Design {
  const { inside: typed, proud, leaveOut, pins: pinText } = get(insertParams);
  const { size: measured, fault: unmeasured } = readSize(typed);
  const remedy = 'Measure its length, width and depth inside, and write them like 287 x 287 x 68.';
  if (!measured)
    return combine(
      error(
        typed.trim() ? `The box’s size cannot be read. ${unmeasured}` : 'The insert needs the size of your box.',
        remedy,
        insertParams.inside,
      ),
    );
  const { pins, fault } = readPins(pinText);
  if (fault)
    return combine(
      error(fault, 'Write it like “Bank: at 0 x 0; size 200 x 75”, or remove the line.', insertParams.pins),
    );

  const out = leaveOut
    .split('\n')
    .map((name) => name.trim().toLowerCase())
    .filter(Boolean);
  const items = listed.filter(({ name }) => !out.includes(name.toLowerCase())).map(inOrder);
  const stranger = out.find((one) => !listed.some(({ name }) => name.toLowerCase() === one));
  const { material: sheet, clearance, arrangement: seed } = get(params);
  const brief: Brief = { items, wall: sheet.thickness, clearance, rooms: get.rooms(sheet), seed };
  const faults = combine(
    items.length === 0 &&
      error('There is nothing to put in the box.', 'Leave fewer things out.', insertParams.leaveOut),
    oversized(brief, measured, get),
  );
  if (faults.findings.length > 0) return faults;

  const arrangement = arranged(brief, raised(measured, proud), pins);
  if (!arrangement) return combine(explainMisfit(brief, measured, get, params));
  if ('fault' in arrangement) {
    const label = `Unpin ${words.list(arrangement.trays.map(words.quoted))}`;
    const changes = {
      [insertParams.pins.key]: writePins(pins.filter(({ tray }) => !arrangement.trays.includes(tray))),
    };
    return combine(
      error(arrangement.fault, 'Change the pin, or take it out.', {
        parameter: insertParams.pins,
        fix: { label, changes },
      }),
    );
  }

  const parameters = [listedIn, insertParams.inside.key, params.material.key, params.clearance.key];
  const interior = furnishWithTrays(arrangement, items, brief, { sheet, fits: forGlue(get.fits()), parameters });
  const slack = Math.max(0, ...arrangement.gaps.map(({ size }) => (Math.min(...size) + 0.11) % sheet.thickness));
  const absent = listed.filter(({ name }) => out.includes(name.toLowerCase()));
  return combine(
    interior.furniture,
    describePacking(interior, {
      boxes: 1,
      kinds: [],
      closing: `Put the lid on${proud > 0 ? ': it will stand a little proud' : ''}.`,
    }),
    sum(absent, ({ count }) => count) > 0 &&
      note(
        `The insert has no place for ${words.list(absent.map(({ name }) => words.quoted(name)))}.`,
        'Store that elsewhere, or empty “Leave out”.',
        insertParams.leaveOut,
      ),
    stranger !== undefined &&
      warning(
        `There is no ${words.quoted(stranger)} to leave out.`,
        'Write one row’s name on each line.',
        insertParams.leaveOut,
      ),
    slack > HARMLESS_GAP &&
      warning(
        phrase`The pins leave a gap of ${mm(slack)}, in which trays can shift.`,
        'Pin trays against a wall, the lid or one another, or leave room for a tray.',
        insertParams.pins,
      ),
  );
}
