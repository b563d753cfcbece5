import { heatMap } from '../cad/kits/war-of-the-roses/aiming/advice.ts';
import { cannonOf } from '../cad/kits/war-of-the-roses/aiming/cannon-of.ts';
import { scatterOf } from '../cad/kits/war-of-the-roses/cannon/drive/records.ts';
import { samplePosition } from '../cad/kits/war-of-the-roses/aiming/sample-position.ts';
import { shotOf } from '../cad/ballistics/shot.ts';
import { tuneProject } from '../cad/kits/war-of-the-roses/aiming/tune-project.ts';
import { evaluate } from '../cad/project/evaluate.ts';
import { newProject } from '../cad/kits/index.ts';
import { medianTime, type Measurement } from './measure.ts';

const SHOTS = 50_000;

export default async function measureBallistics(): Promise<Measurement[]> {
  const project = newProject();
  const { setup, get } = cannonOf(evaluate(project));
  const { field, geometry } = setup;
  const fireAll = (): number => {
    let total = 0;
    for (let shot = 1; shot <= SHOTS; shot++) {
      total += shotOf(setup, { draw: 1 + ((geometry.drawStop - 1) * shot) / SHOTS, elevation: 5 + (shot % 50) }).range;
    }
    return total;
  };
  const scene = {
    setup,
    scatter: scatterOf(get),
    pieces: samplePosition(field),
    cannonAt: (field.columns * field.pitch) / 2,
  };
  return [
    {
      name: 'Trajectories with drag, one core',
      value: (SHOTS * 1000) / (await medianTime(fireAll, 5, 1)),
      unit: 'a second',
      target: { atLeast: 200_000 },
    },
    {
      name: `Heat map of the enemy's half, ${scene.pieces.length} pieces`,
      value: await medianTime(() => heatMap(scene), 7, 1),
      unit: 'ms',
      target: { atMost: 300 },
    },
    {
      name: 'Tuning the cannon',
      value: await medianTime(() => tuneProject(project), 5, 1),
      unit: 'ms',
      target: { atMost: 1000 },
    },
  ];
}
