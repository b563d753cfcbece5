import { describe, expect, it } from 'vitest';
import { heatMap } from './advice.ts';
import { repeatableFor } from './aim.ts';
import { TYPICAL_SCATTER } from '../cannon/drive/records.ts';
import { rangeOf } from '../../../ballistics/shot.ts';
import { testSetup } from '../cannon/drive/testing/setup.ts';

const latched = { draws: [3.7, 5.4, 7.5], drawnBy: 'notch', elevationStep: 2, headingStep: 2.5 } as const;

describe('what is offered', () => {
  it('in Aim is a notch, a mark of the scale and a heading that can be set', () => {
    const setup = testSetup({}, { ...latched, maxHeading: 20 });
    const advice = heatMap({ setup, scatter: TYPICAL_SCATTER, pieces: [], cannonAt: 25.4 });
    const lays = advice.flatMap(({ lay }) => lay ?? []);
    expect(lays.length).toBeGreaterThan(12);
    for (const { draw, elevation, heading } of lays) {
      expect(latched.draws).toContain(draw);
      expect([elevation % 2, heading % 2.5, heading <= 20]).toEqual([0, 0, true]);
    }
    expect(advice.find(({ column, row }) => column === 10 && row === 6)?.lay).toBeNull();
  });

  it.each([200, 350, 600])('to land at %d mm can be repeated, and lands within half a square', (range) => {
    const setup = testSetup({}, latched);
    const { settings } = repeatableFor(setup, range);
    expect(settings.length).toBeGreaterThan(0);
    for (const setting of settings) {
      expect([latched.draws.includes(setting.draw), setting.elevation % 2]).toEqual([true, 0]);
      expect(Math.abs(rangeOf(setup, setting) - range)).toBeLessThanOrEqual(25.4);
    }
  });

  it('is nothing, with the nearest named, where no setting lands', () => {
    expect(repeatableFor(testSetup({}, latched), 10)).toMatchObject({
      settings: [],
      findings: [{ message: expect.stringMatching(/nearest is \d+ mm with notch 1/) }],
    });
  });
});
