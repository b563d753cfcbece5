// The turned cannon's barrel, as a stack of rings.
import { centredRectangle, circle, dimension, part, place, roundedRectangle, sum } from 'siegeworks/kit';
import { scoreText, subtract } from 'siegeworks/kit';
import type { FlatPart, KitOutput, Pose, Region, Ring } from 'siegeworks/kit';
import { level } from '../carriage/mount.ts';
import { ballParams } from '../drive/ball.ts';
import { springParams } from '../drive/params.ts';
import { block, mirrored, SHEET_ERROR, SLIDING_PLAY, TAB_PLAY } from '../fit.ts';
import { cannon } from '../params.ts';
import { sizeParams } from '../sizes.ts';
import { barrelParams, plungerParams } from './params.ts';
import { runOf, type Rail, type RingRole, type RingRun, type TurnedSize } from './size.ts';

/** How much of a ring bears on the cradle above and below its tab. */
const SHOULDER = 2;
/** How far the sights stand over the widest rings. */
export const SIGHT = 4;
const ROLES = {
  breech: ['breech', plungerParams.diameter],
  chamber: ['spring chamber', springParams.outsideDiameter],
  back: ['gauge back', springParams.outsideDiameter],
  stop: ['draw stop', cannon.drawStop],
  window: ['gauge slot', cannon.drawStop],
  buffer: ['round the rubber stop', sizeParams.stopLength],
  guide: ['nose guide', barrelParams.guideClearance],
  throat: ['throat', barrelParams.bore],
  seat: ['ball seat', barrelParams.bore],
  muzzle: ['muzzle', barrelParams.bore],
} as const;

/** The pairs of rings with notches of their own. A printed chamber is one piece with the breech, and needs none. */
export function keyedPairs({ rail }: TurnedSize): RingRole[][] {
  return [['breech'], ...(rail ? [['back', 'stop'] satisfies RingRole[]] : []), ['guide', 'throat']];
}

/** A gauge must drop into its slot under its own weight. */
export const gaugeSlot = ({ sheet }: TurnedSize): number => sheet.thickness + SLIDING_PLAY - 0.1;
/** Any wider, and the stop ring would have no rim for the flange to bear on. */
export const widestGaugeSlot = ({ chamberBore }: TurnedSize): number => 0.8 * chamberBore;

const carriesRail = ({ role }: RingRun): boolean => role === 'throat' || role === 'seat';

/** The rear sight is a notch on the breech. The front one is a blade, on the muzzle's swell. */
function sights(size: TurnedSize, run: RingRun): Ring[] {
  const [top, foot] = [size.bandRadius + SIGHT, run.radius - 1.5];
  if (run === size.runs.at(-2))
    return [
      [
        [-2.2, foot],
        [2.2, foot],
        [0.5, top],
        [-0.5, top],
      ],
    ];
  if (run.role !== 'breech') return [];
  return [
    [
      [-5, foot],
      [5, foot],
      [3.4, top],
      [1.8, top],
      [0, top - 2.6],
      [-1.8, top],
      [-3.4, top],
    ],
  ];
}

/** The barrel's section through a run of rings, centred on the bore. */
export function ringSection(size: TurnedSize, run: RingRun): Region {
  const { rail, sheet, mount } = size;
  const { role, bore, radius } = run;
  const tab = keyedPairs(size).flat().includes(role) ? size.keyTab : size.looseTab;
  const body = [circle(radius), ...sights(size, run)];
  const openings = [circle(bore / 2)];
  if (role !== 'muzzle') {
    body.push(centredRectangle(2 * mount.halfWidth, tab + 2 * SHOULDER));
    body.push(centredRectangle(2 * (mount.halfWidth + sheet.thickness - SHEET_ERROR), tab));
  }
  // The breech rings reach down beside the lock bolt, as a spacer for it to tighten against.
  if (role === 'breech') body.push(block(-mount.halfWidth, -mount.pivotDrop - 2, mount.halfWidth, 0));
  if (role === 'stop' || role === 'window') {
    const half = Math.min(gaugeSlot(size), widestGaugeSlot(size)) / 2;
    openings.push(block(-half, 0, half, radius + 1));
  }
  if (rail && carriesRail(run)) {
    const [notch, chin] = [rail.halfWidth + TAB_PLAY / 2, rail.halfWidth + Math.max(3.3, sheet.thickness) + 0.2];
    body.push(roundedRectangle(-chin, -rail.chin, 2 * chin, rail.chin, 3));
    openings.push(block(-notch, rail.top - sheet.thickness, notch, rail.top + TAB_PLAY));
  }
  return subtract(body, openings)[0]!;
}

