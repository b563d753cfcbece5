import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { messageOf } from '../../../cad/base/input-error.ts';
import { plural } from '../../../cad/base/units/format.ts';
import type { Offcut, SheetJob } from '../../../cad/model/design/job.ts';
import { reviseBuild } from '../../actions/build.ts';
import { Button } from '../../components/Button.tsx';
import { Callout } from '../../components/Callout.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { OffcutSelect } from '../../components/OffcutSelect.tsx';
import { useEvaluation } from '../../store/evaluation.ts';
import { notify } from '../../store/notices.ts';
import { currentProject } from '../../store/project.ts';
import type { FailedSheet } from '../../worker/build.ts';
import { useAnswer, type Question } from '../../worker/use-answer.ts';
import { SheetCanvas } from './SheetCanvas.tsx';

const CURES = [
  ['pass', 'One more pass', 'They are nearly through. With no piece chosen, the whole sheet gets one.'],
  ['only', 'These pieces alone', 'They are marked and cut again, in full.'],
  ['from', 'From the first of them on', 'The laser stopped while it was cutting the outlines.'],
  ['recut', 'On another piece', 'They are spoilt, or the sheet has moved. It is ticked off without them.'],
] as const;

type Cure = (typeof CURES)[number][0];

function jobFor(cure: Cure, number: number, pieces: readonly string[]): SheetJob {
  if (cure === 'from') return { kind: 'sheet', number, from: pieces };
  return { kind: 'sheet', number, only: pieces.length > 0 ? pieces : undefined, extraPass: cure === 'pass' };
}

interface FailedDialogProps {
  readonly number: number;
  readonly onExport: (job: SheetJob) => void;
  /** With the number of the sheet that was added for a re-cut, if one was. */
  readonly onClose: (added?: number) => void;
}

/** Shows the sheet as it was exported, since that is what lies in the laser. */
export function FailedDialog({ number, onExport, onClose }: FailedDialogProps): ReactNode {
  const { design } = useEvaluation();
  const [project] = useState(currentProject);
  const [chosen, setChosen] = useState<readonly string[]>([]);
  const [cure, setCure] = useState<Cure>('pass');
  const [offcut, setOffcut] = useState<Offcut>();
  const [refusal, setRefusal] = useState<string>();
  const [isAdding, setAdding] = useState(false);
  const { value, failure = refusal } = useAnswer(
    useCallback<Question<FailedSheet>>((engine) => engine.failedSheet(project, number), [project, number]),
  );
  const labels = useMemo(() => new Map(design.parts.map(({ name, label }) => [name, label])), [design.parts]);
  const front = value?.picture.passes.find(({ key }) => key === 'front');
  const toggle = (piece: string): void =>
    setChosen(chosen.includes(piece) ? chosen.filter((other) => other !== piece) : [...chosen, piece]);

  const recut = async (): Promise<void> => {
    setAdding(true);
    try {
      await reviseBuild((now) => (engine) => engine.markFailed(now, number, chosen, offcut));
      const added = currentProject().build?.sheets.at(-1)?.number;
      notify(`Sheet ${number} is ticked off, and sheet ${added} has what is to be cut again.`);
      onClose(added);
    } catch (error) {
      setRefusal(messageOf(error));
      setAdding(false);
    }
  };
  const actions = (
    <>
      <p className="grow muted" role="status">
        {chosen.length > 0 ? `${plural(chosen.length, 'piece')} chosen` : 'Click the pieces that did not come out.'}
      </p>
      <Button onClick={() => onClose()}>Cancel</Button>
      <Button
        variant="primary"
        disabled={!value || isAdding || (chosen.length === 0 && cure !== 'pass')}
        onClick={() => (cure === 'recut' ? void recut() : onExport(jobFor(cure, number, chosen)))}
      >
        {cure === 'recut' ? 'Add a sheet for them' : 'Export files'}
      </Button>
    </>
  );
  return (
    <Dialog
      title={`Pieces that failed on sheet ${number}`}
      className="sheets-failed"
      holdsWork={chosen.length > 0}
      onClose={onClose}
      actions={actions}
    >
      {failure !== undefined && <Callout tone="error">{failure}</Callout>}
      <div className="sheets-failed-columns">
        <div className="sheets-canvas">
          {value && front && <SheetCanvas picture={value.picture} pass={front} failed={chosen} onPiece={toggle} />}
        </div>
        <div className="stack">
          <p>Do not move the sheet. The first three run where it lies, from the same origin.</p>
          <fieldset className="sheets-cures" aria-label="What to do">
            {CURES.map(([id, label, when]) => (
              <label key={id}>
                <input type="radio" name="cure" checked={cure === id} onChange={() => setCure(id)} />
                <strong>{label}</strong>
                <span className="muted small">{when}</span>
              </label>
            ))}
          </fieldset>
          {cure === 'recut' && <OffcutSelect offcuts={value?.offcuts ?? []} value={offcut} onChange={setOffcut} />}
          <details>
            <summary className="muted small">Choose the pieces from a list</summary>
            <div className="sheets-failed-list">
              {value?.picture.pieces
                .filter(({ isDiscarded }) => !isDiscarded)
                .map(({ name, part }) => (
                  <label key={name} className="row small">
                    <input type="checkbox" checked={chosen.includes(name)} onChange={() => toggle(name)} />
                    {labels.get(part) ?? part} {name.slice(part.length)}
                  </label>
                ))}
            </div>
          </details>
        </div>
      </div>
    </Dialog>
  );
}
