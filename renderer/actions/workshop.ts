import { create } from 'zustand';
import { InputError, messageOf } from '../../cad/base/input-error.ts';
import type { Changes } from '../../cad/base/params/types.ts';
import { machineIdIn, PROFILE_KEY } from '../../cad/model/machines/identity.ts';
import { adaptedParam } from '../../cad/model/design/making.ts';
import { isOwnMaterial, ownMaterialsIn } from '../../cad/model/materials/own.ts';
import { materialInKey } from '../../cad/model/materials/params.ts';
import { blankProject, withChanges, type Project } from '../../cad/project/project.ts';
import type { Adoption } from '../../cad/studies/workshop/adopt.ts';
import { isMaterialFit, only, ownerOf, resetsOf } from '../../cad/studies/workshop/keys.ts';
import type { Plan, Revision } from '../../cad/studies/workshop/plan.ts';
import { hasLaser, laserChanges, NEW_WORKSHOP, withLaser, type Workshop } from '../../cad/studies/workshop/workshop.ts';
import { WORKSHOP_EXTENSION, writeWorkshop } from '../../cad/studies/workshop/write.ts';
import { ask } from '../store/dialogs.ts';
import { host } from '../store/host.ts';
import { notify, notifyError } from '../store/notices.ts';
import { changeValues, currentProject, endGesture, onReplace } from '../store/project.ts';
import { changeWorkshop, currentWorkshop, syncWorkshop } from '../store/workshop.ts';
import { askEngine } from '../worker/engine.ts';
import type { Question } from '../worker/use-answer.ts';
import { changeBoth } from './remember.ts';
import { isRevising, revise } from './revise.ts';

interface Visit {
  /** The values of a laser that came with the project, once another has been chosen. */
  readonly laser?: Changes;
  /** What remaking the project changed, while that is on show. */
  readonly remade?: Plan | undefined;
}

/** What lasts only while one project is in the window. */
export const useVisit = create<Visit>()(() => ({}));
onReplace(() => useVisit.setState({}, true));

/** A new project, made the way that the workshop can. */
export async function freshProject(kit: string, given?: Workshop): Promise<Project> {
  const [workshop, units] = await Promise.all([given ?? syncWorkshop(), host.readSetting('units')]);
  const blank: Project = { ...blankProject(kit), units: units === 'in' ? 'in' : 'mm' };
  const copy = withChanges(blank, await askEngine((engine) => engine.copyWorkshop(blank, workshop)));
  const isAsDesigned = workshop.sheets.length === 0 && !workshop.tools && workshop.laser === NEW_WORKSHOP.laser;
  // A kit file whose code fails still opens, so that its mistake can be shown.
  const plan = isAsDesigned
    ? undefined
    : await askEngine((engine) => engine.planFor(blank, workshop)).catch(() => undefined);
  return plan ? withChanges(blank, plan.changes) : copy;
}

/** What the user has set since asking for the plan stays, as it would have if the plan had come at once. */
function changesBut({ changes }: Revision, edited: ReadonlySet<string>): Changes {
  return Object.fromEntries(Object.entries(changes).filter(([key]) => !edited.has(key)));
}

/** The workshop stays as it is. */
async function follow<T extends Revision>(
  plan: (project: Project, workshop: Workshop) => Question<T>,
  gesture?: string,
): Promise<T | undefined> {
  const revision = await revise(
    (project) => askEngine(plan(project, currentWorkshop())),
    (answer, edited) => changeBoth(changesBut(answer, edited), undefined, gesture),
  ).catch((error: unknown) => {
    notifyError(error);
    return undefined;
  });
  // A later choice in the same list belongs to the same undo step.
  if (gesture && !isRevising()) endGesture();
  return revision;
}

function tell(revision: Revision | undefined): void {
  if (revision?.decisions.length) notify(revision.decisions.join(' '));
}

export function choosePreset(id: string): void {
  void follow((project, workshop) => (engine) => engine.planPreset(project, id, workshop)).then(tell);
}

