import type { LayoutTask } from '../cad/layout/improvement.ts';
import { layoutSearch } from '../cad/layout/layout-search.ts';
import { seededRandom } from '../cad/random.ts';
import { workInThread } from './optimise-threads.ts';

workInThread(({ jobs, saved }: LayoutTask, seed) => layoutSearch(jobs, saved, seededRandom(seed)));
