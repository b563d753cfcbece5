import { describe, expect, it } from 'vitest';
import { boundsOf, distanceToSegment } from '../../../base/geometry/measure.ts';
import { applyPose } from '../../../base/geometry/pose.ts';
import { polar } from '../../../base/geometry/transform.ts';
import { releaseOf } from '../../../ballistics/shot.ts';
import { build } from './testing/build.ts';

describe.each([
  ['turned', 'documented'],
  ['latched', 'metric-8'],
  ['latched', 'band'],
])('the pages to print for a %s cannon with the %s spring', (action, spring) => {
  const { design, flat } = build({ 'cannon.action': action, 'spring.type': spring });
  const { geometry } = design.data.cannon;
  const page = (title: string) => design.drawings.find((drawing) => drawing.title === title)!;

  it('fit US Letter and A4 at their true size', () => {
    const pages = design.drawings.filter(({ trueSize }) => trueSize);
    expect(pages).toHaveLength(3);
    for (const { lines, labels } of pages) {
      const { width, height } = boundsOf([...lines.flatMap(({ points }) => points), ...labels.map(({ at }) => at)]);
      expect([width <= 190, height <= 205]).toEqual([true, true]);
    }
  });

  it('put the pivot where ballistics has it, and a degree’s line under the short point', () => {
    const deck = design.instances.find(({ part }) => part === 'cannon-deck')!;
    const { minY, maxY } = boundsOf(flat('cannon-deck').outline);
    const pivotBolt = design.instances.find(({ part }) => part === 'cannon-pointer')!;
    expect(applyPose(deck.pose, [0, maxY, 0])[1]).toBeCloseTo(pivotBolt.pose.origin[1], 3);
    const { lines, labels } = page('Heading mat');
    expect(lines.find(({ style }) => style === 'dashed')!.points[0][1]).toBeCloseTo(geometry.pivotSetback, 6);
    const tail = polar(maxY - minY, 270 - 7);
    expect(lines.some(({ points }) => distanceToSegment(tail, points[0], points[1]) < 1e-6)).toBe(true);
    // Firing up the page and turning right swings the trail to the left.
    expect(labels.find(({ text }) => text === `${geometry.maxHeading} R`)!.at[0]).toBeLessThan(0);
  });

  it('have a ruler that reads the range from under the ball', () => {
    const { lines, labels } = page('Ruler strip');
    const mark = lines.at(-1)!.points[0][1];
    const hundred = labels.find(({ text }) => text === '100')!.at[1];
    expect(geometry.pivotSetback + hundred - mark - releaseOf(design.data.cannon, 25).forward).toBeCloseTo(100, 6);
  });

  it('ask for twelve shots that the cannon can repeat', () => {
    const firstColumn = page('Record sheet')
      .labels.filter(({ at }) => at[0] < 32)
      .slice(1)
      .map(({ text }) => Number(text));
    expect(firstColumn).toHaveLength(12);
    expect(new Set(firstColumn).size).toBe(3);
    expect(action === 'latched' ? [1, 2, 3] : geometry.draws).toEqual(expect.arrayContaining(firstColumn));
  });

  it('come with steps that take up the spring, calibrate and cure misfires, and a cannon marked for each house', () => {
    expect(design.steps.map(({ id }) => id)).toEqual(
      expect.arrayContaining([...(spring === 'band' ? [] : ['cannon-take-up']), 'cannon-calibrate', 'cannon-misfire']),
    );
    expect(flat('cannon-cheek-left-york').marks).not.toEqual(flat('cannon-cheek-left-lancaster').marks);
    const york = design.instances.filter(({ part }) => part.endsWith('york'));
    expect(york.map(({ pose }) => pose.origin[1] > 508)).toEqual([true, true, true]);
  });
});

it('heads the record sheet with the names that the houses were given', () => {
  const { design } = build({ 'houses.lancaster.name': 'Tudor', 'houses.york.name': 'The Plantagenets of Anjou' });
  const { labels } = design.drawings.find(({ title }) => title === 'Record sheet')!;
  expect(labels.slice(2, 4).map(({ text }) => text)).toEqual(['Tudor: range (mm)', 'The Plantagen…: range (mm)']);
});
