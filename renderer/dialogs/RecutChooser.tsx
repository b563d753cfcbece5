import { useCallback, type ReactNode } from 'react';
import type { Size } from '../../cad/base/geometry/types.ts';
import { LIMITS } from '../../cad/base/limits.ts';
import type { Evaluation } from '../../cad/project/evaluation.ts';
import type { Job, Offcut } from '../../cad/model/design/job.ts';
import { SHEET_SIDE } from '../../cad/base/params/validate.ts';
import { OffcutSelect } from '../components/OffcutSelect.tsx';
import { PartThumbnail } from '../components/PartThumbnail.tsx';
import { QuantityInput } from '../form/QuantityInput.tsx';
import { useAnswer, type Question } from '../worker/use-answer.ts';

export interface Recut extends Partial<Size> {
  /** How many of each chosen part, by name. */
  readonly counts: Readonly<Record<string, number>>;
  /** One from the user's list, in place of a typed size. */
  readonly offcut?: Offcut | undefined;
}

/** The job that the choices make, or what they still lack. */
export function recutJob({ counts, width, height, offcut }: Recut): Job | string {
  const only = Object.entries(counts).map(([part, count]) => ({ part, count }));
  if (only.length === 0) return 'Tick the parts to cut again.';
  if (offcut) return { kind: 'recut', only, offcut };
  if (width !== undefined && height !== undefined) return { kind: 'recut', only, offcut: { width, height } };
  if (width === undefined && height === undefined) return { kind: 'recut', only };
  return 'Give both sides of the offcut, or neither.';
}

function scrollToTicked(list: HTMLUListElement | null): void {
  list?.querySelector(':checked')?.scrollIntoView({ block: 'center' });
}

interface RecutChooserProps {
  readonly evaluation: Evaluation;
  readonly recut: Recut;
  readonly onChange: (recut: Recut) => void;
}

export function RecutChooser({ evaluation, recut, onChange }: RecutChooserProps): ReactNode {
  const { project, materials } = evaluation;
  const { value: offcuts = [] } = useAnswer(
    useCallback<Question<Offcut[]>>(
      (engine) => engine.offcutsToChoose(project, [...materials.keys()]),
      [project, materials],
    ),
  );
  const setCount = (name: string, count?: number): void => {
    const { [name]: _replaced, ...others } = recut.counts;
    onChange({ ...recut, counts: count === undefined ? others : { ...recut.counts, [name]: count } });
  };
  const side = (name: keyof Size): ReactNode => (
    <QuantityInput
      label={`Offcut ${name}`}
      value={recut[name]}
      {...SHEET_SIDE}
      placeholder={name}
      onChange={(value) => onChange({ ...recut, [name]: value })}
      onClear={() => onChange({ ...recut, [name]: undefined })}
    />
  );
  return (
    <>
      <ul ref={scrollToTicked} className="recut-parts plain-list" aria-label="Parts to cut again">
        {evaluation.design.parts
          .filter((part) => part.kind === 'flat')
          .map((part) => (
            <li key={part.name}>
              <label className="row grow">
                <input
                  type="checkbox"
                  checked={part.name in recut.counts}
                  onChange={(event) => setCount(part.name, event.currentTarget.checked ? 1 : undefined)}
                />
                <PartThumbnail part={part} size={20} />
                {part.label}
              </label>
              {part.name in recut.counts && (
                <QuantityInput
                  label={`How many of ${part.label}`}
                  value={recut.counts[part.name]}
                  quantity="count"
                  min={1}
                  max={LIMITS.pieces}
                  onChange={(count) => setCount(part.name, count)}
                />
              )}
            </li>
          ))}
      </ul>
      {offcuts.length > 0 && (
        <OffcutSelect offcuts={offcuts} value={recut.offcut} onChange={(offcut) => onChange({ ...recut, offcut })} />
      )}
      {!recut.offcut && (
        <div className="recut-offcut">
          <span>{offcuts.length > 0 ? 'Or on a scrap of' : 'On an offcut of'}</span>
          {side('width')}
          <span>×</span>
          {side('height')}
        </div>
      )}
    </>
  );
}
