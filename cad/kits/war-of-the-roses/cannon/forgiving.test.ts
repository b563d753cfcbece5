// Both cannons, from their exported outlines, at every corner of the ordinary errors in kerf and thickness.
import { describe, expect, it } from 'vitest';
import { cutPieces } from '../../../../exports/testing/read-back.ts';
import { offset } from '../../../base/geometry/clip.ts';
import { boundsOf, crossingsAt, distanceToRing, ringsOf } from '../../../base/geometry/measure.ts';
import { evaluate } from '../../../project/evaluate.ts';
import { projectWith } from '../../../testing/evaluate-with.ts';
import { deckCentre } from './carriage/frame.ts';
import { driveOf } from './drive/drive.ts';
import { springOf } from './drive/spring.ts';
import { build, plywood } from './testing/build.ts';
import { runOf } from './turned/size.ts';

const CORNERS = [-0.05, 0.05].flatMap((kerf) =>
  [-0.1, 0.1].flatMap((thin) => [-0.1, 0.1].map((base) => ({ kerf, thin, base }))),
);
/** The files' own rounding. */
const ROUNDING = 0.004;

/** Measures the pieces as a beam that is `kerf` too wide would leave them. */
function gaugeFor(cut, kerf) {
  const known = new Map();
  const piece = (name) => known.get(name) ?? known.set(name, offset([cut(`cannon-${name}`)], -kerf / 2)[0]).get(name);
  const stretch = (rings, at, level) => {
    const edges = crossingsAt(rings, level);
    const next = edges.findIndex((edge) => edge > at);
    return { from: edges[next - 1], to: edges[next], size: edges[next] - edges[next - 1], isWood: next % 2 === 1 };
  };
  const measure = (isWood, isUp) => (name, x, y) => {
    const rings = ringsOf(piece(name));
    const found = isUp
      ? stretch(
          rings.map((ring) => ring.map(([a, b]) => [b, a])),
          y,
          x,
        )
      : stretch(rings, x, y);
    expect(found.isWood, `${name} at ${x}, ${y}`).toBe(isWood);
    return found;
  };
  // The stretch of wood or of air through a point of a piece, along its x or its y.
  return {
    piece,
    woodX: measure(true, false),
    woodY: measure(true, true),
    airX: measure(false, false),
    airY: measure(false, true),
  };
}

/** Each entry is [what, its clearance, the least allowed, the most]. */
function expectFits(fits, corner) {
  const wrong = fits.filter(
    ([, room, least, most = Infinity]) => !(room >= least - ROUNDING && room <= most + ROUNDING),
  );
  expect(wrong, JSON.stringify(corner)).toEqual([]);
}

/** It goes in by hand, and glue still bridges it. */
const glued = (what, opening, tab) => [what, opening - tab, 0, 0.45];
const sliding = (what, opening, mover) => [what, opening - mover, 0.1];

function carriageFits({ carriage }, { piece, woodX, woodY, airX, airY }, plate, base, barrelWidth) {
  const { halfGap, axleAt, wheelRadius, pivotHeight } = carriage;
  const [cheek, deck] = ['cheek-right-lancaster', deckCentre(carriage)];
  const between = woodX('axle', 0, carriage.axleHeight / 2 - 0.5).size;
  const tenon = woodY('axle', halfGap + 1.5, 0).size;
  return [
    glued('axle in cheek', airX(cheek, axleAt, wheelRadius).size, base),
    glued('axle in cheek, upright', airY(cheek, axleAt, wheelRadius).size, tenon),
    glued('axle in wheel', airX('wheel', 0, 0).size, base),
    glued('axle in wheel, upright', airY('wheel', 0, 0).size, tenon),
    glued('deck in cheek', airY(cheek, ...deck).size, base),
    glued('deck in cheek, lengthwise', airX(cheek, ...deck).size, woodY('deck', halfGap + 1.5, 0).size),
    ['axle through the wheel', boundsOf(piece('axle').outline).maxX - between / 2 - 2 * base, 1],
    ['bolt in cheek', airX(cheek, 0, pivotHeight).size - 4, 0.05, 0.25],
    ['bolt in pointer', airX('pointer', 0, 0).size - 4, 0.05, 0.25],
    // It swings, and the wing nut can still pinch it.
    ['barrel between the cheeks', between - barrelWidth - 2 * plate, 0.05, 0.6],
  ];
}

