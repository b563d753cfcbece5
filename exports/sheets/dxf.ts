import { circleOf, segmentsOf } from '../../cad/base/geometry/arcs.ts';
import { closed as asLoop } from '../../cad/base/geometry/measure.ts';
import type { Point, Region } from '../../cad/base/geometry/types.ts';
import {
  OPERATIONS,
  type MachineProfile,
  type Operation,
  type OperationColours,
} from '../../cad/model/machines/profiles.ts';
import { nearestColour } from '../../cad/base/colour.ts';
import { decimal, rounded } from '../rounding.ts';
import { utf8 } from '../text.ts';
import { pathOf, shapesWithTicks, type Path } from './paths.ts';
import type { Run } from './run.ts';

function layerNames({ cutLayers: [cutInner, cutOuter] }: MachineProfile): Record<Operation, string> {
  return { engrave: 'ENGRAVE', score: 'SCORE', cutInner, cutOuter };
}

/** AutoCAD's colours 1 to 7, which every reader agrees on. R12 has no others but by number. */
const INDEXED_COLOURS = ['#FF0000', '#FFFF00', '#00FF00', '#00FFFF', '#0000FF', '#FF00FF', '#000000'];
const BLACK = 7;

type Pair = readonly [code: number, value: string | number];

const written = (...pairs: readonly Pair[]): string => pairs.map(([code, value]) => `${code}\n${value}\n`).join('');

const section = (name: string, body: string): string =>
  written([0, 'SECTION'], [2, name]) + body + written([0, 'ENDSEC']);

function table(name: string, entries: readonly string[]): string {
  const body = entries.map((entry) => written([0, name]) + entry).join('');
  return written([0, 'TABLE'], [2, name], [70, entries.length]) + body + written([0, 'ENDTAB']);
}

const at = ([x, y]: Point): Pair[] => [
  [10, rounded(x)],
  [20, rounded(y)],
];

/** Colours that differ stay different, or a score that is merely near the colour of a cut would become one. */
function colourNumbers(colours: OperationColours): Map<string, number> {
  const chosen = new Map<string, string>();
  for (const colour of new Set(OPERATIONS.toReversed().map((operation) => colours[operation]))) {
    const free = INDEXED_COLOURS.filter((indexed) => ![...chosen.values()].includes(indexed));
    chosen.set(colour, free[nearestColour(colour, free)]!);
  }
  return new Map([...chosen].map(([colour, indexed]) => [colour, 1 + INDEXED_COLOURS.indexOf(indexed)]));
}

/** Every record names its layer: K40 Whisperer draws the closing edge on that of `SEQEND`, and cuts what has none. */
function entityOf({ points, closed }: Path, layer: string): string {
  const record = (type: string, ...pairs: Pair[]): string => written([0, type], [8, layer], ...pairs);
  const line = closed ? asLoop(points) : points;
  const circle = circleOf(line);
  if (circle) return record('CIRCLE', ...at(circle.centre), [40, rounded(circle.radius)]);
  const segments = segmentsOf(line);
  const corners = [line[0]!, ...segments.map(({ to }) => to)].slice(0, closed ? -1 : undefined);
  const vertex = record('VERTEX');
  const vertices = corners.map((corner, index) => {
    const arc = segments[index]?.arc;
    // A vertex's bulge makes the edge after it an arc.
    const bulge = arc ? `42\n${Math.tan(arc.sweep / 4).toFixed(7)}\n` : '';
    return `${vertex}10\n${decimal(corner[0])}\n20\n${decimal(corner[1])}\n${bulge}`;
  });
  return record('POLYLINE', [66, 1], ...at([0, 0]), [70, closed ? 1 : 0]) + vertices.join('') + record('SEQEND');
}

interface Layer {
  readonly name: string;
  readonly colour: number;
  readonly paths: readonly Path[];
}

function drawing(layers: readonly Layer[], limits: readonly Pair[] = []): Uint8Array {
  const header = written(
    [9, '$ACADVER'],
    [1, 'AC1009'],
    [9, '$INSUNITS'],
    [70, 4],
    [9, '$MEASUREMENT'],
    [70, 1],
    ...limits,
  );
  const solidLine = written([2, 'CONTINUOUS'], [70, 0], [3, 'Solid line'], [72, 65], [73, 0], [40, 0]);
  const entries = layers.map(({ name, colour }) => written([2, name], [70, 0], [62, colour], [6, 'CONTINUOUS']));
  const entities = layers.flatMap(({ name, paths }) => paths.map((path) => entityOf(path, name)));
  return utf8(
    section('HEADER', header) +
      section('TABLES', table('LTYPE', [solidLine]) + table('LAYER', entries)) +
      section('ENTITIES', entities.join('')) +
      written([0, 'EOF']),
  );
}

/** R12, in millimetres from the sheet's bottom left. */
export function writeDxf(run: Run): Uint8Array {
  const { size, machine } = run;
  const numbers = colourNumbers(machine.colours);
  const layers = OPERATIONS.map((operation) => ({
    name: layerNames(machine)[operation],
    colour: numbers.get(machine.colours[operation])!,
    paths: shapesWithTicks(run, operation).flat(),
  }));
  return drawing(layers, [[9, '$LIMMIN'], ...at([0, 0]), [9, '$LIMMAX'], ...at([size.width, size.height])]);
}

/** A part at finished size, in its own coordinates. Marks are left out, so that it extrudes as one profile. */
export function writePartDxf({ outline, holes }: Region, machine: MachineProfile): Uint8Array {
  const { cutInner, cutOuter } = layerNames(machine);
  return drawing([
    { name: cutInner, colour: BLACK, paths: holes.flatMap((hole) => pathOf(hole, true)) },
    { name: cutOuter, colour: BLACK, paths: pathOf(outline, true) },
  ]);
}
