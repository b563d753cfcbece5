import { closed as asLoop } from '../../cad/base/geometry/measure.ts';
import { rectangle } from '../../cad/base/geometry/shapes.ts';
import type { PointMap } from '../../cad/base/geometry/transform.ts';
import type { Size } from '../../cad/base/geometry/types.ts';
import type { Machine } from '../../cad/model/machines/machine.ts';
import { OPERATIONS, type Operation } from '../../cad/model/machines/profiles.ts';
import { usesAir, type LaserSetting } from '../../cad/model/machines/settings.ts';
import { settingOf } from '../../cad/model/materials/shop-material.ts';
import { nearestColour } from '../../cad/base/colour.ts';
import { decimal, rounded } from '../rounding.ts';
import { escapeXml, utf8 } from '../text.ts';
import { pathOf, pathsOf, type Path } from './paths.ts';
import { describeSetUp, kerfAdvice, settingsAdvice, type Run } from './run.ts';

/** In LightBurn a layer's number fixes its colour. */
const LAYER_COLOURS = ['#000000', '#0000FF', '#FF0000', '#00E000', '#D0D000', '#FF8000', '#00E0E0', '#FF00FF'];
/** T1, which never burns. */
const TOOL_LAYER = 30;
const NAMES: Record<Operation, string> = {
  engrave: 'Engrave',
  score: 'Score',
  cutInner: 'Holes',
  cutOuter: 'Outlines',
};
const UNMOVED = '<XForm>1 0 0 1 0 0</XForm>';
/** Layer by layer, then as the file has them. Any other order might cut a piece that has come loose. */
const KEEP_ORDER = Object.entries({
  ByLayer: 0,
  ByGroup: -1,
  ByPriority: -1,
  InnerToOuter: 0,
  ByDirection: 0,
  ReduceTravel: 0,
  ReduceDirChanges: 0,
  ChooseCorners: 0,
  AllowReverse: 0,
  RemoveOverlaps: 0,
  OptimalEntryPoint: 0,
}).map(([name, value]) => `<Optimize_${name} Value="${value}"/>`);

export interface Layer {
  readonly index: number;
  readonly name: string;
  readonly operation: Operation;
  readonly setting: LaserSetting;
}

export interface LayerPath extends Path {
  readonly layer: number;
}

export interface LightBurnProject {
  readonly machine: Machine;
  /** In running order. */
  readonly layers: readonly Layer[];
  /** The paths of a group move together. */
  readonly groups: readonly (readonly LayerPath[])[];
  /** A sheet to outline on the tool layer. */
  readonly frame?: Size | undefined;
  readonly notes: readonly string[];
}

function cutSetting(type: string, settings: Readonly<Record<string, string | number>>): string {
  const values = Object.entries(settings).map(([name, value]) => `<${name} Value="${escapeXml(String(value))}"/>`);
  return `<CutSetting type="${type}">${values.join('')}</CutSetting>`;
}

function layerSetting({ index, name, operation, setting }: Layer, priority: number, machine: Machine): string {
  return cutSetting(operation === 'engrave' ? 'Scan' : 'Cut', {
    index,
    name,
    // A controller falls towards the least power as it slows. For a cut that would leave the corners joined.
    minPower: rounded(operation.startsWith('cut') ? setting.power : Math.min(setting.power, 10)),
    maxPower: rounded(setting.power),
    speed: rounded(setting.speed),
    numPasses: setting.passes,
    runBlower: Number(usesAir(machine, operation)),
    ...(operation === 'engrave' && { interval: rounded(machine.rasterSpacing) }),
    priority,
  });
}

/** Shapes that share an id share their points, so each has its own. `c0x1c1x1` marks a corner with no handles. */
function pathShape({ points, closed, layer }: LayerPath, id: number): string {
  const vertices = points.map((point) => `V${decimal(point[0])} ${decimal(point[1])}c0x1c1x1`).join('');
  // MeerK40t runs the first edge of a `LineClosed` twice, so a loop lists its joins too.
  const joins = (closed ? points : points.slice(1)).map((_, at) => `L${at} ${(at + 1) % points.length}`).join('');
  return (
    `<Shape Type="Path" CutIndex="${layer}" VertID="${id}" PrimID="${id}">${UNMOVED}` +
    `<VertList>${vertices}</VertList><PrimList>${joins}</PrimList></Shape>`
  );
}

/** In millimetres with y up. */
export function writeLightBurnProject({ machine, layers, groups, frame, notes }: LightBurnProject): Uint8Array {
  let id = 0;
  const shapes = (paths: readonly LayerPath[]): string => paths.map((path) => pathShape(path, id++)).join('\n');
  const outline = frame ? pathOf(asLoop(rectangle(0, 0, frame.width, frame.height))) : [];
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<LightBurnProject AppVersion="1.0.06" FormatVersion="1" MaterialHeight="0" MirrorX="False" MirrorY="False">',
    `<UIPrefs>${KEEP_ORDER.join('')}</UIPrefs>`,
    ...layers.map((layer, priority) => layerSetting(layer, priority, machine)),
    ...outline.map(() => cutSetting('Tool', { index: TOOL_LAYER, name: 'T1', priority: layers.length })),
    ...groups.map(
      (paths) => `<Shape Type="Group" CutIndex="0">${UNMOVED}<Children>\n${shapes(paths)}\n</Children></Shape>`,
    ),
    ...outline.map((path) => shapes([{ ...path, layer: TOOL_LAYER }])),
    `<Notes ShowOnLoad="1" Notes="${escapeXml(notes.filter(Boolean).join('\n'))}"/>`,
    '</LightBurnProject>',
  ];
  return utf8(`${lines.join('\n')}\n`);
}

/** Each operation needs a layer of its own: the one of its colour, or else the first that is free. */
function layersOf({ machine, material }: Run): Layer[] {
  const layers: Layer[] = [];
  for (const operation of OPERATIONS) {
    const choices = [nearestColour(machine.colours[operation], LAYER_COLOURS), ...LAYER_COLOURS.keys()];
    const index = choices.find((choice) => layers.every((layer) => layer.index !== choice))!;
    layers.push({ index, name: NAMES[operation], operation, setting: settingOf(material, operation) });
  }
  return layers;
}

/** A group for each piece, so that its holes and marks move with it. A pass that frees no piece is one group. */
function groupsOf({ shapes }: Run, layers: readonly Layer[]): LayerPath[][] {
  const pieces = new Map<PointMap, LayerPath[]>(shapes.cutOuter.map(({ place }) => [place, []]));
  const loose: LayerPath[] = [];
  for (const { operation, index } of layers) {
    for (const shape of shapes[operation]) {
      (pieces.get(shape.place) ?? loose).push(...pathsOf(shape, operation).map((path) => ({ layer: index, ...path })));
    }
  }
  return [...pieces.values(), loose].filter((paths) => paths.length > 0);
}

export function writeLbrn2(run: Run): Uint8Array {
  const { machine, material, registration } = run;
  const layers = layersOf(run);
  return writeLightBurnProject({
    machine,
    layers,
    groups: groupsOf(run, layers),
    frame: registration && run.size,
    notes: [
      run.title,
      describeSetUp(run),
      run.instructions,
      registration
        ? 'Run every pass from Absolute Coords, and move nothing. The outline on T1 is the sheet; it does not burn.'
        : '',
      kerfAdvice(material),
      settingsAdvice(material),
    ],
  });
}
