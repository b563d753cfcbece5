import { serialize } from 'node:v8';
import { evaluate, listKits, newProject, setValues, type Project } from '../cad/index.ts';
import { medianTime, type Measurement } from './measure.ts';

/** Every run has thicknesses of its own, so that nothing kept from an earlier run can answer it. */
function timeOf(project: Project, runs: number): Promise<number> {
  return medianTime(
    (run) =>
      evaluate(
        setValues(project, {
          'materials.mdf-quarter.thickness': 6.35 - run / 1000,
          'materials.mdf-eighth.thickness': 3.175 - run / 1000,
        }),
      ),
    runs,
    5,
  );
}

export default async function measure(): Promise<Measurement[]> {
  const measurements: Measurement[] = [];
  for (const { id, name } of listKits()) {
    const target = id === newProject().kit ? { target: { atMost: 50 } } : {};
    const value = await timeOf(newProject(id), 31);
    measurements.push({
      name: `${name}: changed thickness to parts, checks, layout and cost`,
      value,
      unit: 'ms',
      ...target,
    });
  }
  const plain = newProject();
  const tenfold = setValues(plain, { 'board.columns': 5, 'board.rows': 8, 'walls.perPlayer': 60 });
  const sizeOf = (project: Project): number => serialize(evaluate(project)).length;
  const timeRatio = (await timeOf(tenfold, 11)) / (await timeOf(plain, 11));
  return [
    ...measurements,
    { name: 'Ten times the plates and walls: time', value: timeRatio, unit: 'times', target: { atMost: 10 } },
    {
      name: 'Ten times the plates and walls: size of the result',
      value: sizeOf(tenfold) / sizeOf(plain),
      unit: 'times',
      target: { atMost: 10 },
    },
  ];
}
