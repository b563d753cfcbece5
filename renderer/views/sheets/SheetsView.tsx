import { Layers } from 'lucide-react';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import type { Evaluation } from '../../../cad/project/evaluation.ts';
import { formatDuration, formatSize, plural } from '../../../cad/base/units/format.ts';
import { mm, wordsOf } from '../../../cad/base/units/phrase.ts';
import type { LengthUnit } from '../../../cad/base/units/units.ts';
import { listInWords } from '../../../cad/base/text/words.ts';
import { gluedAfter } from '../../../cad/shop/record/glue-order.ts';
import { GRAIN_WAYS } from '../../../cad/shop/stock/grain.ts';
import { sheetNumber } from '../../../cad/shop/stock/numbers.ts';
import { orderAdvice } from '../../../cad/shop/toolpaths/advice.ts';
import { Callout } from '../../components/Callout.tsx';
import { EmptyState } from '../../components/EmptyState.tsx';
import { Segmented } from '../../components/Tabs.tsx';
import { describeThickness } from '../../components/thickness.ts';
import { OptimisePanel } from '../../optimise/OptimisePanel.tsx';
import { useEvaluation } from '../../store/evaluation.ts';
import { useUnits } from '../../store/project.ts';
import { useSelectedPart } from '../../store/selection.ts';
import type { SheetPicture } from '../../worker/sheet-picture.ts';
import { useAnswer, type Question } from '../../worker/use-answer.ts';
import { ChangedPieces } from './ChangedPieces.tsx';
import { Checklist } from './Checklist.tsx';
import { PassPlayer } from './PassPlayer.tsx';
import { SheetStrip } from './SheetStrip.tsx';
import './SheetsView.css';

function describeSheet({ layout, materials }: Evaluation, index: number, units: LengthUnit): string {
  const sheet = layout.sheets[index];
  const material = sheet && (sheet.recorded?.material ?? materials.get(sheet.material));
  if (!sheet || !material) return '';
  const kerfs = [...new Set([material.kerf, material.kerfY])];
  const loads = layout.sheets.filter(({ purchase }) => purchase === sheet.purchase).length;
  return [
    describeThickness(material, units),
    kerfs.some((kerf) => kerf > 0) ? `${wordsOf([mm(...kerfs)], units)} kerf applied` : 'no kerf applied',
    plural(sheet.placements.length, 'piece'),
    ...(sheet.discarded?.length ? [`${sheet.discarded.length} of them, in red, not used`] : []),
    ...(sheet.grain ? [`grain from ${GRAIN_WAYS[sheet.grain]}`] : []),
    ...(sheet.whole ? [`load the ${formatSize(sheet.whole, units)} sheet whole`] : []),
    ...(layout.purchases[sheet.purchase]?.owned ? ['your own offcut'] : []),
    ...(loads > 1 ? [`one of ${loads} loads from one sheet`] : []),
  ].join(' · ');
}

function describeTime({ time }: Evaluation, index: number): string {
  const seconds = time.sheets[index];
  return (['cut', 'score', 'engrave', 'travel'] as const)
    .flatMap((kind) => (seconds && seconds[kind] >= 0.5 ? [`${kind} ${formatDuration(seconds[kind])}`] : []))
    .map((phrase) => phrase.replaceAll(' ', '\u00a0'))
    .join(' · ');
}

/** The index of the sheet on show, which is chosen by its number. Selecting a part turns to a sheet that holds it. */
function useShownSheet(): [index: number, show: (number: number) => void] {
  const { sheets } = useEvaluation().layout;
  const selected = useSelectedPart();
  const [choice, setChoice] = useState<{ number: number; selected: string | undefined }>(() => ({
    number: sheets.find(({ cut }) => !cut)?.number ?? 1,
    selected: undefined,
  }));
  const shown = Math.max(
    0,
    sheets.findLastIndex(({ number = 0 }) => number <= choice.number),
  );
  if (choice.selected !== selected) {
    const holding = sheets.filter(({ placements }) => placements.some(({ part }) => part === selected));
    const next = holding.find((sheet) => sheet === sheets[shown]) ?? holding[0];
    setChoice({ number: next?.number ?? choice.number, selected });
  }
  return [shown, (number) => setChoice({ number, selected })];
}

