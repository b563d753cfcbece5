import { max, min, range, sum } from 'd3-array';
import { describe, expect, it } from 'vitest';
import { jointFaults } from '../../../../../exports/testing/joint-faults.ts';
import { cutPieces } from '../../../../../exports/testing/read-back.ts';
import { intersect, offset } from '../../../../base/geometry/clip.ts';
import { boundsOf, centreOf, distance } from '../../../../base/geometry/measure.ts';
import { applyPose } from '../../../../base/geometry/pose.ts';
import { circle, regionOf } from '../../../../base/geometry/shapes.ts';
import { placeRegions, radians } from '../../../../base/geometry/transform.ts';
import type { Region } from '../../../../base/geometry/types.ts';
import type { Changes } from '../../../../base/params/types.ts';
import { valuesOf } from '../../../../base/params/values.ts';
import { Linkage } from '../../../../model/design/motion.ts';
import { evaluate } from '../../../../project/evaluate.ts';
import { writeProject } from '../../../../project/write.ts';
import { readProject } from '../../../read-project.ts';
import { diversAlarums } from '../../kit.ts';
import { evaluateWith, UNEQUAL } from '../../testing/project.ts';

const build = (changes: Changes) => diversAlarums.build(valuesOf(changes));
const radii = ({ outline }: Region): number[] => outline.map((point) => distance(point, [0, 0]));

function countTeeth(gear: Region): number {
  const all = radii(gear);
  const middle = (max(all)! + min(all)!) / 2;
  return all.filter((radius, at) => radius > middle && all.at(at - 1)! <= middle).length;
}

const ANOTHER_MOTOR = {
  'motor.width': 25,
  'motor.depth': 25,
  'motor.length': 52,
  'motor.shaftDiameter': 4,
  'motor.speed': 30,
  'motor.volts': 12,
  'motor.stallTorque': 200,
  'weather.lampTurn': 0.4,
};

describe.each([
  ['as it starts', {}],
  ['on unequal sheets, with another motor', { ...UNEQUAL, ...ANOTHER_MOTOR }],
])('the exported lighthouse %s', async (_, changes: Changes) => {
  const evaluation = evaluateWith(changes);
  const cut = await cutPieces(evaluation);
  const [gallery, pinion] = [cut('lighthouse-gallery'), cut('lighthouse-pinion')];
  const [wheelTeeth, pinionTeeth] = [countTeeth(gallery), countTeeth(pinion)];
  const pocket = cut('lighthouse-turntable')
    .holes.map(boundsOf)
    .find((hole) => hole.maxX < -20 && Math.abs(centreOf(hole)[1]) < 1)!;
  const centres = -centreOf(pocket)[0];

  it('has teeth that never overlap, with the kerf 0.05 mm and the centres 0.2 mm off', () => {
    const meshing = regionOf(circle(max(radii(pinion))! + 6, [centres, 0], 0.5));
    const overlaps = (kerf: number, apart: number): boolean => {
      const [wheel, small] = [intersect(offset([gallery], -kerf / 2), [meshing]), offset([pinion], -kerf / 2)];
      return range(0, 1, 1 / 12).some((tooth) => {
        const turned = placeRegions(small, centres + apart, 0, 180 + (180 - 360 * tooth) / pinionTeeth);
        return intersect(placeRegions(wheel, 0, 0, (360 * tooth) / wheelTeeth), turned).length > 0;
      });
    };
    expect([overlaps(-0.05, -0.2), overlaps(-0.05, 0.2), overlaps(0.05, -0.2)]).toEqual([false, false, false]);
    expect(overlaps(-0.05, -0.5)).toBe(true);
  });

  it('keeps a contact ratio of 1.1 at the loosest of those errors', () => {
    const module = (2 * centres) / (wheelTeeth + pinionTeeth);
    const bases = [wheelTeeth, pinionTeeth].map((teeth) => ((module * teeth) / 2) * Math.cos(radians(25)));
    const tips = [gallery, pinion].map((gear) => max(radii(offset([gear], -0.025)[0]))!);
    const action =
      sum(tips, (tip, at) => Math.sqrt(tip ** 2 - bases[at] ** 2)) - Math.sqrt((centres + 0.2) ** 2 - sum(bases) ** 2);
    expect(action / ((2 * Math.PI * bases[0]) / wheelTeeth)).toBeGreaterThanOrEqual(1.1);
  });

  it('holds the motor, with its shaft right through the pinion, which is level with the gallery', () => {
    const value = (key: string) => Number(evaluation.fields.find((field) => field.key === key)!.value);
    const heightOf = (part: string, z = 0) =>
      applyPose(evaluation.design.instances.find((one) => one.part === part && one.step)!.pose, [0, 0, z])[2];
    for (const hole of [pocket, boundsOf(cut('lighthouse-clamp').holes[0])])
      expect([hole.width, hole.height]).toEqual([
        expect.closeTo(value('motor.depth') + 0.1),
        expect.closeTo(value('motor.width') + 0.1),
      ]);
    const bore = boundsOf(pinion.holes[0]);
    expect([bore.width, bore.height]).toEqual(
      [0.5, 0].map((flat) => expect.closeTo(value('motor.shaftDiameter') + 0.05 - flat, 1)),
    );
    expect(heightOf('lighthouse-pinion')).toBeCloseTo(heightOf('lighthouse-gallery'));
    expect(heightOf('motor', -value('motor.shaftLength'))).toBeLessThanOrEqual(heightOf('lighthouse-pinion'));
    expect(heightOf('motor')).toBeGreaterThan(heightOf('lighthouse-gallery', gallery.thickness) + 0.9);
  });

  it('forgives the kerf and the sheets in every joint', async () => {
    expect(evaluation.findings).toEqual([]);
    expect(await jointFaults(evaluation)).toEqual([]);
  });
});

