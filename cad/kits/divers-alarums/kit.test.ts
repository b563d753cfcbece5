import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { withSheetsSaved } from '../../project/save-sheets.ts';
import { makeAllFrom } from '../../studies/workshop/adapt.ts';
import { evaluate } from '../../project/evaluate.ts';
import { markFault, shapeFault } from '../../shop/checks/part.ts';
import { applyPose } from '../../base/geometry/pose.ts';
import { countPieces } from '../../model/design/design.ts';
import type { Changes } from '../../base/params/types.ts';
import { valuesOf } from '../../base/params/values.ts';
import { projectValues } from '../../project/params.ts';
import { writeProject } from '../../project/write.ts';
import { readProject } from '../read-project.ts';
import { diversAlarums } from './kit.ts';
import { fleetParams } from './params.ts';
import { evaluateWith } from './testing/project.ts';
import { runs } from '../../testing/effort.ts';

describe('Divers Alarums', () => {
  it.each(diversAlarums.presets)('has no findings as $label', ({ changes }) => {
    expect(evaluateWith(changes).findings).toEqual([]);
  });

  it.each([{}, { 'torch.length': 140 }, { 'torch.length': 50, 'materials.mdf-eighth.thickness': 4 }])(
    'has a lighthouse 18 in tall with %o',
    (changes) => {
      const { parts, instances } = evaluateWith(changes as Changes).design;
      const heights = instances.flatMap(({ part: name, pose }) => {
        const part = parts.find((candidate) => candidate.name === name)!;
        return (part.kind === 'flat' ? part : part.silhouette).outline.map(([x, y]) =>
          part.kind === 'flat' ? applyPose(pose, [x, y, 0])[2] : applyPose(pose, [x, 0, y])[2],
        );
      });
      expect(Math.max(...heights)).toBeCloseTo(457.2, 2);
    },
  );

  it('gives each player a boat, three divers and three counters', () => {
    const counts = countPieces(evaluateWith({ 'players.count': 5 }).design);
    const family = (prefix: string): number[] =>
      [...counts].filter(([name]) => name.startsWith(prefix)).map(([, count]) => count);
    expect(['boat-hull', 'boat-deck', 'boat-sail', 'pawn', 'counter'].map(family)).toEqual([
      [5],
      [5],
      [1, 1, 1, 1, 1],
      [3, 3, 3, 3, 3],
      [15],
    ]);
  });

  it('makes divers of a thin sheet short enough to stand, except in a project that was saved with taller ones', () => {
    const { project, design } = evaluateWith({ 'pawns.material': 'ply-eighth' });
    expect(design.findings).toEqual([]);
    const saved = JSON.parse(new TextDecoder().decode(writeProject(project)));
    const height = (file: object): number =>
      projectValues(readProject(Buffer.from(JSON.stringify(file)))).get(fleetParams.pawnHeight);
    expect([height(saved), height({ ...saved, migrations: [] })]).toEqual([20, 24]);
  });

  it('prints the deck that was asked for', () => {
    const deck = evaluateWith({ 'cards.pearl.count': 0, 'cards.crown.value': 12 }).design.attachments.find(
      ({ kind }) => kind === 'cards',
    );
    const cards = deck?.kind === 'cards' ? deck.cards : [];
    expect(cards.map(({ count, texts }) => `${count} ${texts[2].text} ${texts[0].text}`)).toEqual([
      '12 Doubloons 1',
      '7 Goblet 3',
      '5 Ruby 5',
      '2 Crown 12',
    ]);
  });

  it.each<[Changes, string, string, RegExp]>([
    [{ 'torch.spread': 20 }, 'warning', 'torch.spread', /needs 36°/],
    [{ 'torch.ledDepth': 25 }, 'warning', 'torch.ledDepth', /passes the seat/],
    [{ 'torch.sourceSize': 16 }, 'warning', 'torch.sourceSize', /more than a tile/],
    [{ 'torch.mass': 300 }, 'warning', 'tiles.size', /falls once it leans/],
    [
      { 'lighthouse.drive': 'hand', 'torch.mass': 400, 'torch.diameter': 40, 'tiles.size': 45 },
      'error',
      'tiles.size',
      /pull the lighthouse over/,
    ],
    [{ 'lighthouse.material': 'beech' }, 'error', 'lighthouse.material', /too thick/],
    [
      { 'lighthouse.height': 280, 'torch.length': 150, 'lighthouse.hood': 60 },
      'error',
      'lighthouse.height',
      /too large/,
    ],
    [{ 'boats.material': 'beech' }, 'error', 'boats.material', /above the hands/],
    [{ 'pawns.material': 'acrylic-red', 'pawns.height': 28 }, 'warning', 'pawns.material', /fall over/],
    [{ 'pawns.height': 60 }, 'warning', 'tiles.size', /overhangs/],
    [{ 'cards.doubloons.count': 40 }, 'warning', 'cards.doubloons.count', /64 cards .* only 55/],
    [{ 'weather.sunny': 0, 'weather.cloudy': 0, 'weather.stormy': 0 }, 'error', 'weather.sunny', /all 0/],
  ])('explains what is wrong with %o', (changes, severity, parameter, message) => {
    expect(evaluateWith(changes).findings).toContainEqual(
      expect.objectContaining({ severity, parameter, message: expect.stringMatching(message) }),
    );
  });

  it.each<[Changes, string[]]>([
    [{ 'machine.profile': 'k40', 'lighthouse.height': 600 }, ['lighthouse.ribs']],
    [{ 'machine.profile': 'k40', 'tiles.size': 120 }, ['tiles.size']],
  ])('offers one change that fits %o to a small bed', (changes, keys) => {
    const { canExport, findings } = evaluateWith(changes);
    expect(canExport).toBe(false);
    const fix = findings[0].fix!.changes;
    expect(Object.keys(fix)).toEqual(expect.arrayContaining(keys));
    expect(evaluateWith({ ...changes, ...fix }).canExport).toBe(true);
  });

  it('draws sound parts at every size, unless it says why it cannot', () => {
    const numbers = diversAlarums.params.flatMap(({ key, control }) => {
      if (control.kind !== 'number') return [];
      const { min, max } = control;
      const within = fc.integer({ min: 0, max: 100 }).map((share) => min + ((max - min) * share) / 100);
      return [[key, control.quantity === 'count' ? fc.integer({ min, max }) : within] as const];
    });
    const thickness = fc.integer({ min: 15, max: 70 }).map((tenths) => tenths / 10);
    const projects = fc.record(
      { ...Object.fromEntries(numbers), 'materials.mdf-eighth.thickness': thickness },
      { requiredKeys: [] },
    );
    fc.assert(
      fc.property(projects, (changes) => {
        const { parts, findings } = diversAlarums.build(valuesOf(changes as Changes));
        const faults = parts.flatMap((part) =>
          part.kind === 'flat' ? (shapeFault(part) ?? markFault(part) ?? []) : [],
        );
        if (!findings.some(({ severity }) => severity === 'error')) expect(faults).toEqual([]);
      }),
      { seed: 2006, numRuns: runs(40) },
    );
  });
});

it('Divers Alarums comes from four sheets of 300 × 300 mm in 150 minutes on a G-code laser', () => {
  const laser = { 'machine.profile': 'grbl', 'materials.ply-eighth.stock': [{ width: 300, height: 300 }] };
  const { layout, time } = evaluate(withSheetsSaved(makeAllFrom(evaluateWith(laser).project, 'ply-eighth').project));
  expect(layout.sheets).toHaveLength(4);
  expect(time.total).toBeLessThan(150 * 60);
});
