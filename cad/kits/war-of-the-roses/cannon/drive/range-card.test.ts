import { describe, expect, it } from 'vitest';
import { reading } from './testing/setup.ts';
import { cannonFingerprint } from './basis.ts';
import { strikes } from '../../../../ballistics/contact.ts';
import { rangeCard, rangeCardDesign, soldierInRow, standingBack } from './range-card.ts';
import { testSetup } from './testing/setup.ts';

describe('the range card', () => {
  it.each([
    { ball: 'acetal', ballMass: 0.0015 },
    { ball: 'foam', ballMass: 0.0001 },
  ])('hits a soldier in every row with a repeatable setting and a ball of $ball', ({ ballMass }) => {
    const setup = testSetup({ ballMass, efficiency: 0.8, friction: 0.3 });
    expect(rangeCard(setup)).toHaveLength(10);
    for (const { row, setting } of rangeCard(setup)) {
      expect(setup.geometry.draws).toContain(setting?.draw);
      expect(strikes(setup, setting!, soldierInRow(setup, row))).toBe(true);
    }
  });

  it('keeps over a soldier two or more rows before the target', () => {
    const setup = testSetup();
    for (const { row, setting } of rangeCard(setup)) {
      for (let nearer = 1; nearer <= row - 2; nearer++)
        expect(strikes(setup, setting!, soldierInRow(setup, nearer))).toBe(false);
    }
  });

  it('marks a row out of reach only if no setting hits it, and only warns', () => {
    const setup = testSetup({ plungerMass: 0.03 });
    const missed = rangeCard(setup).filter(({ setting }) => !setting);
    const settings = setup.geometry.draws.flatMap((draw) =>
      Array.from({ length: 71 }, (_, elevation) => ({ draw, elevation })),
    );
    for (const { row } of missed)
      expect(settings.some((setting) => strikes(setup, setting, soldierInRow(setup, row)))).toBe(false);
    const { findings, tables, attachments } = rangeCardDesign(setup, reading({}));
    expect(findings).toMatchObject([
      { severity: 'warning', message: expect.stringContaining(`Rows ${missed[0]?.row} to 10`) },
    ]);
    expect(tables?.[0]?.rows[9]).toContain('out of reach');
    expect(attachments?.[0]).toMatchObject({ rows: expect.arrayContaining([[10, 482.6, '', '', '', 'out of reach']]) });
  });

  it('is calibrated only by a fit, not by a tick', () => {
    const titleWhen = (values) => rangeCardDesign(testSetup(), reading(values)).tables?.[0]?.title;
    const ticked = { 'cannon.calibrated': true };
    const fitted = { ...ticked, 'cannon.calibratedFor': cannonFingerprint(testSetup()) };
    expect([{}, ticked, fitted].map(titleWhen)).toEqual([
      'Range card (uncalibrated)',
      'Range card (uncalibrated)',
      'Range card (calibrated)',
    ]);
  });

  it('stands back for the rows that are too near, all by one distance, and says so', () => {
    const setup = testSetup({}, { drawnBy: 'notch', draws: [4.5, 5, 5.5, 6], minElevation: 15, maxElevation: 45 });
    const card = rangeCard(setup);
    const near = card.filter(({ standBack }) => standBack > 0);
    expect(near.map(({ row }) => row)).toContain(2);
    expect(new Set(near.map(({ standBack }) => standBack)).size).toBe(1);
    for (const { row, setting, standBack } of card) {
      const moved = standingBack(setup, standBack);
      expect(strikes(moved, setting, soldierInRow(moved, row))).toBe(true);
    }
    const { findings, tables } = rangeCardDesign(setup, reading({}));
    expect(findings).toEqual([]);
    expect([tables[0].rows[1].at(-1), tables[0].rows[9].at(-1)]).toEqual([{ mm: near[0].standBack }, '']);
  });

  it('says where the cannon stands', () => {
    const [near, far] = [0, 400].map((standOff) =>
      rangeCardDesign(testSetup({}, { standOff, pivotSetback: 40 + standOff }), reading({})),
    );
    expect(near.tables[0].note).toContain("against the board's edge");
    expect(far.tables[0].note).toMatch(/front 400 mm .* back from the board's edge/);
    expect(far.attachments[0].rows.slice(0, 2).map((row) => row.at(-1))).toEqual(['Stand back (mm)', 400]);
  });
});
