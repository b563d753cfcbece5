import {
  artwork,
  bounds,
  choice,
  count,
  error,
  follows,
  group,
  length,
  part,
  text,
  translate,
  warning,
  words,
} from 'siegeworks/kit';
import type { Artwork, FlatPart, Get, KeyedParam, KitOutput, Material, Point } from 'siegeworks/kit';
import type { Board } from '../board/board.ts';
import { boardParams, gridPitch } from '../board/params.ts';
import type { OwnPiece } from '../cannon/drive/setup.ts';
import { houseName, houseParams, HOUSES } from '../houses.ts';
import { pegDimensions, roomFor, type Piece, type Pieces } from './piece.ts';
import { HEIGHTS, pictured, sized, type Footing } from './silhouette.ts';
import { wallParams } from './wall.ts';

const MOST_KINDS = 6;

/** A wide piece's second peg is this much narrower, so that it still drops in where it spans a seam between plates. */
const SECOND_PEG_PLAY = 1;

/** A kind of piece is made once it has a name. */
const isNamed = (get: Get, { name }: { readonly name: KeyedParam<string> }): boolean => get(name).trim() !== '';

function ownPieceGroup(id: number) {
  const when = (get: Get): boolean => isNamed(get, params);
  // The form offers one empty place at a time.
  const isOffered = (get: Get): boolean => id === 1 || ownPieceParams.slice(id - 2).some((kind) => isNamed(get, kind));
  const tallestThatFits = (get: Get): number => {
    const [pitch, { squares, artwork: picture }] = [gridPitch(get), get(params)];
    const usual = (squares > 1 ? 1.2 : 0.85) * pitch;
    const fitting = picture ? (squares * pitch - 2) / bounds(picture).width : usual;
    return Math.min(HEIGHTS.max, Math.max(HEIGHTS.min, Math.floor(Math.min(usual, fitting))));
  };
  const params = group(`ownPieces.${id}`, `Own piece ${id}`, {
    name: text('', {
      help: 'Type a name to add a kind of piece of your own. Clear it to take the piece out again.',
      maxLength: 30,
      when: isOffered,
    }),
    artwork: artwork({
      label: 'Picture',
      help: 'It is scaled, stood on a plinth with its pegs, and kept in the project.',
      when,
    }),
    role: choice(
      'soldier',
      { soldier: 'A soldier', wall: 'A wall' },
      {
        label: 'Plays as',
        help: 'A soldier moves and fights, and is cut in each house’s colour. A wall stays put, and is cut from the walls’ sheet.',
        when,
      },
    ),
    count: count(2, { label: 'For each side', help: 'Besides the usual pieces.', min: 1, max: 50, when }),
    squares: count(1, { label: 'Squares wide', help: 'A wide piece has a peg at each end.', min: 1, max: 5, when }),
    height: length(follows('the picture and the squares that it stands on', tallestThatFits), {
      help: 'Above the board.',
      ...HEIGHTS,
      when,
    }),
  });
  return params;
}

export const ownPieceParams = Array.from({ length: MOST_KINDS }, (_, index) => ownPieceGroup(index + 1));
type Params = (typeof ownPieceParams)[number];

export interface OwnPieces extends Pieces {
  readonly kinds: readonly OwnPiece[];
}

function footing({ peg, pitch }: Board, squares: number): Footing {
  if (squares === 1) return peg;
  const reach = ((squares - 1) * pitch) / 2;
  const second = peg.peg.map(([x, y]): Point => [x + reach - (Math.sign(x) * SECOND_PEG_PLAY) / 2, y]);
  return { peg: [...translate(peg.peg, -reach, 0), ...second], footprint: 2 * reach + peg.footprint };
}

function drawKind(id: number, params: Params, picture: Artwork, board: Board, get: Get): OwnPieces {
  const { role, count: each, squares, height } = get(params);
  const name = get(params.name).trim();
  const parts =
    role === 'wall'
      ? { lancaster: `wall-own-${id}`, york: `wall-own-${id}` }
      : { lancaster: `soldier-own-${id}-lancaster`, york: `soldier-own-${id}-york` };
  const { shape, marks, tall, findings } = sized(
    (at) => pictured(picture, at, footing(board, squares), params.artwork),
    {
      part: parts.lancaster,
      label: `piece “${name}”`,
      height,
      parameter: params.height,
      room: roomFor(board, squares),
    },
  );
  const made = (partName: string, label: string, sheet: KeyedParam<Material>): FlatPart =>
    part(partName, get(sheet), shape, {
      label,
      countedAs: name,
      marks,
      parameters: [params.artwork, params.height, params.squares, params.count, boardParams.pegWidth, sheet],
      dimensions: [tall, ...(squares === 1 ? pegDimensions(board) : [])],
    });
  const like = { role, count: each, squares };
  const pieces: Piece[] =
    role === 'wall'
      ? [{ ...like, part: made(parts.york, name, wallParams.material) }]
      : HOUSES.map((half) => ({
          ...like,
          half,
          part: made(parts[half], `${houseName(get, half)} ${name}`, houseParams[half].material),
        }));
  const { thickness } = get.sheet(pieces[0]!.part.material);
  const kind = { ...like, id, name, width: bounds(shape).width, height, thickness, parts };
  return { pieces, findings: { findings }, kinds: [kind] };
}

/** Settings of a piece that has no name would otherwise be passed over in silence. */
function unnamed(id: number, { name, ...others }: Params, get: Get): KitOutput {
  const settings: KeyedParam[] = Object.values(others);
  const fix = { label: 'Forget this piece', changes: Object.fromEntries(settings.map(({ key }) => [key, null])) };
  return (
    settings.some((param) => get.isSet(param) && get(param) !== param.default) &&
    warning(`Own piece ${id} has no name, so it is not made.`, 'Give it a name, or forget its other settings.', {
      parameter: name,
      fix,
    })
  );
}

function ownKind(id: number, params: Params, board: Board, get: Get): OwnPieces {
  const none = (findings: KitOutput): OwnPieces => ({ pieces: [], kinds: [], findings });
  if (!isNamed(get, params)) return none(unnamed(id, params, get));
  const [name, { artwork: picture, squares }] = [`“${get(params.name).trim()}”`, get(params)];
  if (!picture) {
    const remedy = 'Choose a picture for it, or clear its name to take it out.';
    return none(error(`${name} has no picture yet.`, remedy, params.artwork));
  }
  if (squares <= board.squares.across) return drawKind(id, params, picture, board, get);
  const message = `${name} is ${words.count(squares, 'square')} wide, and the board only ${board.squares.across}.`;
  return none(error(message, 'Make the piece narrower, or the board wider.', params.squares));
}

export function ownPieces(board: Board, get: Get): OwnPieces {
  const all = ownPieceParams.map((params, index) => ownKind(index + 1, params, board, get));
  return {
    pieces: all.flatMap(({ pieces }) => pieces),
    findings: all.map(({ findings }) => findings),
    kinds: all.flatMap(({ kinds }) => kinds),
  };
}
