import { bounds, cached, combine, lying, move, place } from 'siegeworks/kit';
import type { Design, Fits, FlatPart, Get, KeyedParam, KitOutput, Polyline } from 'siegeworks/kit';
import { scoresDetail } from '../detail.ts';
import type { Barrel } from './barrel.ts';
import { cheeks, liveryRoom, undercarriage } from './carriage/frame.ts';
import { barrelPose, mountBolts } from './carriage/mount.ts';
import type { Carriage } from './carriage/size.ts';
import { ballParams } from './drive/ball.ts';
import { earlierSetup, type EarlierCannon } from './drive/earlier-cannon.ts';
import { driveParams } from './drive/params.ts';
import { rangeCardDesign } from './drive/range-card.ts';
import { CANNON_HOUSES, houseName, recordParams, type House } from './drive/records.ts';
import type { Battlefield } from './drive/setup.ts';
import { cannonFindings } from './firing-findings.ts';
import { hardwareParams } from './hardware.ts';
import { latchedBarrel } from './latched/build.ts';
import { cannon, plungerWashers } from './params.ts';
import { printouts } from './printouts.ts';
import { nameMark, rangeTagParts } from './range-tag.ts';
import { cannonSetupOf } from './setup-of.ts';
import { barrelSize, carriageSize, plungerMass, sizeParams } from './sizes.ts';
import { cannonStandOff } from './stand-off.ts';
import { turnedBarrel } from './turned/build.ts';
import { turnedParams } from './turned/params.ts';

/** A cannon is boxed as it is shown. The latched barrel is long, and only when it is low do two lie side by side. */
const SHOWN_ELEVATION = { turned: 25, latched: 10 };
/** Between the things that are laid out on the table. */
const SPACING = 4;

/** Draws a house's badge about the origin, as lines to score. */
type Emblem = (radius: number, house: House) => Polyline[];

export const cannonParams: readonly KeyedParam[] = [
  ...Object.values(cannon),
  ...Object.values(sizeParams),
  ...turnedParams,
  plungerWashers,
  plungerMass,
  ...driveParams,
  ...Object.values(ballParams),
  ...recordParams,
  ...Object.values(hardwareParams),
];

export const drawBarrel = cached((get: Get, carriage: Carriage): Barrel => {
  const size = barrelSize(get);
  const { pieces, guide, ...rest } =
    size.kind === 'turned' ? turnedBarrel(get, size, carriage) : latchedBarrel(get, size, carriage);
  return { pieces: combine(pieces, mountBolts(carriage)), guide: combine(guide), ...rest };
});

const drawFrames = cached((get: Get, carriage: Carriage, fits: Fits, emblem: Emblem) => {
  const { badgeRadius, nameWidth } = liveryRoom(carriage);
  const pairs = CANNON_HOUSES.map((house) => {
    const name = houseName(get, house);
    const badge = badgeRadius > 3 ? emblem(badgeRadius, house) : [];
    return combine(cheeks(carriage, fits, { house, name, badge, lettering: nameMark(name, 3.2, nameWidth) }));
  });
  return { pairs, shared: combine(undercarriage(carriage, fits, scoresDetail(get))) };
});

/** In a row to the gunner's right, beyond where the exploded cannon reaches. */
function layBeside({ width, lockRadius }: Carriage, parts: readonly FlatPart[]): KitOutput {
  let x = width / 2 + 3 * SPACING;
  return parts.map((loose) => {
    const box = bounds(loose);
    const pose = lying([x - box.minX, -lockRadius - box.maxY, 0]);
    x += box.width + SPACING;
    return place(loose, pose, { explode: [60, 0, 0] });
  });
}

/** Both cannons, each just behind the middle of its own edge of the board, with their range card and findings. */
export function buildCannons(get: Get, field: Battlefield, emblem: Emblem, earlier?: EarlierCannon): Design {
  const weighed = get.isSet(plungerMass) ? get(plungerMass) : undefined;
  const setup = earlier ? earlierSetup(get, earlier, field, weighed) : cannonSetupOf(get, field);
  const carriage = carriageSize(get);
  // What an earlier cannon's plunger weighs says nothing about the one that is drawn.
  const barrel = drawBarrel(earlier ? get.with({ [plungerMass.key]: null }) : get, carriage);
  const frames = drawFrames(get, carriage, get.fits(), emblem);
  const tags = cached(rangeTagParts)(setup, get, carriage.plate);
  const raised = move(barrel.pieces, barrelPose(carriage, SHOWN_ELEVATION[get(cannon.action)]));
  const [middle, setback] = [
    (field.columns * field.pitch) / 2,
    carriage.axleAt + carriage.wheelRadius + get(cannonStandOff),
  ];
  const places = [lying([middle, -setback, 0]), lying([middle, field.rows * field.pitch + setback, 0], 180)];
  const design = combine(
    // So that lists of parts show the four cheeks together.
    frames.pairs.map(({ parts }) => ({ parts })),
    CANNON_HOUSES.map((house, at) =>
      move(
        [frames.pairs[at], frames.shared, raised, barrel.stowed, layBeside(carriage, [...barrel.loose, tags[house]])],
        places[at]!,
      ),
    ),
    cached(rangeCardDesign)(setup, get),
    barrel.guide,
    {
      findings: cached(cannonFindings)(setup, get),
      drawings: cached(printouts)(
        setup,
        carriage,
        CANNON_HOUSES.map((house) => houseName(get, house)),
      ),
      data: { cannon: setup },
    },
  );
  return { ...design, findings: design.findings.map((found) => ({ ...found, family: 'cannon' })) };
}
