import { evaluate } from '../../cad/project/evaluate.ts';
import { withChanges } from '../../cad/project/project.ts';
import { DOMParser } from '@xmldom/xmldom';
import { parseString } from 'dxf';
import svgpath from 'svgpath';
import { fill, offset } from '../../cad/base/geometry/clip.ts';
import { closed, distance, ringContains } from '../../cad/base/geometry/measure.ts';
import { arc, circle } from '../../cad/base/geometry/shapes.ts';
import { mapRegion, turnAndMove, type PointMap } from '../../cad/base/geometry/transform.ts';
import type { Point, Polyline, Region, Size } from '../../cad/base/geometry/types.ts';
import type { Evaluation } from '../../cad/project/evaluation.ts';
import { TICK_LENGTH } from '../../cad/shop/toolpaths/registration.ts';
import { exportFiles } from '../folder.ts';
import type { Manifest, ManifestSheet } from '../manifest.ts';
import type { Operation } from '../../cad/model/machines/profiles.ts';
import type { ExportFile } from '../types.ts';

export type SheetFormat = 'svg' | 'dxf';

export interface ReadPath {
  readonly operation: Operation;
  /** In mm from the sheet's bottom left. */
  readonly points: readonly Point[];
  readonly closed: boolean;
  /** `#RRGGBB` in an SVG, and AutoCAD's number in a DXF. */
  readonly colour: string;
}

/** A piece as it falls from the laser, put back in its part's own coordinates. */
export interface ReadPiece extends Region {
  readonly part: string;
  readonly sheet: number;
  readonly thickness: number;
  /** The beam's path, before the kerf is taken off. */
  readonly drawn: Region;
  readonly score: readonly Polyline[];
  readonly engrave: readonly Region[];
}

const OPERATIONS: Record<string, Operation> = {
  engrave: 'engrave',
  score: 'score',
  registration: 'score',
  'cut-inner': 'cutInner',
  'cut-outer': 'cutOuter',
};

export function textOf(files: readonly ExportFile[], path: string | undefined): string {
  const file = files.find((candidate) => candidate.path === path);
  if (!file) throw new Error(`The export has no ${path}.`);
  return new TextDecoder().decode(file.bytes);
}

export function readManifest(files: readonly ExportFile[]): Manifest {
  return JSON.parse(textOf(files, 'manifest.json')) as Manifest;
}

/** Takes the scale from the stated size and the view box, as laser software does. */
export function readSvg(text: string): { size: Size; paths: ReadPath[] } {
  const root = new DOMParser().parseFromString(text, 'image/svg+xml').documentElement!;
  const stated = (name: string): number => Number(/^([\d.]+)mm$/.exec(root.getAttribute(name)!)![1]);
  const size = { width: stated('width'), height: stated('height') };
  const scale = size.width / Number(root.getAttribute('viewBox')!.split(' ')[2]);
  const paths: { operation: Operation; points: Point[]; closed: boolean; colour: string }[] = [];
  for (const group of root.getElementsByTagName('g')) {
    const operation = OPERATIONS[group.getAttribute('id')!]!;
    for (const element of group.getElementsByTagName('path')) {
      const colour = element.getAttribute(operation === 'engrave' ? 'fill' : 'stroke')!;
      svgpath(element.getAttribute('d')!)
        .abs()
        .iterate((segment) => {
          if (segment[0] === 'M') paths.push({ operation, points: [], closed: false, colour });
          if (segment[0] === 'M' || segment[0] === 'L')
            paths.at(-1)!.points.push([segment[1] * scale, size.height - segment[2] * scale]);
          else if (segment[0] === 'Z') paths.at(-1)!.closed = true;
          else throw new Error(`Unexpected path command ${segment[0]}.`);
        });
    }
  }
  return { size, paths };
}

interface DxfVertex {
  x: number;
  y: number;
  bulge?: number;
}

const K40_LAYERS: Record<string, string> = { HOLES: 'cut-inner', OUTLINES: 'cut-outer' };

type DxfEntity = { layer: string } & (
  | { type: 'POLYLINE'; closed: boolean; vertices: DxfVertex[] }
  | { type: 'CIRCLE'; x: number; y: number; r: number }
);

interface DxfDrawing {
  header: { insUnits?: number };
  tables: { layers: Record<string, { colorNumber: number }> };
  entities: DxfEntity[];
}

/** Finer than the product's own chords, so that what is measured is the file's curve. */
const FLATNESS = 0.002;

