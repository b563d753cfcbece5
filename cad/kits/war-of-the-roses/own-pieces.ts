import { boundsOf } from '../../base/geometry/measure.ts';
import type { Point } from '../../base/geometry/types.ts';
import type { Artwork, Param, Values } from '../../base/params/types.ts';
import { plural } from '../../base/units/format.ts';
import { flatPart } from '../../model/design/build.ts';
import type { OwnPiece } from './cannon/drive/setup.ts';
import type { Finding } from '../../model/design/finding.ts';
import type { FlatPart } from '../../model/design/part.ts';
import { materialOf } from '../../model/materials/material.ts';
import type { Board } from './board.ts';
import { houseName, pegDimensions } from './figures.ts';
import { OWN_KINDS, ownKindsOf, type OwnKind } from './own-params.ts';
import { houseParams, HOUSES, pieceParams, wallParams } from './params.ts';
import { picturedSilhouette, tooWide, type Footing } from './pictured.ts';

/** A wide piece's second peg is this much narrower, so that it still drops in where it spans a seam between plates. */
const SECOND_PEG_PLAY = 1;

export interface OwnPieces {
  readonly parts: readonly FlatPart[];
  readonly findings: readonly Finding[];
  readonly kinds: readonly OwnPiece[];
}

function footingOf({ peg, pitch }: Board, squares: number): Footing {
  if (squares === 1) return peg;
  const reach = ((squares - 1) * pitch) / 2;
  const first = peg.peg.map(([x, y]): Point => [x - reach, y]);
  const second = peg.peg.map(([x, y]): Point => [x + reach - (Math.sign(x) * SECOND_PEG_PLAY) / 2, y]);
  return { peg: [...first, ...second], footprint: 2 * reach + peg.footprint };
}

function buildKind(board: Board, values: Values, { id, params }: OwnKind, artwork: Artwork): OwnPieces {
  const [name, role] = [values.get(params.name).trim(), values.get(params.role)];
  const [height, squares] = [values.get(params.height), values.get(params.squares)];
  const footing = footingOf(board, squares);
  const { shape, marks, findings } = picturedSilhouette(artwork, height, footing, params);
  const { minX, width } = boundsOf(shape.outline);
  const partOf = (partName: string, label: string, material: Param<string>): FlatPart =>
    flatPart({
      ...shape,
      name: partName,
      label,
      marks,
      material: values.get(material),
      parameters: [params.artwork, params.height, params.squares, params.count, pieceParams.pegWidth, material].map(
        ({ key }) => key,
      ),
      dimensions: [
        { from: [minX, 0], to: [minX, height], offset: 0.12 * height, label: 'Height', parameter: params.height.key },
        ...(squares === 1 ? pegDimensions(board) : []),
      ],
    });
  const parts =
    role === 'wall'
      ? [partOf(`wall-own-${id}`, name, wallParams.material)]
      : HOUSES.map((house) =>
          partOf(`soldier-own-${id}-${house}`, `${houseName(house, values)} ${name}`, houseParams[house].material),
        );
  const [first, last] = [parts[0]!, parts.at(-1)!];
  const room = squares * board.pitch - Math.max(0, board.peg.clearance);
  const shapeAt = (tall: number): typeof shape => picturedSilhouette(artwork, tall, footing, params).shape;
  const wide = tooWide({ label: `piece “${name}”`, height, shape, shapeAt, room, params });
  const { thickness } = materialOf(values, first.material);
  const count = values.get(params.count);
  return {
    parts,
    findings: [...findings, ...wide].map((found) => ({ ...found, part: first.name })),
    kinds: [
      { id, name, role, count, squares, width, height, thickness, parts: { lancaster: first.name, york: last.name } },
    ],
  };
}

function obstacleTo(board: Board, values: Values, { params }: OwnKind): Finding | undefined {
  const [name, squares] = [values.get(params.name).trim(), values.get(params.squares)];
  if (!values.get(params.artwork)) {
    const remedy = 'Choose a picture for it, or clear its name to take it out.';
    return { severity: 'error', parameter: params.artwork.key, message: `“${name}” has no picture yet.`, remedy };
  }
  if (squares <= board.squares.across) return undefined;
  const message = `“${name}” is ${plural(squares, 'square')} wide, and the board only ${board.squares.across}.`;
  return {
    severity: 'error',
    parameter: params.squares.key,
    message,
    remedy: 'Make the piece narrower, or the board wider.',
  };
}

/** Settings of a piece that has no name would otherwise be passed over in silence. */
function unnamedFindings(values: Values): Finding[] {
  const named = ownKindsOf(values);
  return OWN_KINDS.filter((kind) => !named.includes(kind)).flatMap(({ id, params }): Finding[] => {
    const settings = Object.values<Param>({ ...params }).filter((param) => param !== params.name);
    if (!settings.some((param) => values.isSet(param) && values.get(param) !== param.default)) return [];
    return [
      {
        severity: 'warning',
        parameter: params.name.key,
        message: `Own piece ${id} has no name, so it is not made.`,
        remedy: 'Give it a name, or forget its other settings.',
        fix: { label: 'Forget this piece', changes: Object.fromEntries(settings.map(({ key }) => [key, null])) },
      },
    ];
  });
}

export function buildOwnPieces(board: Board, values: Values): OwnPieces {
  const built = ownKindsOf(values).map((kind): OwnPieces => {
    const obstacle = obstacleTo(board, values, kind);
    return obstacle
      ? { parts: [], kinds: [], findings: [obstacle] }
      : buildKind(board, values, kind, values.get(kind.params.artwork)!);
  });
  return {
    parts: built.flatMap(({ parts }) => parts),
    findings: [...built.flatMap(({ findings }) => findings), ...unnamedFindings(values)],
    kinds: built.flatMap(({ kinds }) => kinds),
  };
}
