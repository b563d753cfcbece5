export interface Measurement {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  /** The bound that the value should keep. */
  readonly target?: { readonly atMost: number } | { readonly atLeast: number };
}

export function median(samples: readonly number[]): number {
  return samples.toSorted((a, b) => a - b)[Math.floor(samples.length / 2)] ?? Number.NaN;
}

/** The median wall time of `work`, in ms, after a few runs to warm up. It is given the number of the run. */
export async function medianTime(work: (run: number) => unknown, runs = 21, warmUps = 3): Promise<number> {
  const samples: number[] = [];
  for (let run = 0; run < warmUps + runs; run++) {
    const start = performance.now();
    await work(run);
    samples.push(performance.now() - start);
  }
  return median(samples.slice(warmUps));
}

/** The processor time that this process has used, in all of its threads. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