function turnedFits(built, gauge, sheet) {
  const [{ size }, { piece, woodX, woodY, airX, airY }] = [built, gauge];
  const { runs, plunger, rail, mount } = size;
  const ring = (role) => `ring-${String(runs.indexOf(runOf(size, role)) + 1).padStart(2, '0')}`;
  const tab = (role) => woodY(ring(role), mount.halfWidth + 1, 0).size;
  const notch = (role) => airX('cradle', runOf(size, role).from + 1, size.keyTab / 2 - 0.5);
  const [breech, stop, guide] = ['breech', 'back', 'guide'].map(notch);
  const count = (...roles) => roles.reduce((sum, role) => sum + runOf(size, role).count, 0);
  // The spring and the hand push two pairs back, and the plunger's blow pushes the third forward.
  const [springFloor, drawFace, stopFace] = [breech.from + 2 * sheet, stop.from + 2 * sheet, guide.to - 2 * sheet];
  const shoulders = woodX(ring('breech'), 0, -size.keyTab / 2 - 1).size;
  const railNotch = airX(ring('throat'), 0, rail.top - 1);
  return [
    ...[breech, stop, guide].map(({ size: wide }) => ['keyed pair in its notch', wide - 2 * sheet, 0, 0.6]),
    ...['breech', 'stop', 'guide'].map((role) => [
      `${role}'s tab`,
      airY('cradle', runOf(size, role).from + 1, 0).size - tab(role),
      0,
      0.25,
    ]),
    ['loose tab', airY('cradle', 5, 0).size - tab('chamber'), 0, 0.35],
    ['chamber rings', stop.from - springFloor - count('chamber') * sheet, 0],
    ['window rings', stopFace - drawFace - count('window', 'buffer') * sheet, 0],
    ['seat rings', airX('cradle', 5, 0).to - guide.to - count('seat') * sheet, 0],
    // The bolts hold the plates on: there is far less room between the cheeks than a tab is long.
    ['tabs in the cradle', (boundsOf(piece(ring('guide')).outline).width - shoulders) / 2, 2.5, sheet],
    sliding('shank', airX(ring('breech'), 0, 0).size, plunger.shankDiameter),
    sliding('nose', airX(ring('guide'), 0, 0).size, plunger.noseDiameter),
    sliding('flange', airX(ring('buffer'), 0, 0).size, plunger.flangeDiameter),
    sliding('spring', airX(ring('chamber'), 0, 0).size, springOf(built.get).outsideDiameter),
    sliding('gauge', airX(ring('window'), 0, size.bandRadius - 1).size, sheet),
    glued('rail in its notch', railNotch.size, woodY('rail', runOf(size, 'throat').from + 0.3, 0).size),
    ['rail, upright', airY(ring('throat'), railNotch.to - 0.05, rail.top - 1).size - sheet, 0],
    ['rail, lengthwise', (count('seat') + 1) * sheet - boundsOf(piece('rail').outline).width, 0],
    ['full draw', plunger.flangeBack - drawFace - size.drawing.drawStop, -0.25, 0.25],
    [
      'room for the spring',
      plunger.springSeat - springFloor - springOf(built.get).freeLength + springOf(built.get).preload,
      1.5,
      2.1,
    ],
    ...carriageFits(built, gauge, sheet, gauge.base, shoulders),
  ];
}

