import { Download, RotateCcw, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatDuration, plural } from '../../../cad/base/units/format.ts';
import type { SheetJob } from '../../../cad/model/design/job.ts';
import type { Evaluation } from '../../../cad/project/evaluation.ts';
import { startAgain } from '../../actions/build.ts';
import { attempt } from '../../actions/commands.ts';
import { Button, IconButton } from '../../components/Button.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { ExportOutcome, ExportProgress } from '../../dialogs/ExportStatus.tsx';
import { useExport, type Exporter } from '../../dialogs/use-export.ts';
import { useEvaluation } from '../../store/evaluation.ts';
import { useObstacleCount } from '../../workbench/Obstacles.tsx';
import { FailedDialog } from './FailedDialog.tsx';
import './Checklist.css';

function describeProgress({ layout: { sheets }, time }: Evaluation): string {
  const cut = sheets.filter((sheet) => sheet.cut).length;
  if (cut === sheets.length) return 'Every sheet is cut';
  return `${cut} of ${plural(sheets.length, 'sheet')} cut · ${formatDuration(time.left)} left`;
}

interface ExportingProps {
  readonly job: SheetJob;
  readonly exporter: Exporter;
  readonly onClose: () => void;
}

function Exporting({ job, exporter: { state, working, cancel }, onClose }: ExportingProps): ReactNode {
  const close = (): void => {
    cancel();
    onClose();
  };
  const isRerun = job.only ?? job.from ?? job.extraPass;
  const done = (
    <Button variant={working ? 'plain' : 'primary'} data-autofocus disabled={state.stage === 'writing'} onClick={close}>
      {working ? 'Cancel' : 'Done'}
    </Button>
  );
  if (state.stage === 'ready' && state.failure === undefined) return null;
  return (
    <Dialog title={`Export sheet ${job.number}`} onClose={close} actions={done}>
      {working ? <ExportProgress state={state} /> : <ExportOutcome state={state} />}
      {isRerun && <p className="muted">Leave the sheet exactly where it lies, and run this from the same origin.</p>}
    </Dialog>
  );
}

interface ChecklistProps {
  /** Of the sheet on show. */
  readonly number: number;
  readonly onShow: (number: number) => void;
}

/** How far the job has got, and what can be done with one sheet of it. */
export function Checklist({ number, onShow }: ChecklistProps): ReactNode {
  const evaluation = useEvaluation();
  const isBlocked = useObstacleCount() > 0 || !evaluation.canExport;
  const exporter = useExport();
  const [failed, setFailed] = useState<number>();
  const [job, setJob] = useState<SheetJob>();
  const { sheets = [], steps = [] } = evaluation.project.build ?? {};
  const start = (next: SheetJob): void => {
    setJob(next);
    exporter.start(next);
  };
  const closeFailed = (added?: number): void => {
    setFailed(undefined);
    if (added !== undefined) onShow(added);
  };
  const closeExport = (): void => {
    setJob(undefined);
    // After a failure, the pieces that were chosen are still wanted.
    if (exporter.state.stage === 'done') setFailed(undefined);
  };
  return (
    <section className="sheets-checklist row" aria-label="Progress">
      <strong className="grow digits">{describeProgress(evaluation)}</strong>
      <Button size="small" icon={TriangleAlert} disabled={isBlocked} onClick={() => setFailed(number)}>
        Some pieces failed
      </Button>
      <Button size="small" icon={Download} disabled={isBlocked} onClick={() => start({ kind: 'sheet', number })}>
        Export this sheet
      </Button>
      {sheets.length + steps.length > 0 && (
        <IconButton size="small" icon={RotateCcw} label="Start again" onClick={() => attempt(startAgain)} />
      )}
      {failed !== undefined && <FailedDialog number={failed} onExport={start} onClose={closeFailed} />}
      {job && <Exporting job={job} exporter={exporter} onClose={closeExport} />}
    </section>
  );
}
