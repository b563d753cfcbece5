import { evaluate, newProject, setValues } from '../cad/index.ts';
import { exportFiles } from '../exports/folder.ts';
import type { Format } from '../exports/types.ts';
import { medianTime, type Measurement } from './measure.ts';

/** From the project to the files' bytes. Every run has bricks of its own size, so that none is answered from an earlier one. */
function timeOf(construction: string, formats: readonly Format[]): Promise<number> {
  const exportOnce = (run: number): Promise<unknown> => {
    const changes = { 'brick.construction': construction, 'brick.size': 'custom', 'brick.length': 75 + run / 100 };
    return exportFiles(evaluate(setValues(newProject('shot-in-the-dark'), changes)), { formats });
  };
  return medianTime(exportOnce, 3, 0);
}

export default async function measure(): Promise<Measurement[]> {
  const sheets = await timeOf('laminated', ['svg', 'dxf']);
  const printed = await timeOf('printed', ['stl']);
  return [
    { name: 'Shot In The Dark: every sheet as SVG and DXF', value: sheets, unit: 'ms', target: { atMost: 2000 } },
    {
      name: 'Shot In The Dark: 54 printed bricks and the other parts as STL',
      value: printed,
      unit: 'ms',
      target: { atMost: 3000 },
    },
  ];
}
