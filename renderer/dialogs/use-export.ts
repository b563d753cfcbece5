import { proxy, type Remote } from 'comlink';
import { useEffect, useRef, useState } from 'react';
import { messageOf } from '../../cad/base/input-error.ts';
import type { Job } from '../../cad/model/design/job.ts';
import type { Project } from '../../cad/project/project.ts';
import { privacyNotice } from '../../exports/orders/private.ts';
import type { ExportFile, ExportOptions, Format } from '../../exports/types.ts';
import { confirmOffcuts } from '../actions/gone-offcuts.ts';
import { revisionsLanded } from '../actions/revise.ts';
import type { WrittenExport } from '../host/types.ts';
import { fileStem } from '../store/document.ts';
import { host } from '../store/host.ts';
import { notifyError } from '../store/notices.ts';
import { currentProject, isSameToSave, projectsShown, recordExport } from '../store/project.ts';
import type { Engine, Made } from '../worker/engine.worker.ts';
import { runTask } from '../worker/engine.ts';

export type ExportState =
  | { readonly stage: 'ready'; readonly failure?: string }
  | { readonly stage: 'making'; readonly share?: number; readonly path?: string }
  | { readonly stage: 'writing' }
  | { readonly stage: 'done'; readonly written: WrittenExport; readonly fileCount: number };

export interface Exporter {
  readonly state: ExportState;
  readonly working: boolean;
  /** Without formats it writes them all, as the command line does. */
  readonly start: (job: Job, formats?: readonly Format[]) => void;
  readonly startTestCard: (material: string) => void;
  readonly cancel: () => void;
}

type Maker = (engine: Remote<Engine>, project: Project, onProgress: ExportOptions['onProgress']) => Promise<Made>;

function nameOf(job: Job): string {
  if (job.kind !== 'sheet') return job.kind === 'kit' ? fileStem() : `${fileStem()}-${job.kind}`;
  const again = job.extraPass ? '-extra-pass' : (job.only ?? job.from) && '-again';
  return `${fileStem()}-sheet-${job.number}${again ?? ''}`;
}

/** Makes every file before any is written, so that cancelling leaves nothing behind. */
export function useExport(): Exporter {
  const [state, setState] = useState<ExportState>({ stage: 'ready' });
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  const run = async (name: string, make: Maker, job?: Job): Promise<void> => {
    running.current = new AbortController();
    const { signal } = running.current;
    const onProgress = proxy((done: number, total: number, path: string): void =>
      setState((now) => (now.stage === 'making' ? { stage: 'making', share: done / total, path } : now)),
    );
    setState({ stage: 'making' });
    await revisionsLanded();
    const [project, shown] = [currentProject(), projectsShown()];
    let files: ExportFile[] | undefined;
    try {
      if (job && !(await confirmOffcuts(job))) return setState({ stage: 'ready' });
      signal.throwIfAborted();
      const { record, news, ...made } = await runTask((engine) => make(engine, project, onProgress), signal);
      files = made.files;
      setState({ stage: 'writing' });
      const written = await host.writeExport(name, files);
      // The optimiser may have found another layout meanwhile.
      const { layouts } = isSameToSave(project, currentProject()) && record ? record : currentProject();
      if (written && record?.build && shown === projectsShown()) recordExport(record.build.sheets, layouts);
      const notice = privacyNotice(files.map(({ path }) => path));
      const notes = [news ?? [], notice ?? [], written?.notes ?? []].flat();
      setState(
        written ? { stage: 'done', written: { ...written, notes }, fileCount: files.length } : { stage: 'ready' },
      );
    } catch (error) {
      setState(signal.aborted ? { stage: 'ready' } : { stage: 'ready', failure: messageOf(error) });
      // Closing the dialog cannot stop a write, and must not hide its failure.
      if (signal.aborted && files) notifyError(error);
    }
  };
  return {
    state,
    working: state.stage === 'making' || state.stage === 'writing',
    start: (job, formats) =>
      void run(
        nameOf(job),
        (engine, project, onProgress) => engine.exportFiles(project, job, formats, onProgress),
        job,
      ),
    startTestCard: (material) =>
      void run(`test-card-${material}`, async (engine, project) => ({
        files: await engine.testCardFiles(project, material),
      })),
    cancel: () => running.current?.abort(),
  };
}
