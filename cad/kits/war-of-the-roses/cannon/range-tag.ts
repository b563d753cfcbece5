import {
  type ballistics,
  circle,
  lettering,
  letteringMark,
  part,
  roundCorners,
  scoreLines,
  scoreText,
  translate,
  words,
  type FlatPart,
  type Get,
  type Mark,
  type Material,
  type Point,
  type Polyline,
} from 'siegeworks/kit';
import { notchOf } from './drive/describe.ts';
import { houseName, houseTags, SHARED_RECORD, type House } from './drive/records.ts';
import { cardHouses, houseSetupOf } from './drive/measured.ts';
import { nameRows, rangeCard, type RangeCardRow } from './drive/range-card.ts';
import type { CannonSetup } from './drive/setup.ts';
import { drawLabel } from './turned/works.ts';
import { cannon } from './params.ts';

const WIDTH = 32;
const LINE = 3.8;
const TEXT = 2.4;
/** “NOTCH” is a long word for the middle column. */
const NARROW_HEADS = { height: 1.9, maxWidth: 10 };
const NAME_LINE = 5.5;
const MARGIN = 2.5;
/** The top, which holds a hole for a cord. */
const HEAD = 8;
/** The tag of a deeper board lists evenly spaced rows; the table and the CSV file have them all. */
const MOST_ROWS = 24;
const COLUMNS = [-10, 0, 10] as const;

function cellsOf(geometry: ballistics.CannonGeometry, { row, setting }: RangeCardRow): string[] {
  if (!setting) return [String(row), 'OUT', '–'];
  return [
    String(row),
    String(notchOf(geometry, setting.draw) ?? drawLabel(setting.draw)),
    `${words.number(setting.elevation)}°`,
  ];
}

/** About the origin. In quick single strokes where they have its letters, and otherwise engraved as it is on the board. */
export function nameMark(name: string, height: number, maxWidth: number): Mark {
  return /^[a-z\d .,-]+$/i.test(name)
    ? scoreText(name.toUpperCase(), { height, maxWidth })
    : translate(letteringMark(lettering(name, { height, maxWidth })), 0, -height / 2);
}

/** How far from the board to stand: always, and for the rows that are too near. */
function whereToStand({ standOff }: ballistics.CannonGeometry, card: readonly RangeCardRow[]): string[] {
  const back = (gap: number): string => `${words.number(gap, 0)} mm BACK`;
  const near = card.filter(({ standBack }) => standBack > 0);
  const rows = nameRows(near.map(({ row }) => row)).replaceAll(' to ', '-');
  return [
    ...(standOff > 0 ? [`STAND ${back(standOff)}`] : []),
    ...(near[0] ? [`${rows}: STAND`, back(standOff + near[0].standBack)] : []),
  ];
}

function tagPart(setup: CannonSetup, get: Get, sheet: Material, house?: House): FlatPart {
  const { geometry } = setup;
  const card = rangeCard(setup);
  const every = Math.ceil(card.length / MOST_ROWS);
  const listed = card.filter(({ row }) => (card.length - row) % every === 0);
  const isNotched = geometry.drawnBy === 'notch';
  const heads = ['ROW', isNotched ? 'NOTCH' : 'mm', 'DEG'];
  const rows = [heads, ...listed.map((row) => cellsOf(geometry, row))];
  const top = MARGIN + rows.length * LINE;
  const feet = whereToStand(geometry, card);
  // Lines close up to make room for those at the foot, so that a rule never changes the tag's outline.
  const squeeze = (rows.length - 1) / (rows.length - 1 + feet.length);
  const baselineOf = (index: number): number => top - LINE - index * LINE * squeeze + (index === 0 ? 1 : 0);
  const height = Math.min(TEXT, 0.72 * LINE * squeeze);
  const strokes = (
    text: string,
    x: number,
    line: number,
    style: { height: number; maxWidth: number },
  ): readonly Polyline[] => {
    const mark = scoreText(text, { ...style, at: [x, baselineOf(line) + style.height / 2] });
    return mark.operation === 'score' ? mark.lines : [];
  };
  const lines = rows.flatMap((cells, line) =>
    cells.flatMap((cell, column) =>
      strokes(cell, COLUMNS[column]!, line, line === 0 && isNotched ? NARROW_HEADS : { height, maxWidth: 8.5 }),
    ),
  );
  const footLines = feet.flatMap((text, line) => strokes(text, 0, rows.length + line, { height, maxWidth: WIDTH - 5 }));
  const half = WIDTH / 2;
  const rule: Polyline = [
    [2 - half, top - LINE - 0.2],
    [half - 2, top - LINE - 0.2],
  ];
  const name = house && houseName(get, house);
  const shoulder = top + (house ? NAME_LINE : 0);
  const corners: Point[] = [
    [-half, 0],
    [half, 0],
    [half, shoulder + 1],
    [half - HEAD, shoulder + HEAD],
    [HEAD - half, shoulder + HEAD],
    [-half, shoulder + 1],
  ];
  const shape = { outline: roundCorners(corners, 2), holes: [circle(1.5, [0, shoulder + HEAD - 5])] };
  return part(house ? `range-tag-${house}` : 'range-tag', sheet, shape, {
    label: house ? `Range tag, ${name}` : 'Range tag',
    marks: [
      scoreLines([...lines, ...footLines, rule]),
      ...(name ? [translate(nameMark(name, 3, WIDTH - 6), 0, top + 3.1)] : []),
    ],
    parameters: [cannon.drawStop, SHARED_RECORD.efficiency, SHARED_RECORD.friction, cannon.barrelMaterial],
  });
}

/** The tag of each house's cannon. In a project from before tags were marked, both are the same part. */
export function rangeTagParts(setup: CannonSetup, get: Get, sheet: Material): Record<House, FlatPart> {
  if (!get(houseTags) && cardHouses(setup, get).length === 1) {
    const tag = tagPart(setup, get, sheet);
    return { lancaster: tag, york: tag };
  }
  const tagOf = (house: House): FlatPart => tagPart(houseSetupOf(setup, get, house), get, sheet, house);
  return { lancaster: tagOf('lancaster'), york: tagOf('york') };
}
