import type { Project } from '../../cad/project/project.ts';
import { DEFAULT_KIT } from '../../cad/kits/default.ts';
import type { HostEvent, Launch } from '../host/types.ts';
import { showStart } from '../start/actions.ts';
import { builtIn, readAnswers } from '../start/answers.ts';
import { documentName, isUnsaved, useDocument } from '../store/document.ts';
import { useEvaluations } from '../store/evaluation.ts';
import { host } from '../store/host.ts';
import { notifyError } from '../store/notices.ts';
import { useProject } from '../store/project.ts';
import { dialogsWithWork, useShownDialogs } from '../store/shown-dialogs.ts';
import { chooseTheme, followSystemTheme, THEME_CHOICES, useThemes } from '../store/theme.ts';
import { keepSavingSheets } from '../optimise/fewer-sheets.ts';
import { keepEvaluating } from '../worker/evaluator.ts';
import { attempt, runCommand } from './commands.ts';
import { openKitFile, openProject, readOpened, showProject } from './files.ts';
import { keepRecoverable, offerRecovery } from './recovery.ts';
import { keepRefusalsCurrent } from './refusals.ts';
import { keepRemembering } from './remember.ts';
import { freshProject } from './workshop.ts';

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
      unsaved: isUnsaved() || dialogsWithWork().length > 0,
      canUndo: pastStates.length > 0,
      canRedo: futureStates.length > 0,
    };
    if (JSON.stringify(state) === told) return;
    told = JSON.stringify(state);
    attempt(() => host.setDocument(state));
  };
  for (const store of [useProject, useProject.temporal, useDocument, useEvaluations, useShownDialogs])
    store.subscribe(tell);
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
  keepSavingSheets();
  keepRemembering();
  keepRefusalsCurrent();
  host.onEvent(receive);
  const { kitFile, project, recovered = [] } = launched;
  // Only now, so that there is a window to show a mistake in, and to stop a loop from.
  await openKitFile(kitFile, project).catch(notifyError);
  keepRecoverable();
  await offerRecovery(recovered);
  if (!project && !kitFile && recovered.length === 0 && !(await readAnswers())) await showStart({ isFirst: true });
}
