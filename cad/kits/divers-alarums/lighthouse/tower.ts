import {
  bounds,
  cached,
  circle,
  clipLines,
  crossLap,
  dimension,
  hexagon,
  lying,
  offset,
  part,
  piece,
  place,
  range,
  rotate,
  scale,
} from 'siegeworks/kit';
import { scoreLines, standing, translate, union } from 'siegeworks/kit';
import type { FlatPart, KitOutput, PegJoint, PieceOptions, Point, Polyline, Ring } from 'siegeworks/kit';
import { atThickest, tab } from '../joints.ts';
import { lighthouseParams, tileParams } from '../params.ts';
import { TAB_RECESS, type Plan } from './plan.ts';
import { towerLines, towerSide, towerWindows } from './tower-art.ts';

/** All that shapes it, so that an edit to the head alone does not draw it again. */
type TowerPlan = Pick<
  Plan,
  'tower' | 'sheet' | 'baseSheet' | 'fits' | 'allowance' | 'tileSize' | 'web' | 'galleryHeight'
>;

/** At this heading each buttress rests on the body of a rock tile, clear of the seams. */
export const TOWER_HEADING = 45;
/** Shares of a tile's size. */
const FOOT_TAB = { width: 0.17, at: 0.3 };
/** How much further each piece of the tower lifts than the one below, when exploded. */
const LIFT = 22;

function footJoint(plan: TowerPlan): PegJoint {
  return tab(plan.sheet, plan.baseSheet, plan, { width: FOOT_TAB.width * plan.tileSize, recess: TAB_RECESS });
}

/** The stretch of a rising line between two heights. */
function between(side: Polyline, from: number, to: number): Point[] {
  const crossing = (y: number): Point => {
    const above = side.findIndex((point) => point[1] > y);
    if (above < 0) return side.at(-1)!;
    const [low, high] = [side[above - 1]!, side[above]!];
    return [high[0] + ((y - high[1]) / (low[1] - high[1])) * (low[0] - high[0]), y];
  };
  return [crossing(from), ...side.filter(([, y]) => y > from + 0.01 && y < to - 0.01), crossing(to)];
}

/**
 * The tower is a chain of cross-laps. It has one storey fewer than it has ribs, and two ribs cross in each storey:
 * the upper half of one and the lower half of the next. So every rib goes straight down into the one before it.
 */
export function ribOutline(plan: TowerPlan, index: number): Ring {
  const { tower, fits, tileSize } = plan;
  const sheet = atThickest(plan.sheet, plan);
  const storeys = tower.ribs - 1;
  const floorOf = (storey: number): number => (storey < storeys ? (storey * tower.height) / storeys : tower.height);
  const tip = tower.height + tower.spindleHeight;
  const lapIn = (storey: number): ReturnType<typeof crossLap> => {
    const overlap = (storey === storeys - 1 ? tip : floorOf(storey + 1)) - floorOf(storey);
    return crossLap({ first: sheet, second: sheet, overlap, fit: 'press', fits });
  };
  const bottom = floorOf(Math.max(0, index - 1));
  const hasSpindle = index >= storeys - 1;
  const spindle = tower.spindleWidth / 2;
  const right: Polyline = [
    ...between(towerSide(tower), bottom, floorOf(index + 1)),
    ...(hasSpindle
      ? ([
          [spindle, tower.height],
          [spindle, tip - 1],
          [spindle - 1, tip],
        ] as const)
      : []),
  ];
  const foot = (side: number): Polyline =>
    index > 1 ? [] : translate(footJoint(plan).peg, side * FOOT_TAB.at * tileSize, 0);
  const top = hasSpindle ? tip : floorOf(index + 1);
  return [
    ...foot(-1),
    ...(index > 0 ? translate(lapIn(index - 1).inSecond.profile, 0, bottom) : []),
    ...foot(1),
    ...right,
    ...(index < storeys ? translate(lapIn(index).inFirst.profile, 0, top, 180) : []),
    ...scale(right, -1, 1).toReversed(),
  ];
}

function rib(plan: TowerPlan, index: number): FlatPart {
  const { tower, sheet, web } = plan;
  const outline = ribOutline(plan, index);
  const { minY, maxY, maxX } = bounds(outline);
  const holes = towerWindows(tower, sheet.thickness, web).filter((window) =>
    window.every(([, y]) => y > minY + web && y < maxY - web),
  );
  return part(
    `lighthouse-rib-${index + 1}`,
    sheet,
    { outline, holes },
    {
      label: `Tower rib ${index + 1}`,
      parameters: [lighthouseParams.ribs, lighthouseParams.height, lighthouseParams.material, tileParams.size],
      marks: [scoreLines(clipLines(towerLines(tower), offset({ outline, holes }, -0.8)))],
      dimensions: [dimension('Length', [0, minY], [0, maxY], maxX + 8, lighthouseParams.ribs)],
    },
  );
}

/** How far the top of the tower rises when exploded. */
export function towerLift({ tower }: TowerPlan): number {
  return LIFT * tower.ribs + tower.spindleHeight + 5;
}

const lifted = (by: number) => ({ explode: [0, 0, by], step: 'tower', unit: 'lighthouse-tower' }) as const;

/** All of the gallery but its outline. The post's cross lies at `degrees` to its own x. */
export function galleryOptions(plan: TowerPlan, degrees: number): PieceOptions {
  const { slot } = tab(plan.sheet, plan.sheet, plan, { width: plan.tower.spindleWidth });
  return {
    label: 'Gallery',
    holes: union(rotate(slot, degrees), rotate(slot, degrees + 90)),
    parameters: [lighthouseParams.material, tileParams.size],
    ...lifted(towerLift(plan)),
  };
}

function drawTower(plan: TowerPlan, hasGallery: boolean): KitOutput {
  const { tower, sheet, baseSheet, tileSize } = plan;
  const footSlot = translate(footJoint(plan).slot, FOOT_TAB.at * tileSize, 0);
  const base = part('lighthouse-base', baseSheet, hexagon(tileSize), {
    holes: [0, 90, 180, 270].map((angle) => rotate(footSlot, TOWER_HEADING + angle)),
    parameters: [tileParams.size, tileParams.material, lighthouseParams.material],
  });
  return [
    place(base, lying([0, 0, 0]), lifted(0)),
    range(tower.ribs).map((index) => {
      // Both scored faces show from the near side of the table.
      const pose = standing([0, 0, baseSheet.thickness], sheet.thickness, index % 2 ? -TOWER_HEADING : TOWER_HEADING);
      return place(rib(plan, index), pose, lifted(LIFT * (index + 1)));
    }),
    hasGallery &&
      piece('lighthouse-gallery', sheet, circle(tower.galleryRadius), {
        ...galleryOptions(plan, 0),
        poses: [lying([0, 0, plan.galleryHeight - sheet.thickness], TOWER_HEADING)],
      }),
  ];
}

/** With a motor, the gallery is a gear, and is made with its pinion. */
export function buildTower({
  tower,
  sheet,
  baseSheet,
  fits,
  allowance,
  tileSize,
  web,
  galleryHeight,
  house,
}: Plan): KitOutput {
  return cached(drawTower)({ tower, sheet, baseSheet, fits, allowance, tileSize, web, galleryHeight }, !house);
}
