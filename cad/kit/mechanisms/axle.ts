// What goes on a pivot's bolt or dowel, in order along it.
import { pairs, range } from 'd3-array';
import { lying } from '../../base/geometry/pose.ts';
import { circle, regionOf, regularPolygon } from '../../base/geometry/shapes.ts';
import { quoted } from '../../base/text/suggest.ts';
import { formatLength, formatNumber, plural } from '../../base/units/format.ts';
import { mm, phrase } from '../../base/units/phrase.ts';
import type { Part, Solid } from '../../model/design/part.ts';
import type { Material } from '../../model/materials/material.ts';
import type { Span } from '../../model/panels/section.ts';
import { error, type Findings } from '../findings.ts';
import { part, solid } from '../part.ts';
import { cylinder } from './bought.ts';
import { RUNNING_FIT, slug } from './moving.ts';

/** In mm: a socket head's diameter, a plain washer's diameter and thickness, and a lock nut's flats and height. */
export const BOLTS = {
  M3: { diameter: 3, head: 5.5, washer: [7, 0.5], nut: [5.5, 4], longest: 60 },
  M4: { diameter: 4, head: 7, washer: [9, 0.8], nut: [7, 5], longest: 80 },
  M5: { diameter: 5, head: 8.5, washer: [10, 1], nut: [8, 5], longest: 100 },
  M6: { diameter: 6, head: 10, washer: [12, 1.6], nut: [10, 6], longest: 120 },
} as const;

export type BoltSize = keyof typeof BOLTS;

const SOLD_LENGTHS = [10, 12, 16, 20, 25, 30, 35, 40, 45, 50, 60, 70, 80, 90, 100, 120];
/** Of thread beyond a lock nut, so that its nylon grips. */
const PROUD = 1.5;
/** The end play that each sheet in a gap must leave, since it may be this much thicker than was typed. */
const SHEET_ERROR = 0.1;
/** And that the sheets on either side of the gap must. */
const LEAST_PLAY = 0.2;
const SPACER_RIM = 3;
const STEEL = { process: 'bought', substance: 'Steel', mass: 0 } as const;

/** A plate that the axis passes through. */
export interface Layer {
  readonly label: string;
  readonly span: Span;
  readonly turns: boolean;
}

/** Something on the axle. A plate has no `part` here, since it is placed already. */
interface Item {
  readonly words: string;
  readonly from: number;
  readonly part?: Part;
}

export interface Axle {
  /** Along the axis, beginning with the bolt or dowel itself. */
  readonly items: readonly Item[];
  readonly toBuy: { readonly name: string; readonly detail: string };
  readonly text: string;
  readonly faults: readonly Findings[];
}

interface Filler {
  readonly words: string;
  readonly thickness: number;
  readonly part: Part;
}

function ring(name: string, kind: 'spacer' | 'collar', sheet: Material, bore: number): Filler {
  const made = part(`${slug(name)}-${kind}`, sheet, circle(bore / 2 + SPACER_RIM), {
    holes: [circle(bore / 2)],
    noTabs: true,
  });
  return { words: kind, thickness: sheet.thickness, part: made };
}

/** Spacers from the fixed side, then washers against the side that turns, to leave as little play as is safe. */
function fillGap([low, high]: readonly [Layer, Layer], spacer: Filler, washer?: Filler): Item[] {
  const gap = high.span[0] - low.span[1];
  const room = gap - LEAST_PLAY;
  const spacers = Math.max(0, Math.floor((room - (washer?.thickness ?? 0)) / (spacer.thickness + SHEET_ERROR) + 1e-9));
  const left = room - spacers * (spacer.thickness + SHEET_ERROR);
  const washers = washer ? range(Math.floor(left / washer.thickness + 1e-9)).map(() => washer) : [];
  const fillers = [...range(spacers).map(() => spacer), ...washers];
  let from = low.span[1] + LEAST_PLAY / 2;
  return (low.turns ? fillers.toReversed() : fillers).map((filler) => ({
    ...filler,
    from: (from += filler.thickness) - filler.thickness,
  }));
}

function stack(
  name: string,
  layers: readonly Layer[],
  spacer: Filler,
  washer?: Filler,
): Pick<Axle, 'items' | 'faults'> {
  const running = pairs(layers).filter(([low, high]) => low.turns !== high.turns);
  const faults = running
    .filter(([low, high]) => high.span[0] - low.span[1] < LEAST_PLAY - 1e-6)
    .map(([low, high]) =>
      error(
        `${low.label} and ${high.label} would bind on the pivot of ${quoted(name)}.`,
        phrase`Leave at least ${mm(LEAST_PLAY)} between them.`,
      ),
    );
  const items = [
    ...layers.map(({ label, span }) => ({ words: label, from: span[0] })),
    ...running.flatMap((pair) => fillGap(pair, spacer, washer)),
  ];
  return { items: items.toSorted((a, b) => a.from - b.from), faults };
}

