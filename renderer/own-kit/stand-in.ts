// The engine's side of users' kits. It holds a stand-in for each, whose methods are answered by the sealed worker.
import { isInputError } from '../../cad/base/input-error.ts';
import type { Changes } from '../../cad/base/params/types.ts';
import { checkValue } from '../../cad/base/params/validate.ts';
import { remoteKit, type KitCall } from '../../cad/kit/remote.ts';
import type { Kit } from '../../cad/model/design/kit.ts';
import { paramsOf } from '../../cad/project/params.ts';
import { newProject, withKit } from '../../cad/kits/index.ts';
import { isProject, type Project } from '../../cad/project/project.ts';
import type { CallKit, KitDescription } from './types.ts';

let descriptions: readonly KitDescription[] = [];
let callKit: CallKit;

export function setOwnKits(kits: readonly KitDescription[], call: CallKit): void {
  [descriptions, callKit] = [kits, call];
}

type Answerer = (id: string, call: KitCall) => unknown;

function refuse(): never {
  throw new Error('The kit has not answered yet.');
}

/** Without an answerer they serve for their names and parameters only. */
export function ownKits(answer: Answerer = refuse): Kit[] {
  return descriptions.map((description) => remoteKit(description, (call) => answer(description.id, call)));
}

/**
 * `evaluate` cannot wait for another thread. So work that needs an answer from a kit is given up, and begun again
 * once that answer is in hand. The engine stays free meanwhile, so a project can be saved while its kit hangs.
 */
export async function withAnswers<T>(work: (kits: readonly Kit[]) => T): Promise<Awaited<T>> {
  const answers = new Map<string, unknown>();
  const wanted = new Map<string, Parameters<CallKit>>();
  const kits = ownKits((id, call) => {
    const key = JSON.stringify([id, call]);
    if (answers.has(key)) return answers.get(key);
    wanted.set(key, [id, call]);
    return refuse();
  });
  for (;;) {
    try {
      const result = await work(kits);
      if (wanted.size === 0) return result;
    } catch (error) {
      if (wanted.size === 0) throw error;
    }
    for (const [key, call] of wanted) answers.set(key, await callKit(...call));
    wanted.clear();
  }
}

/** The same methods, where any project that is passed to one may be of a user's kit. */
export function servingOwnKits(api: Readonly<Record<string, (...args: never[]) => unknown>>): object {
  const served = Object.entries(api).map(([name, method]) => [
    name,
    (...args: unknown[]) =>
      withAnswers((kits) =>
        method(...(args.map((arg) => (isProject(arg) ? withoutOutdated(withKit(arg, kits)) : arg)) as never[])),
      ),
  ]);
  return Object.fromEntries(served) as object;
}

/** The window keeps such values, against the kit file being mended. */
function withoutOutdated(project: Project): Project {
  const outdated = outdatedKeys(project.kit, project.values);
  if (outdated.length === 0) return project;
  const values = Object.fromEntries(Object.entries(project.values).filter(([key]) => !outdated.includes(key)));
  return { ...project, values };
}

/** The keys of the values that a user's kit, as it now is, has dropped or no longer allows. */
export function outdatedKeys(id: string, values: Changes): string[] {
  const kit = ownKits().find((own) => own.id === id);
  if (!kit) return [];
  const controls = new Map(paramsOf({ ...newProject(kit), values }).map(({ key, control }) => [key, control]));
  return Object.entries(values).flatMap(([key, value]) => {
    if (value === null || key.startsWith('materials.')) return [];
    const control = controls.get(key);
    try {
      if (control) checkValue(control, value);
      return control ? [] : [key];
    } catch (error) {
      if (isInputError(error)) return [key];
      throw error;
    }
  });
}
