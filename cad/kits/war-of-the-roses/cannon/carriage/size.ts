import { polar, type Material } from 'siegeworks/kit';

/** Below this the ball would not stay against the plunger. */
export const MIN_ELEVATION = 5;
export const BOLT_DIAMETER = 4;
export const BOLT_HOLE = 4.15;
export const WING_NUT_REACH = 10;
/** The ticks and numbers of the elevation scale lie in a band this wide. */
export const SCALE_BAND = 11;
/** The carriage slides before it tips on any table with a coefficient of friction up to this. */
export const TABLE_GRIP = 0.9;
export const LARGEST_WHEEL = 150;
/** How far the axle's tenons stand out of the wheels. */
export const AXLE_PROUD = 1.5;
/** The cannon's weight acts no further behind the pivot than this share of the trail. */
const WEIGHT_BEHIND = 1 / 6;
/** Under the knob at full draw and the greatest elevation. */
const FINGER_ROOM = 18;
/** Room for the barrel to swing between the cheeks, on each side. The lock pinches it out. */
const SIDE_PLAY = 0.15;
/** How far the heading pointer stands out behind the trail. */
const TAIL_POINT = 7;

/** What the carriage needs to know of the barrel that it carries. In mm, with lengths along the bore. */
export interface Mount {
  /** The sheet of the barrel's two side plates, and of the pointers. */
  readonly plate: Material;
  /** From the bore's axis to the inside of each side plate. */
  readonly halfWidth: number;
  /** The pivot lies this far along the bore, and this far below it. */
  readonly pivotAt: number;
  readonly pivotDrop: number;
  /** From the pivot back to the lock bolt. */
  readonly lockRadius: number;
  /** The radius of the material round a bolt. */
  readonly boss: number;
  /** How far the barrel reaches below the two bolts. */
  readonly underside: number;
  /** The same, for a muzzle that is wider than the cheeks and so must pass over the wheels. */
  readonly overhang?: number;
  readonly pointers: 1 | 2;
  /** The end of the knob at full draw, and its radius. */
  readonly tail: number;
  readonly tailRadius: number;
  readonly breech: number;
  readonly muzzle: number;
}

/** In mm. Lengths along the carriage are forward from the pivot, and heights are over the table. */
export interface Carriage extends Mount {
  readonly sheet: Material;
  readonly maxElevation: number;
  readonly pivotHeight: number;
  /** From the pivot back to the pointer's tip. */
  readonly scaleRadius: number;
  /** From the middle to the inside of each cheek. */
  readonly halfGap: number;
  readonly wheelRadius: number;
  readonly hubRadius: number;
  readonly axleAt: number;
  readonly axleHeight: number;
  readonly tenon: number;
  readonly trail: number;
  /** How far behind the pivot the heading pointer ends. */
  readonly tailPoint: number;
  /** The shortest trail with room for the scale and the deck, and the shortest that does not tip. */
  readonly leastTrail: number;
  readonly steadyTrail: number;
  /** Over the ends of the axle. */
  readonly width: number;
}

export const boltBoss = ({ thickness }: Material): number => BOLT_DIAMETER / 2 + Math.max(3.5, thickness + 0.3);

const tenonWidth = ({ thickness }: Material): number => Math.max(10, thickness);

/** Leaves a web as thick as the sheet round the corners of the axle's mortise. */
function leastHub(sheet: Material): number {
  return Math.hypot(sheet.thickness / 2, tenonWidth(sheet) / 2 + 0.5) + Math.max(4, sheet.thickness);
}

export function usualWheel({ lockRadius }: Mount, sheet: Material): number {
  return Math.max(Math.min(LARGEST_WHEEL, 2 * lockRadius - 2), Math.ceil(2 * leastHub(sheet) + 16));
}

/**
 * A pull F along the bore slides the cannon when F cos θ > μ (W + F sin θ), and tips it over the end of its trail when
 * F (axis height above that end, square to the bore) > W (weight's distance from that end). Both grow with W alike, so
 * a long enough trail always slides first, whatever the spring.
 */
function trailAgainstTipping(pivotHeight: number, pivotDrop: number, maxElevation: number): number {
  const needs = [MIN_ELEVATION, Math.min(maxElevation, 48)].map((elevation) => {
    const [cos, sin] = polar(1, elevation);
    const lever = pivotHeight * cos + pivotDrop;
    return (TABLE_GRIP * lever) / ((1 - WEIGHT_BEHIND) * cos + WEIGHT_BEHIND * TABLE_GRIP * sin);
  });
  return Math.ceil(Math.max(...needs));
}

interface Choices extends Pick<Carriage, 'sheet' | 'maxElevation'> {
  readonly wheel: number;
  readonly trail: number | null;
}

/** A wheel or a trail that is too small is refused by a finding, and is drawn as small as it can be. */
export function sizeCarriage(mount: Mount, { sheet, maxElevation, wheel, trail: wanted }: Choices): Carriage {
  const { pivotAt, pivotDrop, lockRadius, boss, underside, overhang = -Infinity } = mount;
  const [cos, sin] = polar(1, maxElevation);
  const scaleRadius = lockRadius + Math.max(WING_NUT_REACH + 2, boss + 6);
  const tenon = tenonWidth(sheet);
  const axleHeight = tenon + 8;
  const hubRadius = leastHub(sheet);
  const wheelRadius = Math.max(wheel / 2, hubRadius);

  const deckTop = 2 * sheet.thickness + 2;
  const pivotHeight = Math.ceil(
    Math.max(
      (pivotAt - mount.tail) * sin - pivotDrop * cos + Math.max(FINGER_ROOM, deckTop + mount.tailRadius),
      (pivotAt - mount.breech + boss) * sin + underside * cos + deckTop,
      (scaleRadius + SCALE_BAND) * sin + Math.max(8, sheet.thickness),
      wheelRadius + axleHeight / 2 + underside + 1,
      2 * wheelRadius + overhang,
      4 * sheet.thickness,
    ),
  );

  // The wheels keep clear of the pointers and the wing nut, and far enough forward to carry a long barrel.
  const rise = pivotHeight - wheelRadius;
  const pastLock = (wheelRadius + Math.max(WING_NUT_REACH, boss) + 1) ** 2 - (rise - lockRadius * sin) ** 2;
  const axleAt = Math.ceil(
    Math.max(
      (wheelRadius + boss + 1 - rise * cos) / sin,
      Math.sqrt(Math.max(0, pastLock)) - lockRadius * cos,
      0.4 * (mount.muzzle - pivotAt),
    ),
  );

  const halfGap = mount.halfWidth + mount.plate.thickness + SIDE_PLAY;
  const leastTrail = Math.ceil(scaleRadius + SCALE_BAND + tenon + 2 * sheet.thickness + 8);
  const steadyTrail = trailAgainstTipping(pivotHeight, pivotDrop, maxElevation);
  const trail = Math.max(wanted ?? steadyTrail, leastTrail);
  return {
    ...mount,
    sheet,
    maxElevation,
    pivotHeight,
    scaleRadius,
    halfGap,
    wheelRadius,
    hubRadius,
    axleAt,
    axleHeight,
    tenon,
    trail,
    leastTrail,
    steadyTrail,
    tailPoint: trail + TAIL_POINT,
    width: 2 * (halfGap + 2 * sheet.thickness + AXLE_PROUD),
  };
}
