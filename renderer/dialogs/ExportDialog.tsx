import { Download } from 'lucide-react';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { listInWords } from '../../cad/base/text/words.ts';
import type { Evaluation } from '../../cad/project/evaluation.ts';
import type { Job } from '../../cad/model/design/job.ts';
import { formatDuration, formatSize, plural } from '../../cad/base/units/format.ts';
import { defaultFormats, type Format } from '../../exports/types.ts';
import { PROFILE_KEY } from '../../cad/model/machines/identity.ts';
import { Button } from '../components/Button.tsx';
import { Callout } from '../components/Callout.tsx';
import { Dialog } from '../components/Dialog.tsx';
import { Segmented } from '../components/Tabs.tsx';
import { ParamField } from '../form/ParamField.tsx';
import { focusRefusedBox } from '../form/use-typing.ts';
import { closeDialog } from '../store/dialogs.ts';
import { useEvaluations } from '../store/evaluation.ts';
import { useUnits } from '../store/project.ts';
import { useSelection } from '../store/selection.ts';
import { useObstacleCount } from '../workbench/Obstacles.tsx';
import type { JobSummary } from '../worker/engine.worker.ts';
import { useAnswer, type Question } from '../worker/use-answer.ts';
import { ExportBlockers, ExportOutcome, ExportProgress } from './ExportStatus.tsx';
import { KeepOffcuts } from './KeepOffcuts.tsx';
import { FormatChooser } from './FormatChooser.tsx';
import { JobPreview } from './JobPreview.tsx';
import { RecutChooser, recutJob, type Recut } from './RecutChooser.tsx';
import { TickOffNote } from './TickOffNote.tsx';
import { UntestedNote } from './UntestedNote.tsx';
import { useExport } from './use-export.ts';

const WHOLE_KIT: Job = { kind: 'kit' };

const SCOPES = [
  { id: 'kit', label: 'The whole kit' },
  { id: 'recut', label: 'Re-cut some parts' },
] as const;

/** The commonest cause of a kit that does not fit. */
function UnmeasuredNote({ evaluation }: { readonly evaluation: Evaluation }): ReactNode {
  const nominal = [...evaluation.materials.values()].filter((sheet) => sheet.thickness === sheet.nominalThickness);
  if (nominal.length === 0) return null;
  const names = listInWords(nominal.map(({ name }) => name));
  return (
    <Callout tone="warning">
      <p className="small">
        The thickness is still the nominal one for {names}. Real sheets are rarely that: measure yours before you cut.
      </p>
    </Callout>
  );
}

function describeTotals({ layout: { sheets }, time }: JobSummary): string {
  const waiting = sheets.filter(({ cut }) => !cut).length;
  if (waiting === 0 && sheets.length > 0) return 'Every sheet is cut. For another copy, choose Start again in Sheets.';
  return `${plural(waiting, 'sheet')}${waiting < sheets.length ? ' still to cut' : ''}, about ${formatDuration(time.left)} on the laser`;
}

function firstRecut({ design }: Evaluation): Recut {
  const part = design.parts.find(({ name, kind }) => kind === 'flat' && name === useSelection.getState().part);
  return { counts: part ? { [part.name]: 1 } : {} };
}

export function ExportDialog({ evaluation }: { readonly evaluation: Evaluation }): ReactNode {
  const units = useUnits();
  const busy = useEvaluations((state) => state.busy);
  const obstacles = useObstacleCount();
  const exporter = useExport();
  const [scope, setScope] = useState<'kit' | 'recut'>('kit');
  const [untouched] = useState(() => firstRecut(evaluation));
  const [recut, setRecut] = useState(untouched);
  const [unticked, setUnticked] = useState<readonly Format[]>([]);
  const formats = defaultFormats(evaluation.machine).filter((format) => !unticked.includes(format));
  const job = useMemo(() => (scope === 'kit' ? WHOLE_KIT : recutJob(recut)), [scope, recut]);
  const question = useCallback<Question<JobSummary | undefined>>(
    async (engine) =>
      typeof job === 'string' || job === WHOLE_KIT ? undefined : engine.summarise(evaluation.project, job),
    [evaluation.project, job],
  );
  const answer = useAnswer(question);
  const summary = job === WHOLE_KIT ? evaluation : answer.value;

  if (exporter.state.stage === 'done') {
    const done = (
      <Button variant="primary" data-autofocus onClick={closeDialog}>
        Done
      </Button>
    );
    return (
      <Dialog key="done" title="Exported" onClose={closeDialog} actions={done}>
        <ExportOutcome state={exporter.state} />
        <p className="muted">
          {formats.includes('pdf') && 'Take guide.pdf to the laser: it has a card for each sheet. '}
          {formats.includes('gcode')
            ? 'Run each sheet’s frame file first: it goes round the job with the beam off.'
            : 'In the laser’s software, check that each sheet arrives at the size in its file name.'}
        </p>
        {job === WHOLE_KIT ? <TickOffNote /> : typeof job !== 'string' && <KeepOffcuts job={job} />}
      </Dialog>
    );
  }

  const lacking = typeof job === 'string' ? job : formats.length === 0 ? 'Tick at least one format.' : undefined;
  const ready = lacking === undefined && obstacles === 0 && summary?.canExport === true;
  const start = (): void => {
    if (focusRefusedBox() || typeof job === 'string') return;
    exporter.start(job, formats);
  };
  const totals = summary && describeTotals(summary);
  const actions = (
    <>
      {exporter.working ? (
        <ExportProgress state={exporter.state} />
      ) : (
        <p className="grow muted" role="status">
          {lacking ?? (ready ? totals : !busy && answer.fresh && 'Put right the errors above to export.')}
        </p>
      )}
      <Button disabled={exporter.state.stage === 'writing'} onClick={exporter.working ? exporter.cancel : closeDialog}>
        Cancel
      </Button>
      <Button variant="primary" icon={Download} data-autofocus disabled={!ready || exporter.working} onClick={start}>
        Export files
      </Button>
    </>
  );
  return (
    <Dialog
      title="Export"
      wide
      holdsWork={recut !== untouched || exporter.working}
      onClose={closeDialog}
      actions={actions}
    >
      <ExportOutcome state={exporter.state} />
      <fieldset className="dialog-columns" disabled={exporter.working}>
        <div className="stack">
          <Segmented label="What to cut" items={SCOPES} value={scope} onChange={setScope} />
          {scope === 'recut' && <RecutChooser evaluation={evaluation} recut={recut} onChange={setRecut} />}
          {scope === 'kit' && <JobPreview job={evaluation} />}
        </div>
        <div className="stack">
          <div>
            <h3 className="eyebrow">Laser</h3>
            <ParamField paramKey={PROFILE_KEY} />
            <p className="muted small">Its bed is {formatSize(evaluation.machine.bed, units)}.</p>
          </div>
          <FormatChooser evaluation={evaluation} unticked={unticked} onChange={setUnticked} />
          {scope === 'kit' && <UnmeasuredNote evaluation={evaluation} />}
          {scope === 'recut' && summary && <JobPreview job={summary} />}
        </div>
      </fieldset>
      <UntestedNote machine={evaluation.machine} materials={(summary ?? evaluation).materials} />
      {answer.failure !== undefined && <Callout tone="error">{answer.failure}</Callout>}
      <ExportBlockers findings={summary?.findings} />
    </Dialog>
  );
}
