import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cutPieces } from '../../../exports/testing/read-back.ts';
import { weakestPlace } from '../../shop/checks/webs.ts';
import { boundsOf, regionContains } from '../../base/geometry/measure.ts';
import { applyPose } from '../../base/geometry/pose.ts';
import { findIntersections } from '../../model/solids/testing/intersections.ts';
import {
  across,
  AS_RELEASED,
  CONSTRUCTIONS,
  evaluateKit,
  faultsOf,
  span,
  upward,
} from '../bricks/testing/evaluate-kit.ts';
import { generalFigure, workerFigure } from './art/figures.ts';
import { shotInTheDark } from './kit.ts';
import { runs } from '../../testing/effort.ts';

const make = (changes = {}) => evaluateKit('shot-in-the-dark', changes);
const partOf = ({ design }, name) => design.parts.find((part) => part.name === name);
const valueOf = ({ fields }, key) => fields.find((field) => field.key === key).value;
const SMALL_BED = { 'machine.bedWidth': 200, 'machine.bedHeight': 140 };

describe.each(CONSTRUCTIONS)('with %s bricks', (construction) => {
  it.each(['classic', 'mini', 'giant'])('the %s size has no warning', (size) => {
    expect(faultsOf(make({ 'brick.construction': construction, 'brick.size': size }))).toEqual([]);
  });

  it('each side has the numbers 1 to 27 in its colour', () => {
    const { design } = make({ 'brick.construction': construction });
    const coloursOf = (team) => {
      const own = design.parts.filter(({ name }) => new RegExp(`^brick-${team}-(end-)?\\d+$`).test(name));
      expect(own.map(({ name }) => Number(/\d+/.exec(name)))).toEqual(
        Array.from({ length: 27 }, (_, index) => index + 1),
      );
      return [...new Set(own.map((part) => part.paint ?? part.colour))];
    };
    expect([coloursOf('red'), coloursOf('blue')]).toEqual([['#B8323A'], ['#2F5FAE']]);
  });
});

it.each(shotInTheDark.presets)('the preset $label leaves nothing to say', ({ changes }) => {
  expect(make(changes).findings).toEqual([]);
});

it('has workers and generals, each with a stand, and a wall of one piece on two feet', () => {
  const { quantities } = make({ 'workers.perPlayer': 4 });
  expect(Object.fromEntries([...quantities].filter(([name]) => !/^(brick|jig)/.test(name)))).toEqual({
    ...Object.fromEntries(['worker-red', 'stand-red', 'worker-blue', 'stand-blue'].map((name) => [name, 4])),
    ...Object.fromEntries(['general-black', 'stand-black', 'general-white', 'stand-white'].map((name) => [name, 1])),
    screen: 1,
    'screen-foot': 2,
  });
});

it('gives sides of unequal sheets their own bricks and jigs', () => {
  const evaluation = make({
    'brick.colouring': 'material',
    'brick.construction': 'solid',
    'brick.source': 'cut',
    'materials.acrylic-red.thickness': 14,
    'materials.acrylic-blue.thickness': 15,
  });
  expect(partOf(evaluation, 'brick-red')).not.toHaveProperty('paint');
  const windows = ['red', 'blue'].map((team) => boundsOf(partOf(evaluation, `jig-ends-${team}`).holes[0]).height);
  expect(windows).toEqual([expect.closeTo(14.4), expect.closeTo(15.4)]);
});

it.each([workerFigure, generalFigure])('%o is sturdy, and its drawing stays on it', (draw) => {
  const figure = draw(50);
  expect(boundsOf(figure.outline).height).toBeCloseTo(50, 0);
  expect(weakestPlace(figure, 1.5)).toBeUndefined();
  expect(figure.lines.flat().filter((point) => !regionContains(figure, point))).toEqual([]);
});

it('offers lower figures when they exceed the bed', () => {
  const changes = { ...SMALL_BED, 'generals.height': 200 };
  const [finding] = faultsOf(make(changes));
  expect(faultsOf(make({ ...changes, ...finding.fix.changes }))).toEqual([]);
});

