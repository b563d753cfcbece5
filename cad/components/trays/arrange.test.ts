import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '../../testing/effort.ts';
import { arrange } from './arrange.ts';
import { inOrder, likeness, sortIntoLoads } from './contents.ts';
import { withThinnerWalls } from './layout.ts';
import { readPins, writePins } from './pin-text.ts';
import { arrangePinned } from './pins.ts';
import { tailor } from './tailor.ts';
import { shapeTray } from './tray.ts';
import { capacity } from './wells.ts';

const RULES = { wall: 3, clearance: 2, rooms: [{ width: 600, height: 450 }], seed: 1 };
const between = (min, max) => fc.integer({ min, max });
const row = (kind, count, ...size) =>
  fc.record({
    kind: fc.constant(kind),
    count,
    size: fc.tuple(...size),
    tray: fc.constantFrom(undefined, undefined, undefined, 'A', 'B'),
  });
const rows = fc
  .array(
    fc.oneof(
      row('cards', between(10, 150), between(63, 120), between(41, 70), fc.constantFrom(0.32, 0.65)),
      row('loose', between(1, 60), between(8, 30), between(8, 20), between(2, 16)),
      row('stack', between(1, 8), between(20, 100), between(20, 60), between(2, 30)),
    ),
    { minLength: 1, maxLength: 7 },
  )
  // The first row is repeated, as for several players.
  .chain((some) =>
    between(0, 3).map((more) => [...Array.from({ length: more }, () => ({ ...some[0], tray: undefined })), ...some]),
  )
  .map((some) => some.map((one, at) => inOrder({ ...one, name: `Row ${at}` })));

const end = (space, axis) => space.at[axis] + space.size[axis];
const shared = (a, b, axis) => Math.min(end(a, axis), end(b, axis)) - Math.max(a.at[axis], b.at[axis]);
const wellsOf = ({ layout }) => layout.lines.flatMap(({ wells }) => wells);

/** How many blocks fit a well in rows, whichever way they lie. */
function mostInRows([a, b, c], { length, width, depth }) {
  const ways = [
    [a, b, c],
    [b, a, c],
    [a, c, b],
    [c, a, b],
    [b, c, a],
    [c, b, a],
  ];
  return Math.max(...ways.map(([x, y, z]) => Math.floor(length / x) * Math.floor(width / y) * Math.floor(depth / z)));
}

/** Everything that is wrong with an arrangement, judged from its numbers alone. */
function faultsOf({ inside, trays, gaps, rim }, items, wall) {
  const faults = [];
  const check = (isSound, fault) => isSound || faults.push(fault);
  for (const tray of trays) {
    const { name, at, size, layout } = tray;
    check(
      [inside[0], inside[1], rim + 0.11].every((limit, axis) => at[axis] >= 0 && end(tray, axis) <= limit),
      `${name} is outside`,
    );
    const inLine = trays.filter(
      (other) => other !== tray && shared(tray, other, 0) > -0.25 && shared(tray, other, 1) > -0.25,
    );
    check(
      inLine.every((other) => shared(tray, other, 2) < 0.01),
      `${name} meets another`,
    );
    // With only trays of its own footprint over and under it, it lifts straight out once those above have gone.
    check(
      inLine.every((other) => [0, 1].every((axis) => shared(tray, other, axis) > size[axis] - 0.3)),
      `${name} is half under another`,
    );
    check(
      at[2] === 0 || [...inLine, ...gaps].some((other) => Math.abs(end(other, 2) - at[2]) < 0.11),
      `${name} floats`,
    );
    check(shapeTray(layout, wall).grips.some(Boolean), `${name} has no grip`);
    const wells = wellsOf(tray).map((well) => ({ ...well, at: [well.x, well.y], size: [well.length, well.width] }));
    for (const well of wells) {
      const { kind, count, size: one } = well.portion;
      check(
        [0, 1].every((axis) => well.at[axis] >= wall - 1e-6 && end(well, axis) <= layout.size[axis] - wall + 1e-6),
        `a well is outside ${name}`,
      );
      check(
        wells.every(
          (other) => other === well || Math.min(shared(well, other, 0), shared(well, other, 1)) <= 1e-6 - wall,
        ),
        `wells meet in ${name}`,
      );
      check(mostInRows(one, well) >= capacity(well) && capacity(well) >= count, `${name} is too small`);
      check(kind !== 'cards' || well.hasNotch, `${name} has no notch`);
      if (kind !== 'loose') continue;
      check(count * one[0] * one[1] * one[2] <= 0.5 * well.length * well.width * well.depth, `${name} is too full`);
      check(well.depth <= Math.min(52, well.length + 1e-6, well.width + 1e-6), `${name} is too deep`);
    }
  }
  const held = items.map(() => 0);
  for (const { portion } of trays.flatMap(wellsOf)) held[portion.item] += portion.count;
  check(
    items.every(({ count, kind }, at) => held[at] === (kind === 'on top' ? 0 : count)),
    'something has no place',
  );
  const filled = [...trays, ...gaps].reduce((sum, { size }) => sum + (size[0] + 0.5) * (size[1] + 0.5) * size[2], 0);
  check(filled > 0.975 * (inside[0] - 1) * (inside[1] - 1) * rim, 'the box is not full');
  for (const tray of ['A', 'B']) {
    const homes = trays.filter((one) => wellsOf(one).some(({ portion }) => items[portion.item].tray === tray));
    check(
      homes.every(({ name }) => name === tray),
      `${tray} is divided`,
    );
  }
  return faults;
}

