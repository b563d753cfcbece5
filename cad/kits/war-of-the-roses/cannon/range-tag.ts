import { notchOf } from './drive/describe.ts';
import { houseName, houseTags, type House } from './drive/losses.ts';
import { cardHouses, houseSetupOf } from './drive/measured.ts';
import { rangeCard, type RangeCardRow } from './drive/range-card.ts';
import type { CannonGeometry } from '../../../ballistics/setup.ts';
import type { CannonSetup } from './drive/setup.ts';
import type { Values } from '../../../base/params/types.ts';
import { circle, roundCorners } from '../../../base/geometry/shapes.ts';
import { placeRegions, translate } from '../../../base/geometry/transform.ts';
import type { Point, Polyline } from '../../../base/geometry/types.ts';
import { letter } from '../../../model/lettering/letter.ts';
import { fontOf } from '../../../model/lettering/own-font.ts';
import { strokeText } from '../../../model/lettering/stroke-text.ts';
import type { Material } from '../../../model/materials/material.ts';
import { engrave, flatPart, score } from '../../../model/design/build.ts';
import type { FlatPart, Mark } from '../../../model/design/part.ts';
import { formatNumber } from '../../../base/units/format.ts';
import { drawLabel } from './turned/gauges.ts';
import { cannonBarrelMaterial, cannonDrawStop } from './params.ts';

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

function cellsOf(geometry: CannonGeometry, { row, setting }: RangeCardRow): string[] {
  if (!setting) return [String(row), 'OUT', '–'];
  return [
    String(row),
    String(notchOf(geometry, setting.draw) ?? drawLabel(setting.draw)),
    `${formatNumber(setting.elevation)}°`,
  ];
}

/** In quick single strokes where they have its letters, and otherwise engraved as it is on the board. */
function nameMark(name: string, values: Values, baseline: number): Mark {
  const style = { height: 3, maxWidth: WIDTH - 6 };
  const { lines, missing } = strokeText(name.toUpperCase(), style);
  return missing.length === 0
    ? score(lines.map((line) => translate(line, 0, baseline)))
    : engrave(placeRegions(letter(name, { ...style, font: fontOf(values) }).regions, 0, baseline));
}

function tagPart(setup: CannonSetup, values: Values, sheet: Material, house?: House): FlatPart {
  const { geometry } = setup;
  const card = rangeCard(setup);
  const every = Math.ceil(card.length / MOST_ROWS);
  const listed = card.filter(({ row }) => (card.length - row) % every === 0);
  const isNotched = geometry.drawnBy === 'notch';
  const heads = ['ROW', isNotched ? 'NOTCH' : 'mm', 'DEG'];
  const rows = [heads, ...listed.map((row) => cellsOf(geometry, row))];
  const top = MARGIN + rows.length * LINE;
  const feet = geometry.standOff > 0 ? [`STAND ${formatNumber(geometry.standOff, 0)} mm BACK`] : [];
  // Lines close up to make room for those at the foot, so that a rule never changes the tag's outline.
  const squeeze = (rows.length - 1) / (rows.length - 1 + feet.length);
  const baselineOf = (index: number): number => top - LINE - index * LINE * squeeze + (index === 0 ? 1 : 0);
  const height = Math.min(TEXT, 0.72 * LINE * squeeze);
  const lines = rows.flatMap((cells, index): Polyline[] =>
    cells.flatMap((cell, column) => {
      const style = index === 0 && isNotched ? NARROW_HEADS : { height, maxWidth: 8.5 };
      return strokeText(cell, style).lines.map((line) => translate(line, COLUMNS[column]!, baselineOf(index)));
    }),
  );
  const footLines = feet.flatMap((text, index) =>
    strokeText(text, { height, maxWidth: WIDTH - 5 }).lines.map((line) =>
      translate(line, 0, baselineOf(rows.length + index)),
    ),
  );
  const half = WIDTH / 2;
  const rule: Polyline = [
    [2 - half, top - LINE - 0.2],
    [half - 2, top - LINE - 0.2],
  ];
  const name = house && houseName(values, house);
  const shoulder = top + (house ? NAME_LINE : 0);
  const corners: Point[] = [
    [-half, 0],
    [half, 0],
    [half, shoulder + 1],
    [half - HEAD, shoulder + HEAD],
    [HEAD - half, shoulder + HEAD],
    [-half, shoulder + 1],
  ];
  return flatPart({
    name: house ? `range-tag-${house}` : 'range-tag',
    label: house ? `Range tag, ${name}` : 'Range tag',
    material: sheet.id,
    outline: roundCorners(corners, 2),
    holes: [circle(1.5, [0, shoulder + HEAD - 5])],
    marks: [score([...lines, ...footLines, rule]), ...(name ? [nameMark(name, values, top + 1.6)] : [])],
    parameters: [cannonDrawStop.key, 'cannon.efficiency', 'cannon.friction', cannonBarrelMaterial.key],
  });
}

/** The tag of each house's cannon. In a project from before tags were marked, both are the same part. */
export function rangeTagParts(setup: CannonSetup, values: Values, sheet: Material): Record<House, FlatPart> {
  if (!values.get(houseTags) && cardHouses(setup, values).length === 1) {
    const tag = tagPart(setup, values, sheet);
    return { lancaster: tag, york: tag };
  }
  const tagOf = (house: House): FlatPart => tagPart(houseSetupOf(setup, values, house), values, sheet, house);
  return { lancaster: tagOf('lancaster'), york: tagOf('york') };
}