/** A vertex, and the points of the arc that its bulge makes on the way to the next. */
function leaving({ x, y, bulge }: DxfVertex, next: DxfVertex): Point[] {
  if (!bulge) return [[x, y]];
  const aside = (1 / bulge - bulge) / 4;
  const centre: Point = [(x + next.x) / 2 - aside * (next.y - y), (y + next.y) / 2 + aside * (next.x - x)];
  const [from, sweep] = [Math.atan2(y - centre[1], x - centre[0]), 4 * Math.atan(bulge)].map(
    (angle) => (angle * 180) / Math.PI,
  );
  return arc(centre, distance(centre, [x, y]), from!, from! + sweep!, FLATNESS).slice(0, -1);
}

export function readDxf(text: string): { paths: ReadPath[] } {
  const { header, tables, entities } = parseString(text) as DxfDrawing;
  if (header.insUnits !== 4) throw new Error('The DXF does not say that it is in millimetres.');
  const paths = entities.map((entity) => ({
    operation: OPERATIONS[K40_LAYERS[entity.layer] ?? entity.layer.toLowerCase().replace('_', '-')]!,
    points:
      entity.type === 'CIRCLE'
        ? circle(entity.r, [entity.x, entity.y], FLATNESS)
        : entity.vertices.flatMap((vertex, at, all) => leaving(vertex, all[(at + 1) % all.length]!)),
    closed: entity.type === 'CIRCLE' || entity.closed,
    colour: String(tables.layers[entity.layer]!.colorNumber),
  }));
  return { paths };
}

function isTick({ operation, points: [a, b, ...more] }: ReadPath): boolean {
  return operation === 'score' && more.length === 0 && distance([a![0] + TICK_LENGTH, a![1]], b!) < 0.001;
}

/** The paths of one pass over a sheet, in the file's order, without the ticks that register it with other passes. */
export function readPass(
  files: readonly ExportFile[],
  sheet: ManifestSheet,
  format: SheetFormat,
  pass = 'front',
): ReadPath[] {
  const text = textOf(files, sheet.files[pass === 'front' ? format : `${pass}-${format}`]);
  const { paths } = format === 'svg' ? readSvg(text) : readDxf(text);
  return sheet.passes.length > 1 ? paths.filter((path) => !isTick(path)) : paths;
}

function piecesOn(sheet: ManifestSheet, paths: readonly ReadPath[]): ReadPiece[] {
  const of = (operation: Operation): ReadPath[] => paths.filter((path) => path.operation === operation);
  return sheet.parts.map(({ part, at, placement }) => {
    const outline = of('cutOuter').find(({ points }) => ringContains(points, [at[0], sheet.heightMm - at[1]]))?.points;
    if (!outline) throw new Error(`No outline on sheet ${sheet.number} holds ${part}.`);
    const turnBack = turnAndMove(-placement.rotationDeg);
    const home: PointMap = ([x, y]) => turnBack([x - placement.x, y - placement.y]);
    const within = (operation: Operation): ReadPath[] =>
      of(operation).filter(({ points: [a, b] }) => ringContains(outline, [(a![0] + b![0]) / 2, (a![1] + b![1]) / 2]));
    const drawn = mapRegion({ outline, holes: within('cutInner').map(({ points }) => points) }, home);
    const finished = sheet.kerfMm === 0 ? [drawn] : offset([drawn], -sheet.kerfMm / 2);
    if (finished.length !== 1) throw new Error(`${part} falls into ${finished.length} pieces when it is cut.`);
    return {
      ...finished[0]!,
      part,
      sheet: sheet.number,
      thickness: sheet.thicknessMm,
      drawn,
      score: within('score').map((path) => (path.closed ? closed(path.points) : path.points).map(home)),
      engrave: fill(
        within('engrave').map(({ points }) => points.map(home)),
        'evenodd',
      ),
    };
  });
}

/** Every piece in an export, read from its sheets with parsers that did not write them. */
export function readPieces(files: readonly ExportFile[], format: SheetFormat = 'svg'): ReadPiece[] {
  return readManifest(files).sheets.flatMap((sheet) => piecesOn(sheet, readPass(files, sheet, format)));
}

/** Exports the sheets and reads them back. The answer finds a piece by its name, or by the start of its name. */
export async function cutPieces(
  evaluation: Evaluation,
  format: SheetFormat = 'svg',
): Promise<(name: string) => ReadPiece> {
  // Pieces are told apart by their closed outlines.
  const together = evaluation.layout.sheets.some(
    (sheet) => sheet.sharingCuts ?? sheet.placements.some((at) => at.inHole),
  );
  const apart = withChanges(evaluation.project, { 'layout.sharedCuts': false, 'layout.fillHoles': false });
  const files = await exportFiles(together ? evaluate(apart, evaluation.job) : evaluation, { formats: [format] });
  const pieces = readPieces(files, format);
  return (name) => {
    const piece = pieces.find(({ part }) => part === name) ?? pieces.find(({ part }) => part.startsWith(name));
    if (!piece) throw new Error(`No ${name} among ${[...new Set(pieces.map(({ part }) => part))].join(', ')}.`);
    return piece;
  };
}