describe('the sight line', () => {
  /** Casts a ray from each place of the eye to each corner of the far tower's pieces, and counts those that miss the wall. */
  function cornersSeen(evaluation) {
    const { design } = evaluation;
    const panels = design.instances.filter(({ part }) => /^screen(-panel|$)/.test(part));
    const corners = design.instances
      .filter(({ part }) => part.startsWith('brick-blue-block'))
      .flatMap(({ part, pose }) => {
        const { silhouette, solid } = partOf(evaluation, part);
        const { minX, maxX, minY, maxY } = boundsOf(silhouette.outline);
        return [minX, maxX].flatMap((x) => [minY, maxY].map((y) => applyPose(pose, [x, y, solid.height])));
      });
    expect(corners.length).toBeGreaterThan(100);
    const [lean, distance, height] = ['lean', 'tableDistance', 'eyeHeight'].map((key) =>
      valueOf(evaluation, `screen.${key}`),
    );
    return [-lean, 1, lean].flatMap((eyeX) =>
      corners.filter(([x, y, z]) => {
        const share = distance / 2 / (distance / 2 + y);
        const at = [eyeX + (x - eyeX) * share, height + (z - height) * share];
        // Two points a little apart, so that a ray is not taken to pass through a seam.
        return [0.11, -0.13].every((shift) =>
          panels.every(
            ({ part, pose }) =>
              !regionContains(partOf(evaluation, part), [
                at[0] + shift - pose.origin[0],
                at[1] + shift - pose.origin[2],
              ]),
          ),
        );
      }),
    ).length;
  }

  it('is cut by the wall wherever the players sit, with no margin', () => {
    const seating = fc.record({
      'screen.eyeHeight': fc.integer({ min: 150, max: 800 }),
      'screen.tableDistance': fc.integer({ min: 900, max: 2000 }),
      'screen.towerDistance': fc.integer({ min: 180, max: 330 }),
      'screen.lean': fc.integer({ min: 0, max: 500 }),
      'brick.size': fc.constantFrom('mini', 'classic', 'giant'),
    });
    fc.assert(
      fc.property(
        seating,
        (changes) => cornersSeen(make({ ...changes, 'screen.margin': 0, 'screen.hiddenWidth': 50 })) === 0,
      ),
      { seed: 5, numRuns: runs(12) },
    );
  });

  it('gives the height that similar triangles do', () => {
    const evaluation = make({ 'brick.construction': 'printed', 'screen.tableDistance': 1000, 'screen.margin': 0 });
    expect(valueOf(evaluation, 'screen.height')).toBe(Math.ceil(450 - ((450 - 135) * 500) / (650 + 75 / Math.SQRT2)));
    const [eye, end] = evaluation.design.overlays[0].lines[0];
    expect(eye[2] + ((end[2] - eye[2]) * -eye[1]) / (end[1] - eye[1])).toBeCloseTo(
      valueOf(evaluation, 'screen.height'),
    );
  });

  it.each([{ 'screen.height': 200 }, { 'screen.width': 140 }])(
    'gets a warning and a fix when %o lets a tower be seen',
    (changes) => {
      const evaluation = make(changes);
      expect(cornersSeen(evaluation)).toBeGreaterThan(0);
      const [finding] = faultsOf(evaluation);
      expect(finding.message).toContain('can see');
      expect(cornersSeen(make({ ...changes, ...finding.fix.changes }))).toBe(0);
    },
  );
});

describe('the wall', () => {
  it('is split into panels that fit a small bed, with strips over every seam', () => {
    const evaluation = make(SMALL_BED);
    const count = (start) => evaluation.design.instances.filter(({ part }) => part.startsWith(start)).length;
    expect(faultsOf(evaluation)).toEqual([]);
    expect(['screen-panel', 'screen-strip', 'screen-foot'].map(count)).toEqual([6, 7, 2]);
  });

  it.each([
    [{ 'materials.mdf-eighth.stock': '80 x 80 mm' }, /too small for a wall/],
    [{ 'screen.towerDistance': 40 }, /against the wall/],
  ])('is refused with %o', (changes, message) => {
    expect(faultsOf(make(changes))).toContainEqual(
      expect.objectContaining({ severity: 'error', message: expect.stringMatching(message) }),
    );
  });
});

describe.each(['svg', 'dxf'] as const)('read back from %s', (format) => {
  const measured = {
    ...AS_RELEASED,
    ...SMALL_BED,
    'brick.construction': 'printed',
    'materials.mdf-eighth.thickness': 2.9,
    'materials.acrylic-red.thickness': 2.7,
    'materials.acrylic-black.thickness': 3.3,
    'fit.press': 0.08,
    'fit.pressAcrylic': -0.04,
  };

  it('each figure fits its own stand, and stops short of the table', async () => {
    const piece = await cutPieces(make(measured), format);
    for (const [name, hue, thickness] of [
      ['worker', 'red', 2.7],
      ['general', 'black', 3.3],
    ]) {
      const [figure, stand] = [piece(`${name}-${hue}`), piece(`stand-${hue}`)];
      expect(span(across(stand, 0.01), 1) - span(across(figure, -1))).toBeCloseTo(0.04, 2);
      expect(span(upward(stand, 0.01), 1)).toBeCloseTo(thickness + 0.04, 2);
      expect(boundsOf(figure.outline).minY).toBeCloseTo(0.2 - thickness, 2);
    }
  });

  it('the wall presses into its feet down to the table, and its panels into each other', async () => {
    const piece = await cutPieces(make(measured), format);
    const [panel, above, foot] = ['screen-panel-bottom-left', 'screen-panel-top-left', 'screen-foot'].map(piece);
    const notch = across(panel, 2).slice(1, 3);
    expect(span(notch)).toBeCloseTo(2.9 - 0.08, 2);
    expect(span(across(foot, boundsOf(foot.outline).maxY - 2), 1)).toBeCloseTo(2.9 - 0.08, 2);
    expect(upward(panel, (notch[0] + notch[1]) / 2)[0]).toBeCloseTo(upward(foot, 0)[1], 2);
    const seam = upward(panel, 2).at(-1);
    expect(span(across(panel, seam + 4)) - span(across(above, 4), 1)).toBeCloseTo(0.08, 2);
  });
});

it.each([
  { 'brick.construction': 'solid', 'workers.perPlayer': 12 },
  { ...SMALL_BED, 'brick.colouring': 'material', 'materials.acrylic-red.thickness': 2.7 },
])('no two pieces overlap by more than the press fit with %o', async (changes) => {
  const { design, materials } = make(changes);
  expect(await findIntersections(design, materials, 0.045)).toEqual([]);
});

it('asks for filament in both colours when the bricks are printed', () => {
  expect(make({ 'brick.construction': 'printed' }).design.steps[0].text).toContain('red and blue');
});
