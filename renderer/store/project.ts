import { temporal } from 'zundo';
import { create, useStore } from 'zustand';
import type { SavedLayout } from '../../cad/shop/stock/types.ts';
import type { Changes } from '../../cad/base/params/types.ts';
import { sameValue } from '../../cad/base/params/values.ts';
import { sameData } from '../../cad/base/plain-data.ts';
import type { Build } from '../../cad/shop/record/types.ts';
import { blankProject, withChanges, withExported, withOrders, type Project } from '../../cad/project/project.ts';
import { DEFAULT_KIT } from '../../cad/kits/default.ts';
import type { LengthUnit } from '../../cad/base/units/units.ts';
import type { CustomerOrder } from '../../cad/shop/orders/types.ts';

const UNDO_LIMIT = 500;

/** What the user has asked for. It runs a moment ahead of the evaluation. */
export const useProject = create<{ readonly project: Project }>()(
  temporal(() => ({ project: blankProject(DEFAULT_KIT) }), { limit: UNDO_LIMIT }),
);

let openGesture: string | undefined;
/** What could be redone when the open gesture began. */
let redoBeforeGesture = useProject.temporal.getState().futureStates;
let replacing = false;
let replaced = 0;

export function currentProject(): Project {
  return useProject.getState().project;
}

/** One undo step. Consecutive edits that name the same gesture share a step, until `endGesture`. */
function editProject(edit: (project: Project) => Project, gesture?: string): void {
  const before = currentProject();
  const project = edit(before);
  if (project === before) return;
  if (gesture !== undefined && gesture === openGesture) {
    const history = useProject.temporal.getState();
    history.pause();
    useProject.setState({ project });
    history.resume();
  } else {
    openGesture = gesture;
    redoBeforeGesture = [...useProject.temporal.getState().futureStates];
    useProject.setState({ project });
  }
}

const gestureListeners: (() => void)[] = [];

export function onEndGesture(listener: () => void): void {
  gestureListeners.push(listener);
}

export function endGesture(): void {
  openGesture = undefined;
  for (const listener of gestureListeners) listener();
}

/** Takes back all that the gesture did, leaving undo and redo as they were before it. */
export function abandonGesture(name: string): void {
  if (openGesture !== name) return;
  undo();
  useProject.temporal.setState({ futureStates: redoBeforeGesture });
}

export function changeValues(changes: Changes, gesture?: string): void {
  editProject((project) => {
    const isNew = Object.entries(changes).some(([key, value]) => !sameValue(project.values[key] ?? null, value));
    return isNew ? withChanges(project, changes) : project;
  }, gesture);
}

export function setLayouts(layouts: readonly SavedLayout[], gesture?: string): void {
  editProject((project) => ({ ...project, layouts }), gesture);
}

export function setOrders(orders: readonly CustomerOrder[]): void {
  editProject((project) => withOrders(project, orders));
}

export function setUnits(units: LengthUnit): void {
  editProject((project) => (project.units === units ? project : { ...project, units }));
}

/** For a copy that only took over the record of an export, the state of the project that it stands for. */
const originals = new WeakMap<Project, Project>();
const original = (project: Project): Project => originals.get(project) ?? project;

/** Undo cannot take files back, so their record is no step: it goes into the past and the future too. */
export function recordExport(sheets: Build['sheets'], layouts: readonly SavedLayout[]): void {
  const now = currentProject();
  if (sameData(now.build?.sheets ?? [], sheets)) return;
  const recorded = (project: Project, further: Partial<Project> = {}): { project: Project } => {
    const copy = { ...withExported(project, sheets), ...further };
    originals.set(copy, original(project));
    return { project: copy };
  };
  const { pastStates, futureStates, pause, resume } = useProject.temporal.getState();
  const [past, future] = [pastStates, futureStates].map((states) => states.map(({ project }) => recorded(project!)));
  endGesture();
  pause();
  useProject.setState(recorded(now, { layouts }));
  resume();
  useProject.temporal.setState({ pastStates: past, futureStates: future });
}

const beforeFinds = new WeakMap<Project, Project>();

/** Whether two states of the project differ by no more than the layouts that were found for them. */
export function isSameToSave(a: Project, b: Project | undefined): boolean {
  return b !== undefined && (beforeFinds.get(a) ?? a) === (beforeFinds.get(b) ?? b);
}

/** Nobody asked for these, so they are no edit and no step to undo. */
export function noteFoundLayouts(found: readonly SavedLayout[]): void {
  const now = currentProject();
  if (sameData(now.found ?? [], found)) return;
  const project = { ...now, found };
  originals.set(project, original(now));
  beforeFinds.set(project, beforeFinds.get(now) ?? now);
  const { pause, resume } = useProject.temporal.getState();
  pause();
  useProject.setState({ project });
  resume();
}

/** What the user has ticked off, with what that does to their offcuts. */
export function changeBuild(build: Build, changes: Changes = {}): void {
  editProject((project) => ({ ...withChanges(project, changes), build }));
}

/** Puts another project in the window, with no history. */
export function replaceProject(project: Project): void {
  endGesture();
  replaced++;
  replacing = true;
  useProject.setState({ project });
  replacing = false;
  useProject.temporal.getState().clear();
}

/** Changes when another project is put in the window, so that slow work on the last one can be dropped. */
export function projectsShown(): number {
  return replaced;
}

/** Listens for edits, undo and redo, but not for another project being put in the window. */
export function onEdit(listener: (project: Project, before: Project) => void): void {
  useProject.subscribe((now, before) => {
    const [to, from] = [original(now.project), original(before.project)];
    if (!replacing && to !== from) listener(to, from);
  });
}

/** For a view that must forget what was chosen for the last project. */
export function onReplace(listener: () => void): void {
  useProject.subscribe(() => replacing && listener());
}

export function undo(): void {
  endGesture();
  useProject.temporal.getState().undo();
}

export function redo(): void {
  endGesture();
  useProject.temporal.getState().redo();
}

export function useUnits(): LengthUnit {
  return useProject((state) => state.project.units);
}

export function useCanUndo(): boolean {
  return useStore(useProject.temporal, (history) => history.pastStates.length > 0);
}

export function useCanRedo(): boolean {
  return useStore(useProject.temporal, (history) => history.futureStates.length > 0);
}
