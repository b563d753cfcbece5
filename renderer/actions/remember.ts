import { identityValues, MACHINE_NAME_KEY, machineIdIn, PROFILE_KEY } from '../../cad/model/machines/identity.ts';
import { materialDefinedBy } from '../../cad/model/materials/own.ts';
import { blankProject, withChanges, type Project } from '../../cad/project/project.ts';
import type { Workshop } from '../../cad/project/remembered.ts';
import { host } from '../store/host.ts';
import { notifyError } from '../store/notices.ts';
import { changeValues, currentProject, endGesture, onEdit } from '../store/project.ts';
import { askEngine } from '../worker/engine.ts';
import { changeWorkshop, keysThatDiffer, only, readWorkshop, withDifference } from './workshop.ts';
import { DOLLARS } from '../../cad/base/units/currency.ts';
import { currencyKey, currencyParam } from '../../cad/model/money/currency.ts';

export const MACHINE_KEY = PROFILE_KEY;

const MACHINE_IDENTITY = [PROFILE_KEY, MACHINE_NAME_KEY];
const REMEMBER_AFTER_MS = 300;

/** One project's time in the window. */
interface Visit {
  /** What was remembered when it began. */
  readonly start: Promise<Workshop>;
  /** What its edits had made of that when they were last written. */
  written?: Workshop;
}

/** The edits that were made while one machine was in use. */
interface Stretch {
  /** With only the edited values, and those that say which machine and materials they are about. */
  readonly edited: Project;
  /** False for the machine that the project came with, which may be someone else's. */
  readonly choseMachine: boolean;
}

/** What the user did to reach one state of a project. */
interface Trail {
  readonly visit: Visit;
  readonly edits: readonly Stretch[];
}

/** Undo and Esc go back to an earlier state, and so to its trail: what they take back is no longer remembered. */
const trails = new WeakMap<Project, Trail>();
let unwritten: Trail | undefined;

const namesMachine = (key: string): boolean => MACHINE_IDENTITY.includes(key);

async function remember({ edited, choseMachine }: Stretch, known: Workshop): Promise<Workshop> {
  const workshop = await askEngine((engine) => engine.rememberFrom(edited, known));
  if (choseMachine) return workshop;
  const others = only(workshop.measured, (key) => !namesMachine(key));
  return { ...workshop, measured: { ...others, ...only(known.measured, namesMachine) } };
}

function writeEdits(): void {
  if (!unwritten) return;
  const { visit, edits } = unwritten;
  unwritten = undefined;
  void changeWorkshop(async (known) => {
    const start = await visit.start;
    let now = start;
    for (const stretch of edits) now = await remember(stretch, now);
    const before = visit.written ?? start;
    visit.written = now;
    return withDifference(known, before, now);
  });
}

export function upToDateWorkshop(): Promise<Workshop> {
  writeEdits();
  return readWorkshop();
}

function trailTo(project: Project, before: Project): Trail {
  const { visit, edits } = trails.get(before) ?? { visit: { start: upToDateWorkshop() }, edits: [] };
  trails.set(before, { visit, edits });
  const touched = keysThatDiffer(before.values, project.values);
  const continued = touched.some(namesMachine) ? undefined : edits.at(-1);
  const isTouched = (material?: string): boolean => touched.some((key) => key.startsWith(`materials.${material}.`));
  const currency = project.values[currencyParam.key] ?? DOLLARS;
  const values = {
    ...continued?.edited.values,
    ...only(project.values, (key) => isTouched(materialDefinedBy(key))),
    ...identityValues(machineIdIn(project.values)),
    // An edit is remembered apart from its project, so a price takes its currency along.
    ...Object.fromEntries(touched.map(currencyKey).map((key) => [key, project.values[key] ?? currency])),
    ...Object.fromEntries(touched.map((key) => [key, project.values[key] ?? null])),
  };
  const choseMachine = continued?.choseMachine ?? touched.some(namesMachine);
  const stretch = { edited: { ...project, layouts: [], values }, choseMachine };
  return { visit, edits: [...(continued ? edits.slice(0, -1) : edits), stretch] };
}

/** Only edits are remembered, so opening someone else's project does not replace the user's own measurements. */
export function keepRemembering(): void {
  let timer: number | undefined;
  onEdit((project, before) => {
    unwritten = trails.get(project) ?? trailTo(project, before);
    trails.set(project, unwritten);
    clearTimeout(timer);
    timer = window.setTimeout(writeEdits, REMEMBER_AFTER_MS);
    if (project.units !== before.units) host.writeSetting('units', project.units).catch(notifyError);
  });
}

/** A kit as it was designed, with the user's own materials and units, and this machine or else the last one used. */
export async function recalledProject(kit: string, machine?: string): Promise<Project> {
  const [workshop, units] = await Promise.all([upToDateWorkshop(), host.readSetting('units')]);
  const measured = { ...workshop.measured, ...(machine && identityValues(machine)) };
  const recalled = await askEngine((engine) => engine.recall({ ...workshop, measured }, kit));
  return withChanges({ ...blankProject(kit), units: units === 'in' ? 'in' : 'mm' }, recalled);
}

/** Changes the machine at once, and in the same undo step swaps the old one's edits for the new one's. */
export async function chooseMachine(id: string): Promise<void> {
  const remembering = upToDateWorkshop();
  changeValues(identityValues(id), MACHINE_KEY);
  const workshop = await remembering;
  const changes = await askEngine((engine) => engine.switchMachine(currentProject(), id, workshop));
  if (machineIdIn(currentProject().values) !== id) return;
  changeValues(changes, MACHINE_KEY);
  endGesture();
}