/** One for each run, numbered from the breech. */
export function ringParts(size: TurnedSize): FlatPart[] {
  const { rail, sheet } = size;
  return size.runs.map((run, index) => {
    const [mark, [label, follows]] = [String(index + 1), ROLES[run.role]];
    const wall = rail && carriesRail(run) ? rail.chin + sheet.thickness - rail.top : run.radius + run.bore / 2;
    return part(`cannon-ring-${mark.padStart(2, '0')}`, sheet, ringSection(size, run), {
      label: `Barrel ring ${mark}, ${label}`,
      mark,
      // The two that take the plunger's blow bend between their tabs.
      ...((run.role === 'guide' || run.role === 'throat') && { grain: 'x' }),
      marks: [scoreText(mark, { height: 2, maxWidth: run.radius / 3, at: [0, -wall / 2] })],
      parameters: [barrelParams.wall, follows, cannon.barrelMaterial],
      dimensions: [dimension('Bore', [-run.bore / 2, 0], [run.bore / 2, 0], 0, follows)],
    });
  });
}

/** It lies between the nose guide and the muzzle, with x up the bore. */
function railPart(size: TurnedSize, { halfGap, halfWidth }: Rail): FlatPart {
  const { from } = runOf(size, 'throat');
  const to = from + (runOf(size, 'seat').count + 1) * (size.sheet.thickness - SHEET_ERROR) - 0.1;
  // The ball dips into the gap, which must begin behind it at full draw.
  const gapFrom = size.ball[0] - size.drawing.drawStop - halfGap - 0.3;
  const outline = mirrored([
    [from, -halfWidth],
    [to, -halfWidth],
    [to, -halfGap],
    [gapFrom, -halfGap],
  ]);
  const parameters = [ballParams.diameter, cannon.drawStop];
  return part('cannon-rail', size.sheet, outline, { label: 'Ball rail', noTabs: true, grain: 'x', parameters });
}

/** How far the rings part from one another when the barrel is exploded. */
export const RING_SPREAD = 6;

export function stackRings(size: TurnedSize, rings: readonly FlatPart[], rail: Rail): KitOutput {
  const { runs, sheet } = size;
  const parting = runOf(size, 'guide').from;
  let order = -sum(runs, (run) => (run.from < parting ? run.count : 0));
  const stack = runs.map(({ role, count, from, to }, index) =>
    Array.from({ length: count }, (_, ring) => {
      const middle = from + ((ring + 0.5) * (to - from)) / count;
      // Numbers face the breech, which leaves the muzzle's face clean.
      const pose: Pose = { origin: [0, 0, middle + sheet.thickness / 2], xAxis: [-1, 0, 0], yAxis: [0, 1, 0] };
      const step = role === 'muzzle' ? 'cannon-muzzle' : from < parting ? 'cannon-barrel' : 'cannon-nose';
      return place(rings[index]!, pose, { explode: [0, 0, (order < 0 ? -16 : 16) + RING_SPREAD * order++], step });
    }),
  );
  const railPose = level(rail.top - sheet.thickness);
  return [stack, place(railPart(size, rail), railPose, { explode: [0, 0, size.mount.muzzle], step: 'cannon-nose' })];
}