export function remakeProject(): void {
  void follow((project, workshop) => (engine) => engine.planFor(project, workshop)).then((remade) =>
    useVisit.setState({ remade }),
  );
}

/** One of the workshop's lasers by its id, or else the one that the project came with. */
export function chooseLaser(id: string | undefined): void {
  const [{ values }, workshop] = [currentProject(), currentWorkshop()];
  const own = only(values, (key) => ownerOf(key) === 'laser');
  if (id === undefined) {
    changeBoth({ ...resetsOf(Object.keys(own)), ...useVisit.getState().laser }, undefined, PROFILE_KEY);
  } else {
    if (!hasLaser(workshop, values)) useVisit.setState({ laser: own });
    changeBoth(laserChanges(workshop, values, id), (known) => withLaser(known, id), PROFILE_KEY);
  }
  const chosen = machineIdIn(currentProject().values);
  const plan =
    (project: Project, now: Workshop): Question<Revision> =>
    async (engine) =>
      machineIdIn(project.values) === chosen ? engine.planLaser(project, now) : { changes: {}, decisions: [] };
  void follow(plan, PROFILE_KEY).then(tell);
}

/** What a project must be given to use one of the workshop's own materials. */
export function valuesToUse(material: string): Changes {
  const [{ values }, workshop] = [currentProject(), currentWorkshop()];
  if (!isOwnMaterial(material) || ownMaterialsIn(values).includes(material)) return {};
  const onLaser = hasLaser(workshop, values) ? workshop.lasers[machineIdIn(values)] : {};
  return only({ ...workshop.values, ...onLaser }, (key) => materialInKey(key) === material && !isMaterialFit(key));
}

/** One undo step, which includes `added` where the material is new to the project. */
export async function makeAllFrom(material: string, added: Changes = valuesToUse(material)): Promise<void> {
  const revision = await revise(
    (project) => askEngine((engine) => engine.planAllFrom(withChanges(project, added), material)),
    (answer, edited) => changeValues({ ...added, ...changesBut(answer, edited) }),
  );
  tell(revision);
}

/** A choice in the form. Materials that follow it, as they do a team's colour, go to the sheets at hand. */
export function chooseOption(key: string, value: string): void {
  const { values } = currentProject();
  const hasTestedFits = Object.keys(currentWorkshop().lasers[machineIdIn(values)] ?? {}).some(isMaterialFit);
  const follows = hasTestedFits || Boolean(values[adaptedParam.key]);
  const undo = { [key]: values[key] ?? null };
  const gesture = follows ? `choose ${key}` : undefined;
  changeValues({ ...valuesToUse(value), [key]: value }, gesture);
  if (follows) void follow((project, workshop) => (engine) => engine.planChoice(project, undo, workshop), gesture);
}

export function adopt(take: (workshop: Workshop, project: Project) => Adoption): void {
  const { workshop, changes, name } = take(currentWorkshop(), currentProject());
  changeBoth(changes, () => workshop);
  notify(`${name} is now in your workshop, with this project’s settings.`);
}

export async function saveWorkshopFile(): Promise<void> {
  const bytes = new TextEncoder().encode(`${writeWorkshop(await syncWorkshop(), 2)}\n`);
  const place = await host.saveFile({ name: `my${WORKSHOP_EXTENSION}`, bytes });
  if (place !== undefined) notify(`Saved ${place}.`);
}

export async function loadWorkshopFile(): Promise<void> {
  const file = await host.pickFile('workshop');
  if (!file) return;
  const loaded = await askEngine((engine) => engine.readWorkshop(file.bytes)).catch((error: unknown) => {
    throw new InputError(`${file.name} was not loaded. ${messageOf(error)}`);
  });
  const text = `Your lasers, materials, measurements, stock and prices will be those in ${file.name}. To keep yours, cancel and save them to a file first.`;
  if ((await ask('Replace your workshop?', text, ['Cancel', 'Replace'])) !== 'Replace') return;
  changeWorkshop(() => loaded);
  notify(`Your workshop is now ${file.name}. Your projects have not changed.`);
}