function latchedFits(built, gauge, sheet) {
  const [{ size, get }, { piece, woodX, woodY, airX, airY }] = [built, gauge];
  const { plunger, latch, mount, guideAt, muzzleAt, roof, floor } = size;
  const [side, drawn, inSide] = ['side-right', size.sheet.thickness, mount.halfWidth + 1];
  const [front, comb, inNose] = [muzzleAt - 5, latch.hookAt + 2, plunger.tip - 1];
  const inside = woodX('breech', 0, -mount.pivotDrop).size;
  const shank = plunger.isDowel ? plunger.shankWidth : woodY('plunger', 0, 0).size;
  const shankHeight = plunger.isDowel ? plunger.shankWidth : sheet;
  const nose = woodY('plunger', inNose, 0).size;
  const ears = boundsOf(piece('plunger').outline).height;
  const earSlot = airY(side, latch.hookAt, 0);
  const lanes = [1, 0, -1].map((lane) => lane * latch.pitch);
  const plungerBottom = airY('guide', 0, 0).from;
  const hookTip = latch.pivot[1] + boundsOf(piece('trigger').outline).minY + (sheet - drawn);
  return [
    ...[
      ['breech', -1],
      ['guide', guideAt + 1],
    ].flatMap(([name, z]) => [
      glued(`${name} in side`, airX(side, z, 0).size, sheet),
      glued(`${name} in side, upright`, airY(side, z, 0).size, woodY(name, inSide, 0).size),
    ]),
    ...[
      ['roof', comb, roof + 1],
      ['roof', front, roof + 1],
      ['floor', front, floor - 1],
    ].flatMap(([name, z, y]) => [
      glued(`${name} in side`, airY(side, z, y).size, sheet),
      glued(`${name} in side, lengthwise`, airX(side, z, y).size, woodX(name, z, inSide).size),
    ]),
    glued('sides in muzzle', airY('muzzle', inSide + 1, 0).size, woodY(side, muzzleAt + 1, 0).size),
    ['sides in muzzle, across', airX('muzzle', 0, 3).size - inside - 2 * sheet, 0],
    glued('knob', airX('knob', 0, 0).size, shank),
    glued('knob, upright', airY('knob', 0, 0).size, shankHeight),
    sliding('shank', airX('breech', 0, 0).size, shank),
    sliding('shank, upright', airY('breech', 0, 0).size, shankHeight),
    sliding('nose', airX('guide', 0, 0).size, nose),
    sliding('nose, upright', airY('guide', 0, 0).size, sheet),
    sliding('nose in its washer', 6.4, Math.hypot(nose, sheet)),
    sliding('plunger between the sides', inside - 0.5, woodY('plunger', plunger.shoulder - 0.5, 0).size),
    sliding('ear over its slot', plungerBottom, earSlot.from),
    sliding('ear under its slot', earSlot.to, airY('guide', 0, 0).to),
    ['ears within the sides', inside + 2 * sheet - ears, 0.5],
    ['ears in the sides', (ears - inside) / 2, 1.5],
    ...(plunger.tongue
      ? []
      : [
          [
            'shank guides the spring',
            springOf(get).insideDiameter - (plunger.isDowel ? shank : Math.hypot(shank, sheet)),
            0.3,
            1.2,
          ],
        ]),
    ...lanes.map((y) => sliding('trigger in the roof', airY('roof', comb, y).size, sheet)),
    // With the plunger and the trigger each at the limit of its play, the hook still falls between the other lanes.
    ['hook in its lane', latch.pitch - airY('roof', comb, 0).size - (airX('guide', 0, 0).size - nose), 0.3],
    ['hook’s bite', plungerBottom + sheet - hookTip, sheet - 0.4],
    ['trigger’s bolt', airX('trigger', 0, 0).size - 4, 0.05, 0.25],
    ...lanes.map((y, lane) => [
      `draw at notch ${lane + 1}`,
      airX('plunger', latch.notches[lane][0] + 1, y).from -
        latch.pivot[0] -
        woodX('trigger', 2 - 44, -latch.pivot[1]).from +
        latch.camBack -
        size.drawing.draws[lane],
      -0.1,
      0.1,
    ]),
    [
      'draw stop',
      woodX('plunger', latch.hookAt, inSide).from - airX(side, latch.hookAt, 0).from - size.drawStop,
      0.3,
      0.5,
    ],
    ['spring short of solid', driveOf(get).mostDraw - size.travel, 0.3],
    ...carriageFits(built, gauge, sheet, sheet, inside),
  ];
}

