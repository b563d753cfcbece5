// Changes to the project that the worker has to work out. The user can carry on meanwhile.
import type { Project } from '../../cad/project/project.ts';
import { keysThatDiffer } from '../../cad/studies/workshop/keys.ts';
import { useSlowKits } from '../own-kit/sandbox.ts';
import { whileBusy } from '../store/evaluation.ts';
import { currentProject, onEdit, projectsShown } from '../store/project.ts';

/** For each revision that has not landed, the keys that the user has edited since asking for it. */
const waiting = new Set<Set<string>>();
let queue: Promise<unknown> = Promise.resolve();
let isLanding = false;

onEdit((project, before) => {
  if (isLanding) return;
  for (const edited of waiting) for (const key of keysThatDiffer(before.values, project.values)) edited.add(key);
});

/**
 * Lands an answer after those that were asked for earlier, and only on the project that it was worked out for: after
 * an edit it is worked out again. Resolves to nothing if another project has been opened.
 */
export function revise<T>(
  workOut: (project: Project) => Promise<T>,
  land: (answer: T, editedSince: ReadonlySet<string>) => void,
): Promise<T | undefined> {
  const shown = projectsShown();
  const edited = new Set<string>();
  const run = async (): Promise<T | undefined> => {
    if (shown !== projectsShown()) return undefined;
    const project = currentProject();
    const answer = await workOut(project);
    if (project !== currentProject()) return run();
    isLanding = true;
    try {
      land(answer, edited);
    } finally {
      isLanding = false;
    }
    return answer;
  };
  waiting.add(edited);
  const done = whileBusy(() => queue.then(run).finally(() => waiting.delete(edited)));
  queue = done.catch(() => undefined);
  return done;
}

export function isRevising(): boolean {
  return waiting.size > 0;
}

/** An export waits for this, so that it makes what the user asked for before it. */
export function revisionsLanded(): Promise<unknown> {
  return queue;
}

/** So do Save and Undo, but they must still work while a kit file may be in a loop that never ends. */
export function revisionsLandedOrStuck(): Promise<void> {
  const isStuck = (): boolean => useSlowKits.getState().slow.length > 0;
  return new Promise((resolve) => {
    const finish = (): void => {
      unsubscribe();
      resolve();
    };
    const unsubscribe = useSlowKits.subscribe(() => isStuck() && finish());
    if (isStuck()) finish();
    else void queue.then(finish);
  });
}
