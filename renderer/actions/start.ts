import type { Project } from '../../cad/project/project.ts';
import { DEFAULT_KIT } from '../../cad/kits/default.ts';
import type { HostEvent, Launch, OpenedProject } from '../host/types.ts';
import { showStart } from '../start/actions.ts';
import { builtIn, freshProject, readAnswers } from '../start/answers.ts';
import { ask } from '../store/dialogs.ts';
import { documentName, isUnsaved, useDocument } from '../store/document.ts';
import { useEvaluations } from '../store/evaluation.ts';
import { host } from '../store/host.ts';
import { notifyError } from '../store/notices.ts';
import { currentProject, useProject } from '../store/project.ts';
import { chooseTheme, followSystemTheme, THEME_CHOICES, useThemes } from '../store/theme.ts';
import { askEngine } from '../worker/engine.ts';
import { keepEvaluating } from '../worker/evaluator.ts';
import { attempt, runCommand } from './commands.ts';
import { openKitFile, openProject, readOpened, showProject } from './files.ts';
import { keepRefusalsCurrent } from './refusals.ts';
import { keepRemembering } from './remember.ts';

const RECOVERY_DELAY_MS = 500;

async function restoreTheme(): Promise<void> {
  const kept = await host.readSetting('theme');
  chooseTheme(THEME_CHOICES.find((choice) => choice === kept) ?? 'system');
  useThemes.subscribe(({ choice }) => attempt(() => host.writeSetting('theme', choice)));
}

function keepHostInformed(): void {
  let told = '';
  const tell = (): void => {
    const { pastStates, futureStates } = useProject.temporal.getState();
    const state = {
      name: documentName(),
      unsaved: isUnsaved(),
      canUndo: pastStates.length > 0,
      canRedo: futureStates.length > 0,
    };
    if (JSON.stringify(state) === told) return;
    told = JSON.stringify(state);
    attempt(() => host.setDocument(state));
  };
  for (const store of [useProject, useProject.temporal, useDocument, useEvaluations]) store.subscribe(tell);
}

function keepRecoverable(): void {
  let waiting = false;
  const keep = async (): Promise<void> => {
    waiting = false;
    const bytes = await askEngine((engine) => engine.writeProject(currentProject()));
    if (isUnsaved()) await host.keepRecovery(bytes, useDocument.getState().place?.handle);
  };
  // The wait is not begun again by each edit, or a long run of them would never be kept.
  const schedule = (): void => {
    if (!isUnsaved()) return attempt(() => host.keepRecovery());
    if (!waiting) window.setTimeout(attempt, RECOVERY_DELAY_MS, keep);
    waiting = true;
  };
  useProject.subscribe(schedule);
  useDocument.subscribe(schedule);
  if (isUnsaved()) schedule();
}

async function offerRecovery(recovered: OpenedProject): Promise<void> {
  const name = recovered.place?.name ?? 'a project';
  const text = `Siegeworks closed before the changes to ${name} were saved. They have been kept.`;
  // Only a plain "Discard" throws work away; closing the question restores it.
  const answer = await ask('Restore your unsaved work?', text, ['Discard', 'Restore']);
  if (answer === 'Discard') await host.keepRecovery();
  else showProject(await readOpened(recovered), recovered.place, true);
}

function receive(event: HostEvent): void {
  if (event.kind === 'command') runCommand(event.command);
  else if (event.kind === 'open') attempt(() => openProject(event.project));
  else attempt(() => openKitFile(event.kitFile, event.project));
}

async function firstProject(): Promise<Project> {
  const { kit } = (await readAnswers()) ?? {};
  return freshProject((await builtIn(kit)) ?? DEFAULT_KIT);
}

/** Opens the first project, and ties the stores to the worker and the host. */
export async function start(): Promise<void> {
  followSystemTheme();
  attempt(restoreTheme);
  keepHostInformed();
  let launched: Launch = {};
  try {
    const [launch, fresh] = await Promise.all([host.launch(), firstProject()]);
    const { project, kitFile } = (launched = launch);
    showProject(fresh);
    if (project && !kitFile) showProject(await readOpened(project), project.place, project.unsaved);
  } catch (error) {
    notifyError(error);
  }
  keepEvaluating();
  keepRemembering();
  keepRefusalsCurrent();
  host.onEvent(receive);
  const { kitFile, project, recovered } = launched;
  // Only now, so that there is a window to show a mistake in, and to stop a loop from.
  await openKitFile(kitFile, project).catch(notifyError);
  if (recovered) await offerRecovery(recovered).catch(notifyError);
  keepRecoverable();
  if (!project && !kitFile && !recovered && !(await readAnswers())) await showStart({ isFirst: true });
}