const latched = (more) => ({ 'cannon.action': 'latched', ...more });
const UNEVEN = {
  'materials.mdf-eighth.thickness': 2.83,
  'materials.mdf-quarter.thickness': 6.6,
  'materials.mdf-quarter.kerf': 0.26,
};

describe.each([
  ['the turned cannon', {}, 'svg'],
  ['a preloaded one from uneven sheets', { ...UNEVEN, 'spring.preload': 1, 'fit.press': 0.2, 'fit.slip': 0 }, 'dxf'],
  ['the latched cannon', latched({}), 'svg'],
  ['one with the common spring', latched({ 'spring.type': 'metric-8', ...plywood(2.7) }), 'dxf'],
  ['one with a pen’s spring', latched({ 'spring.type': 'pen', ...plywood(4) }), 'svg'],
  ['one with a band', latched({ 'spring.type': 'band', ...plywood(3) }), 'svg'],
])('%s', async (_name, changes, format) => {
  const built = build(changes);
  const evaluation = evaluate(projectWith(changes), { kind: 'recut', only: [{ part: 'cannon' }] });
  const cut = await cutPieces(evaluation, format);
  const { plate, sheet } = built.carriage;

  it('goes together, slides and holds with the kerf 0.05 mm and each sheet 0.1 mm off', () => {
    const gauges = new Map([-0.05, 0.05].map((kerf) => [kerf, gaugeFor(cut, kerf)]));
    for (const corner of CORNERS) {
      const gauge = { ...gauges.get(corner.kerf), base: sheet.thickness + corner.base };
      expectFits(
        (built.size.kind === 'turned' ? turnedFits : latchedFits)(built, gauge, plate.thickness + corner.thin),
        corner,
      );
    }
    const glueSteps = built.design.steps.filter(({ text }) => /\bGlue\b/.test(text)).map(({ id }) => id);
    expect(glueSteps).toEqual(
      expect.arrayContaining([
        'cannon-carriage',
        ...(built.size.kind === 'turned' ? [] : ['cannon-barrel', 'cannon-close']),
      ]),
    );
  });

  it('has its loaded parts along the grain, where there is one', () => {
    const loaded = /plunger|trigger|side|cradle|axle|hook/;
    expect(built.flatParts.filter(({ name, grain }) => loaded.test(name) && !grain)).toEqual([]);
    if (plate.substance !== 'plywood') return;
    for (const { placements } of evaluation.layout.sheets) {
      const turns = placements
        .filter(({ part }) => loaded.test(part))
        .map(({ rotationDeg }) => Math.abs(rotationDeg % 180));
      expect(new Set(turns).size).toBeLessThanOrEqual(1);
    }
  });

  it('leaves nearly a sheet’s thickness round every hole of the carriage and the cradle', () => {
    for (const part of built.flatParts.filter(({ name }) =>
      /cheek-right-york|wheel|cradle|pointer|ring-0/.test(name),
    )) {
      const rings = ringsOf(part);
      const gaps = rings.flatMap((one, at) =>
        rings
          .slice(0, at)
          .flatMap((other) => [
            ...one.map((point) => distanceToRing(point, other)),
            ...other.map((point) => distanceToRing(point, one)),
          ]),
      );
      expect(Math.min(...gaps), part.name).toBeGreaterThan(built.materials.get(part.material).thickness - 0.15);
    }
  });
});
