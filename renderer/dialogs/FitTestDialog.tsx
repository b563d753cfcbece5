import { ArrowRight, Download } from 'lucide-react';
import { useCallback, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import type { FitQuestions } from '../../cad/studies/apply-fit-test.ts';
import { materialKey } from '../../cad/model/materials/material.ts';
import type { Evaluation } from '../../cad/project/evaluation.ts';
import type { Job } from '../../cad/model/design/job.ts';
import { showValue } from '../../cad/base/params/show.ts';
import type { Changes, Field } from '../../cad/base/params/types.ts';
import { formatDuration } from '../../cad/base/units/format.ts';
import { PROFILE_KEY } from '../../cad/model/machines/identity.ts';
import { hasLaser } from '../../cad/studies/workshop/workshop.ts';
import { Button } from '../components/Button.tsx';
import { Callout } from '../components/Callout.tsx';
import { DataTable } from '../components/DataTable.tsx';
import { Dialog } from '../components/Dialog.tsx';
import { Segmented } from '../components/Tabs.tsx';
import { ParamField } from '../form/ParamField.tsx';
import { fullLabel, withLabels } from '../form/sections.ts';
import { focusRefusedBox } from '../form/use-typing.ts';
import { closeDialog } from '../store/dialogs.ts';
import { notify } from '../store/notices.ts';
import { changeValues, useUnits } from '../store/project.ts';
import { useWorkshop } from '../store/workshop.ts';
import { useObstacleCount } from '../workbench/Obstacles.tsx';
import type { JobSummary } from '../worker/engine.worker.ts';
import { useAnswer, type Question } from '../worker/use-answer.ts';
import { ExportBlockers, ExportOutcome, ExportProgress } from './ExportStatus.tsx';
import { answersOf, FitAnswersForm, type FitDraft } from './FitAnswersForm.tsx';
import { JobPreview } from './JobPreview.tsx';
import { UntestedNote } from './UntestedNote.tsx';
import { useExport } from './use-export.ts';
import { WhichCoupon } from './WhichCoupon.tsx';
import './fit-test.css';

const COUPON: Job = { kind: 'fit-test' };

const STAGES = [
  { id: 'cut', label: '1. Cut the coupon' },
  { id: 'enter', label: '2. Enter what you found' },
] as const;

const CHANGE_COLUMNS = ['This will change', { label: 'From', numeric: true }, { label: 'To', numeric: true }];

function ChangesTable({
  changes,
  fields,
}: {
  readonly changes: Changes;
  readonly fields: readonly Field[];
}): ReactNode {
  const units = useUnits();
  const rows = fields
    .filter(({ key, value }) => key in changes && changes[key] !== value)
    .map((field) => [
      fullLabel(field),
      showValue(field, field.value, units),
      <strong key="to">{showValue(field, changes[field.key] ?? null, units)}</strong>,
    ]);
  if (rows.length === 0) return <p className="muted">The kit already has these kerfs and fits.</p>;
  return <DataTable label="Changes" columns={CHANGE_COLUMNS} rows={rows} />;
}

function CouponSetup({ coupon }: { readonly coupon: JobSummary }): ReactNode {
  return (
    <>
      <p>
        A small coupon tries this kit’s own joints in five numbered steps. It takes about{' '}
        <strong>{formatDuration(coupon.time.total)}</strong>. Cut it from scraps of your real sheets, with the laser
        settings that you will use for the kit.
      </p>
      <div className="dialog-columns">
        <div className="stack">
          <JobPreview job={coupon} />
          <p className="muted small">Scraps of these sizes are enough.</p>
        </div>
        <div>
          <h3 className="eyebrow">First, the measured thickness</h3>
          {[...coupon.materials.values()].map((material) => (
            <ParamField key={material.id} paramKey={materialKey(material, 'thickness')} />
          ))}
          <h3 className="eyebrow fit-heading">Laser</h3>
          <ParamField paramKey={PROFILE_KEY} />
        </div>
      </div>
    </>
  );
}

export function FitTestDialog({ evaluation }: { readonly evaluation: Evaluation }): ReactNode {
  const { project, fields } = evaluation;
  const exporter = useExport();
  const obstacles = useObstacleCount();
  const [stage, setStage] = useState<'cut' | 'enter'>('cut');
  const [draft, setDraft] = useState<FitDraft>({ steps: {}, gauges: {} });
  const [isNewCoupon, setNewCoupon] = useState(false);
  const answers = useMemo(() => answersOf(draft), [draft]);
  const isOurs = useWorkshop((workshop) => hasLaser(workshop, project.values));
  const plan = useAnswer(
    useCallback<Question<[JobSummary, FitQuestions, Changes]>>(
      (engine) =>
        Promise.all([engine.summarise(project, COUPON), engine.fitQuestions(project), engine.couponRecords(project)]),
      [project],
    ),
  );
  const result = useAnswer(
    useCallback<Question<Changes>>(
      async (engine) =>
        answers ? engine.fitTestChanges(project, { ...answers, coupon: isNewCoupon ? 'new' : 'last' }) : {},
      [project, answers, isNewCoupon],
    ),
  );
  const [coupon, questions, records] = plan.value ?? [];
  const changes = result.value ?? {};
  const hasChanges = Object.keys(changes).length > 0;
  const exported = exporter.state.stage === 'done';
  const failure = plan.failure ?? (stage === 'enter' ? result.failure : undefined);
  // What the coupon was drawn with is recorded once it has really been written.
  const drawn = useRef<Changes>(undefined);
  useEffect(() => {
    if (exported && drawn.current) changeValues(drawn.current);
  }, [exported]);
  const exportCoupon = (): void => {
    drawn.current = records;
    exporter.start(COUPON);
  };

  const apply = (): void => {
    if (focusRefusedBox()) return;
    changeValues(changes);
    closeDialog();
    notify(`The whole kit now follows the fit test${isOurs ? ', and so will your next project on this laser' : ''}.`);
  };
  const cutActions = (
    <>
      {exporter.working && <ExportProgress state={exporter.state} />}
      {exporter.working && <Button onClick={exporter.cancel}>Cancel</Button>}
      <Button
        variant={exported ? 'plain' : 'primary'}
        icon={Download}
        disabled={!coupon?.canExport || !plan.fresh || obstacles > 0 || exporter.working}
        onClick={exportCoupon}
      >
        Export the coupon
      </Button>
      <Button
        variant={exported ? 'primary' : 'plain'}
        icon={ArrowRight}
        disabled={exporter.working}
        onClick={() => setStage('enter')}
      >
        I have cut it
      </Button>
    </>
  );
  const enterActions = (
    <>
      <p className="grow muted small" role="status">
        {answers
          ? `These results are for ${evaluation.machine.name}.`
          : 'Give both measurements of a gauge, or neither.'}
      </p>
      <Button variant="primary" disabled={!hasChanges || !result.fresh} onClick={apply}>
        Update the kit
      </Button>
    </>
  );
  return (
    <Dialog title="Fit test" wide onClose={closeDialog} actions={stage === 'cut' ? cutActions : enterActions}>
      <Segmented label="Stage" items={STAGES} value={stage} onChange={setStage} />
      {stage === 'cut' && coupon && coupon.layout.sheets.length > 0 && <CouponSetup coupon={coupon} />}
      {stage === 'cut' && coupon && <UntestedNote machine={evaluation.machine} materials={coupon.materials} />}
      {stage === 'cut' && <ExportOutcome state={exporter.state} />}
      {stage === 'enter' && questions && (
        <WhichCoupon project={project} last={questions.lastCoupon} isNew={isNewCoupon} onChange={setNewCoupon} />
      )}
      {stage === 'enter' && questions && questions.rows.length > 0 && (
        <FitAnswersForm questions={questions} draft={draft} onChange={setDraft} />
      )}
      {stage === 'enter' && hasChanges && <ChangesTable changes={changes} fields={fields} />}
      {failure !== undefined && <Callout tone="error">{withLabels(failure, fields)}</Callout>}
      <ExportBlockers findings={coupon?.findings} />
    </Dialog>
  );
}
