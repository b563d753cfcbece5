import {
  artwork,
  count,
  drawFigure,
  engraveShape,
  error,
  group,
  length,
  mm,
  part,
  phrase,
  scoreLines,
  translate,
  words,
} from 'siegeworks/kit';
import type { Figure, Finding, Get, KeyedParam, Mark, PegJoint, Point } from 'siegeworks/kit';
import type { Board } from '../board/board.ts';
import { boardParams, shareOfPitch } from '../board/params.ts';
import { houseName, houseParams, HOUSES, type House } from '../houses.ts';
import { cutOrScored, detail, scoresDetail } from '../detail.ts';
import { FIGURE_SETS } from './art/index.ts';
import { rose } from './art/rose.ts';
import { pegDimensions, roomFor, SHOULDER, type Piece, type Pieces } from './piece.ts';
import { HEIGHTS, pictured, sized, type Silhouette } from './silhouette.ts';

const RANKS = ['soldier', 'princess'] as const;
type Rank = (typeof RANKS)[number];

function rankGroup(rank: Rank) {
  const name = words.capitalised(rank);
  return group(`pieces.${rank}`, 'Figures', {
    height: length(shareOfPitch(0.85), { label: `${name}’s height`, help: 'Above the board.', ...HEIGHTS }),
    artwork: artwork({
      label: `${name}’s silhouette`,
      help: 'Your own picture in place of ours. It is scaled, stood on a plinth with the peg, and kept in the project.',
    }),
  });
}

export const figureParams = {
  soldier: rankGroup('soldier'),
  princess: rankGroup('princess'),
  detail,
  ...group('pieces', 'Figures', {
    soldiersPerPlayer: count(8, {
      label: 'Soldiers a side',
      help: 'Besides the commander and the princess.',
      min: 1,
      given: true,
      advanced: true,
    }),
  }),
};

/** One of our own figures, on its peg and wearing its house's rose. */
function pegged({ outline, holes, lines, badge }: Figure, house: House, peg: PegJoint, height: KeyedParam): Silhouette {
  const plinth = 2 * Math.abs(outline[0]![0]);
  return {
    shape: { outline: [...outline.toReversed(), ...peg.peg], holes },
    marks: [scoreLines([...lines, ...translate(rose(badge.radius, house), ...badge.at)])],
    findings:
      peg.footprint + SHOULDER > plinth &&
      error(
        phrase`A peg ${mm(peg.pegWidth)} wide leaves no shoulder under a figure whose plinth is ${mm(plinth)} wide.`,
        `Make the peg narrower, or the figure taller (${height.key}).`,
        boardParams.pegWidth,
      ),
  };
}

/** To ink in. It keeps to the middle of the peg, and so lies wholly within the slot. */
function crown({ pegWidth, pegLength }: PegJoint): Mark {
  const height = Math.min(0.55 * pegLength, 0.45 * pegWidth);
  const half: Point[] = [
    [0.6, 0],
    [0.75, 0.9],
    [0.33, 0.5],
  ];
  const points: Point[] = [...half, [0, 1], ...half.map(([x, y]): Point => [-x, y]).toReversed()];
  return engraveShape(points.map(([x, y]): Point => [x * height, y * height - 0.82 * pegLength]));
}

function withOpenings(drawn: Figure, areScored: boolean): Figure {
  const { holes, lines } = cutOrScored(drawn.holes, areScored);
  return { ...drawn, holes, lines: [...drawn.lines, ...lines] };
}

function figure(rank: Rank, house: House, board: Board, get: Get): { pieces: Piece[]; findings: Finding[] } {
  const [{ height, artwork: shared }, own] = [figureParams[rank], houseParams[house]];
  const source = rank === 'soldier' && get(own.soldier) ? own.soldier : shared;
  const [picture, name, side] = [get(source), `${rank}-${house}`, houseName(get, house)];
  const draw = (tall: number): Silhouette =>
    picture
      ? pictured(picture, tall, board.peg, source)
      : pegged(
          withOpenings(drawFigure(FIGURE_SETS[get(own.figures)][rank], tall), scoresDetail(get)),
          house,
          board.peg,
          height,
        );
  const { shape, marks, tall, findings } = sized(draw, {
    part: name,
    label: source === shared ? rank : `${side} soldier`,
    height: get(height),
    parameter: height,
    room: roomFor(board),
  });
  const made = (title: string, ...more: Mark[]): Piece['part'] =>
    part(`${title}-${house}`, get(own.material), shape, {
      label: `${side} ${title}`,
      countedAs: words.capitalised(title),
      marks: [...marks, ...more],
      parameters: [
        picture ? [source, height] : [height, source],
        boardParams.pegWidth,
        boardParams.pegRecess,
        own.material,
      ],
      dimensions: [tall, ...pegDimensions(board)],
    });
  const one = { role: rank, half: house, count: 1, squares: 1 };
  // Each side holds the other's princess.
  if (rank === 'princess')
    return { pieces: [{ ...one, part: made(rank), half: HOUSES.find((other) => other !== house) }], findings };
  const soldiers = { ...one, part: made(rank), count: get(figureParams.soldiersPerPlayer) };
  return { pieces: [soldiers, { ...one, part: made('commander', crown(board.peg)) }], findings };
}

export function figures(board: Board, get: Get): Pieces {
  const all = RANKS.flatMap((rank) => HOUSES.map((house) => figure(rank, house, board, get)));
  // A fault that both houses share is told once.
  const findings = all
    .flatMap((one) => one.findings)
    .filter(({ message }, at, found) => found.findIndex((first) => first.message === message) === at);
  return { pieces: all.flatMap((one) => one.pieces), findings: { findings } };
}
