import { evaluate, newProject } from '../cad/index.ts';
import { exportFiles, FORMATS } from '../exports/index.ts';
import { median, type Measurement } from './measure.ts';

const RUNS = 3;

/** Where the default export's time goes, with its libraries loaded. cli.bench.ts holds the whole process to its targets. */
export default async function measure(): Promise<Measurement[]> {
  const measurements: Measurement[] = [];
  for (const format of FORMATS) {
    const times: number[] = [];
    for (let run = 0; run <= RUNS; run++) {
      // A copy, whose parts have not been meshed by an earlier run.
      const evaluation = structuredClone(evaluate(newProject()));
      const start = performance.now();
      await exportFiles(evaluation, { formats: [format] });
      times.push(performance.now() - start);
    }
    const name = `Default kit as ${format}${format === 'pdf' ? ', with the guide' : ''}`;
    measurements.push({ name, value: median(times.slice(1)), unit: 'ms' });
  }
  return measurements;
}