/** "Side, 3 spacers, 1 washer, Arm". */
function inOrder(items: readonly Item[]): string {
  const starts = range(items.length).filter((at) => !items[at]!.part || items[at]!.part !== items[at - 1]?.part);
  const runs = starts.map((at, index) => ({ ...items[at]!, count: (starts[index + 1] ?? items.length) - at }));
  return runs.map((run) => (run.part ? plural(run.count, run.words) : run.words)).join(', ');
}

export function onBolt(name: string, layers: readonly Layer[], sheet: Material, size: BoltSize): Axle {
  const {
    diameter,
    head,
    washer: [across, thickness],
    nut: [flats, height],
    longest,
  } = BOLTS[size];
  const steel = (kind: string, label: string, body: Solid): Part =>
    solid(`${slug(name)}-${kind}`, body, { ...STEEL, label });
  const washer = {
    words: 'washer',
    thickness,
    part: steel('washer', `${size} washer`, cylinder(across, thickness, diameter + 0.3)),
  };
  const { items: inside, faults } = stack(name, layers, ring(name, 'spacer', sheet, diameter + RUNNING_FIT), washer);
  const [start, end] = [layers[0]!.span[0] - thickness, layers.at(-1)!.span[1] + thickness];
  const needed = end - start + height + PROUD + SHEET_ERROR * layers.length;
  const sold = SOLD_LENGTHS.find((length) => length >= needed && length <= longest);
  const length = sold ?? Math.ceil(needed);
  const label = `${size} × ${length} mm bolt`;
  const cap: Solid = { shape: 'placed', solid: cylinder(head, diameter), pose: lying([0, 0, -diameter]) };
  const hexagon = regionOf(regularPolygon(6, flats / Math.sqrt(3)), [circle(diameter / 2 + 0.05)]);
  const threaded = [{ ...washer, from: start }, ...inside, { ...washer, from: end - thickness }];
  const washers = threaded.filter((item) => item.part === washer.part).length;
  const tooLong = error(
    phrase`The pivot of ${quoted(name)} needs an ${size} bolt ${mm(length)} long, and they are commonly sold up to ${mm(longest)}.`,
    'Make it narrower, or use a thicker bolt or a dowel.',
  );
  return {
    items: [
      {
        words: label,
        from: start,
        part: steel('bolt', label, { shape: 'union', solids: [cylinder(diameter, length), cap] }),
      },
      ...threaded,
      {
        words: 'nut',
        from: end,
        part: steel('nut', `${size} lock nut`, { shape: 'extrude', regions: [hexagon], height }),
      },
    ],
    toBuy: { name: label, detail: `with a lock nut and ${plural(washers, 'washer')}` },
    text: `Thread these on the ${label}, in order: ${inOrder(threaded)}. Tighten the lock nut until nothing rattles, then slacken it until all turns freely.`,
    faults: sold ? faults : [...faults, tooLong],
  };
}

/** A dowel is glued into what is fixed. Dowels are seldom true to size, so that hole has room for glue. */
export const GLUED_FIT = 0.15;

export function onDowel(name: string, layers: readonly Layer[], sheet: Material, diameter: number): Axle {
  const { items: inside, faults } = stack(name, layers, ring(name, 'spacer', sheet, diameter + RUNNING_FIT));
  const collar = ring(name, 'collar', sheet, diameter + GLUED_FIT);
  const [first, last] = [layers[0]!, layers.at(-1)!];
  // Whatever turns at an end is kept on by a collar.
  const kept = collar.thickness + RUNNING_FIT;
  const [start, end] = [first.span[0] - (first.turns ? kept : 0), last.span[1] + (last.turns ? kept : 0)];
  const threaded = [
    ...(first.turns ? [{ ...collar, from: start }] : []),
    ...inside,
    ...(last.turns ? [{ ...collar, from: end - collar.thickness }] : []),
  ];
  const length = Math.ceil(end - start);
  const label = `${formatNumber(diameter)} mm dowel`;
  const dowel = solid(`${slug(name)}-dowel`, cylinder(diameter, length), {
    ...STEEL,
    substance: 'Wood',
    label,
    colour: '#D9B98A',
  });
  return {
    items: [{ words: label, from: start, part: dowel }, ...threaded],
    toBuy: { name: label, detail: `${formatLength(length)} long` },
    text: `Cut ${formatLength(length)} of the ${label}, and thread these on it, in order: ${inOrder(threaded)}. Glue its two ends, leaving a sheet of paper’s play, and keep glue off all that turns.`,
    faults,
  };
}
