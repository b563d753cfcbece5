// The engine's side of users' kits. It holds a stand-in for each, whose methods are answered by the sealed worker.
import { isInputError } from '../../cad/base/input-error.ts';
import type { Values } from '../../cad/base/params/types.ts';
import { checkValue } from '../../cad/base/params/validate.ts';
import { checkDesign } from '../../cad/kit/output.ts';
import type { Design } from '../../cad/model/design/design.ts';
import type { JointSample } from '../../cad/model/design/joint-sample.ts';
import type { Kit } from '../../cad/model/design/kit.ts';
import { paramsOf } from '../../cad/project/params.ts';
import { withKit } from '../../cad/kits/index.ts';
import { isProject, type Project } from '../../cad/project/project.ts';
import type { CallKit, KitDescription, KitMethod } from './types.ts';

let descriptions: readonly KitDescription[] = [];
let callKit: CallKit;

export function setOwnKits(kits: readonly KitDescription[], call: CallKit): void {
  [descriptions, callKit] = [kits, call];
}

type Answerer = (id: string, method: KitMethod, values: Values) => unknown;

function refuse(): never {
  throw new Error('The kit has not answered yet.');
}

/** Without an answerer they serve for their names and parameters only. */
export function ownKits(answer: Answerer = refuse): Kit[] {
  return descriptions.map((description) => ({
    ...description,
    build(values) {
      const design = answer(description.id, 'build', values) as Design;
      // Again, since the kit's code could have got round the check in its own worker.
      checkDesign(design);
      return design;
    },
    joints: (values) => answer(description.id, 'joints', values) as JointSample[],
  }));
}

/**
 * `evaluate` cannot wait for another thread. So work that needs an answer from a kit is given up, and begun again
 * once that answer is in hand. The engine stays free meanwhile, so a project can be saved while its kit hangs.
 */
async function withAnswers(work: (kits: readonly Kit[]) => unknown): Promise<unknown> {
  const answers = new Map<string, unknown>();
  const wanted = new Map<string, Parameters<CallKit>>();
  const kits = ownKits((id, method, { stored }) => {
    const key = JSON.stringify([id, method, stored]);
    if (answers.has(key)) return answers.get(key);
    wanted.set(key, [id, method, stored]);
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
      withAnswers((kits) => method(...(args.map((arg) => (isProject(arg) ? withKit(arg, kits) : arg)) as never[]))),
  ]);
  return Object.fromEntries(served) as object;
}

/** The keys of the project's values that its kit, as it now is, has dropped or no longer allows. */
export function outdatedKeys(project: Project): string[] {
  const controls = new Map(paramsOf(project).map(({ key, control }) => [key, control]));
  return Object.entries(project.values).flatMap(([key, value]) => {
    if (value === null || !key.startsWith(`${project.kit}.`)) return [];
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