function unlikeTwins({ trays }, items) {
  const loads = sortIntoLoads(items, Infinity);
  const sizes = (load) => trays.find(({ name }) => name === load.name)?.size.join();
  return loads
    .filter((a) => loads.some((b) => likeness(a) === likeness(b) && sizes(a) !== sizes(b)))
    .map(({ name }) => name);
}

test('trays fill a given box, clear of each other, and hold what they are said to', () => {
  let fitted = 0;
  const boxes = fc.tuple(between(220, 380), between(180, 300), between(45, 100));
  const property = fc.property(
    rows,
    boxes,
    fc.constantFrom(2, 3.175, 4),
    between(1, 50),
    (items, inside, wall, seed) => {
      const found = arrange({ ...RULES, items, wall, seed }, inside, seed % 8 > 0);
      if (!found) return;
      fitted++;
      expect([...faultsOf(found, items, wall), ...unlikeTwins(found, items), ...found.gaps]).toEqual([]);
      const trays = found.trays.map((tray) => ({ ...tray, layout: withThinnerWalls(tray.layout, wall, 0.85 * wall) }));
      expect(faultsOf({ ...found, trays }, items, 0.85 * wall)).toEqual([]);
    },
  );
  fc.assert(property, { seed: 25, numRuns: runs(100), endOnFailure: true });
  expect(fitted).toBeGreaterThan(0.7 * runs(100));
});

test('so do the trays of a box that is made to suit them', () => {
  const property = fc.property(rows, (items) => {
    const found = tailor({ ...RULES, items }, { least: [50, 30], papers: 0, canCut: () => true });
    expect([...faultsOf(found, items, RULES.wall), ...unlikeTwins(found, items), ...found.gaps]).toEqual([]);
  });
  fc.assert(property, { seed: 25, numRuns: runs(24), endOnFailure: true });
});

const ITEMS = [
  { name: 'Cards', count: 120, size: [91, 66, 0.6], kind: 'cards' },
  ...['Red', 'Blue'].map((name) => ({ name, count: 1, size: [90, 60, 20], kind: 'stack' })),
  { name: 'Coins', count: 50, size: [20, 20, 2], kind: 'loose', tray: 'Bank' },
];
const BRIEF = { ...RULES, items: ITEMS };
const BOX = [287, 287, 55];

test('the same input gives the same trays, and the next number others', () => {
  const places = (seed) => arrange({ ...BRIEF, seed }, BOX).trays.map(({ name, at, size }) => [name, at, size]);
  const first = places(1);
  expect(places(1)).toEqual(first);
  expect(places(2)).not.toEqual(first);
});

test('cards stand on edge where the box is deep enough, and lie flat in several piles where it is not', () => {
  const items = [{ ...ITEMS[0], count: 200 }];
  const ways = (inside) =>
    arrange({ ...RULES, items }, inside)
      .trays.flatMap(wellsOf)
      .map(({ up }) => up);
  expect(new Set(ways([125, 148, 72]))).toEqual(new Set([1]));
  expect(ways([287, 287, 45])).toEqual([2, 2, 2, 2]);
});

test.each([
  ['Bank: at 100 x 90 x 0; size 80 x 70 x 30'],
  ['Bank: size 150 x 60'],
  ['Cards: at 0.7 x 0.7'],
  ['Red: at 0.7 x 0.7 x 0; size 120 x 75 x 27\nBlue: at 0.7 x 0.7 x 27; size 120 x 75 x 27'],
  ['Bank: at 12 x 0.7 x 0; size 80 x 70 x 45'],
])('the other trays follow the pins %j', (text) => {
  const { pins } = readPins(text);
  expect(writePins(pins)).toBe(text);
  const found = arrangePinned(BRIEF, BOX, pins);
  expect(faultsOf(found, ITEMS, RULES.wall)).toEqual([]);
  for (const { tray, at = [], size = [] } of pins) {
    const placed = found.trays.find(({ name }) => name === tray);
    expect([placed.at.slice(0, at.length), placed.size.slice(0, size.length)]).toEqual([at, size]);
  }
});

test('pinning a tray as it stands changes nothing', () => {
  const free = arrange(BRIEF, BOX);
  const { name: tray, at, size } = free.trays[0];
  expect(arrangePinned(BRIEF, BOX, [{ tray, at, size }])).toEqual(free);
});

test('like trays follow the size that one of them is pinned at', () => {
  const { trays } = arrangePinned(BRIEF, BOX, [{ tray: 'Red', size: [130, 80, 27] }]);
  expect(trays.find(({ name }) => name === 'Blue').size).toEqual([130, 80, 27]);
});