/** What can be glued once this sheet is cut, while the laser does the rest. */
function GluingNote({ number }: { readonly number: number }): ReactNode {
  const { layout, design, project } = useEvaluation();
  const bySheet = useMemo(() => gluedAfter(layout, design), [layout, design]);
  const steps = bySheet.get(number) ?? [];
  const titles = steps.filter(({ id }) => !project.build?.steps.includes(id)).map(({ title }) => `“${title}”`);
  if (titles.length === 0) return null;
  return <p className="muted small">With the sheets up to this one cut, you can do {listInWords(titles)}.</p>;
}

export function SheetsView(): ReactNode {
  const evaluation = useEvaluation();
  const { layout, materials, time } = evaluation;
  const units = useUnits();
  const [shown, show] = useShownSheet();
  const [passKey, setPassKey] = useState('front');
  const question = useCallback<Question<SheetPicture | undefined>>(
    (engine) => engine.sheetPicture(evaluation.project, shown),
    [evaluation.project, shown],
  );
  const { value: picture, failure } = useAnswer(question);
  if (failure !== undefined) throw new Error(failure);

  const sheet = layout.sheets[shown];
  if (!sheet) {
    return (
      <EmptyState icon={Layers} title="There is nothing to cut">
        <p>
          {layout.unplaced.length > 0
            ? 'No part fits a sheet. The findings say why.'
            : 'No part of this design is cut from a sheet.'}
        </p>
      </EmptyState>
    );
  }
  const number = sheetNumber(layout, shown);
  const passes = picture?.passes ?? [];
  const pass = passes.find(({ key }) => key === passKey) ?? passes.find(({ key }) => key === 'front');
  // With several passes, it is among the instructions of the pass that cuts.
  const advice = passes.length > 1 ? undefined : orderAdvice(sheet);
  return (
    <div className="picture-view">
      <div className="sheets-optimise">
        <OptimisePanel />
      </div>
      <div className="sheets-caption">
        <div className="grow">
          <h2>
            Sheet {number} of {sheetNumber(layout, layout.sheets.length - 1)}:{' '}
            {(sheet.recorded?.material ?? materials.get(sheet.material))?.name}
          </h2>
          <p className="muted small">{describeSheet(evaluation, shown, units)}</p>
          <GluingNote number={number} />
        </div>
        <div className="sheets-time">
          <strong>{formatDuration(time.sheets[shown]?.total ?? 0)}</strong>
          <p className="muted small">{describeTime(evaluation, shown)}</p>
        </div>
      </div>
      <div className="sheets-news">
        <ChangedPieces />
        {advice && <Callout tone="note">{advice}</Callout>}
        {picture?.isOutdated && picture.index === shown && (
          <Callout tone="warning">
            This sheet has changed since you exported it. Export it again before you cut it. If you have cut it already,
            tick it off, and it goes back to what you exported.
          </Callout>
        )}
      </div>
      {pass && passes.length > 1 && (
        <div className="sheets-passes">
          <Segmented
            label="Pass"
            items={passes.map(({ key }, index) => ({
              id: key,
              label: `Pass ${index + 1}: ${key.replaceAll('-', ' ')}`,
            }))}
            value={pass.key}
            onChange={setPassKey}
          />
          {pass.instructions !== '' && <Callout tone="note">{pass.instructions}</Callout>}
        </div>
      )}
      {picture && pass ? (
        <PassPlayer key={picture.index} picture={picture} pass={pass} />
      ) : (
        <div className="sheets-canvas" />
      )}
      <Checklist number={number} onShow={show} />
      <SheetStrip shown={shown} onShow={show} />
    </div>
  );
}