describe('the time for a turn', () => {
  it.each([14, 19, 25, 31, 40, 46, 50, 60, 92])(
    'of %i s is met, by a motor at under a fifth of its stall torque',
    (seconds) => {
      const { parts, hardware, findings, instances, tables } = build({ 'weather.lampTurn': seconds / 60 });
      expect(findings).toEqual([]);
      const teeth = (name: string): number => countTeeth(parts.find((part) => part.name === name) as Region);
      const volts = 1.5 * hardware.find(({ name }) => name === 'AAA cell')!.quantity;
      const flatOut = ((60 / 13) * (6 / volts) * teeth('lighthouse-gallery')) / teeth('lighthouse-pinion');
      if (hardware.some(({ name }) => name === 'Speed knob')) {
        expect(flatOut).toBeLessThan(seconds / 1.19);
        expect((volts * flatOut) / seconds).toBeGreaterThanOrEqual(1.5);
      } else expect(Math.abs(flatOut / seconds - 1)).toBeLessThan(0.05);
      expect(new Linkage(instances).controls).toMatchObject([{ name: 'Lamp', seconds: expect.closeTo(seconds, -1) }]);
      expect(Number(/(\d+) % of what would stall/.exec(JSON.stringify(tables))![1])).toBeLessThan(20);
      expect(
        sum(hardware, (item) => (item.name === 'LED torch' ? 0 : item.quantity * item.unitPrice)),
      ).toBeLessThanOrEqual(25);
    },
  );

  it.each([0, 13, 93])('of %i s is refused, with the range and a time that works', (seconds) => {
    const [refusal, ...others] = build({ 'weather.lampTurn': seconds / 60 }).findings;
    expect(refusal).toMatchObject({ severity: 'error', message: expect.stringContaining('from 14 to 92 s') });
    expect([...others, ...build(refusal.fix!.changes).findings]).toEqual([]);
    expect(build({ 'weather.lampTurn': seconds / 60, 'lighthouse.drive': 'hand' }).findings).toEqual([]);
  });
});

it('warns of a motor that is too weak', () => {
  expect(build({ 'motor.stallTorque': 4 }).findings).toMatchObject([
    { severity: 'warning', parameter: 'motor.stallTorque' },
  ]);
});

it('is kept by a project that is saved and opened, and is not given to one from before it', () => {
  const saved = JSON.parse(new TextDecoder().decode(writeProject(evaluateWith().project)));
  const { 'lighthouse.drive': _, ...values } = saved.values;
  const hasMotor = (file: object): boolean =>
    evaluate(readProject(Buffer.from(JSON.stringify(file)))).design.parts.some(({ name }) => name === 'motor');
  expect([hasMotor(saved), hasMotor({ ...saved, values, migrations: [] })]).toEqual([true, false]);
});
