import { Eraser, FolderOpen, Ruler } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { foreignShots, cannonFingerprint } from '../../../../cad/kits/war-of-the-roses/cannon/drive/basis.ts';
import { houseName, LONGEST_SHOT_TEXT, recordOf } from '../../../../cad/kits/war-of-the-roses/cannon/drive/records.ts';
import { continuesTable, inWindowUnits, storableText } from '../../../../cad/kits/war-of-the-roses/aiming/shot-text.ts';
import type { Cannon } from '../../../../cad/kits/war-of-the-roses/aiming/cannon-of.ts';
import { InputError } from '../../../../cad/base/input-error.ts';
import { Button } from '../../../components/Button.tsx';
import { Callout } from '../../../components/Callout.tsx';
import { Card } from '../../../components/Card.tsx';
import { EmptyState } from '../../../components/EmptyState.tsx';
import { FindingsList } from '../../../components/FindingsList.tsx';
import { host } from '../../../store/host.ts';
import { notifyError } from '../../../store/notices.ts';
import { changeValues, currentProject, endGesture, useProject, useUnits } from '../../../store/project.ts';
import { BuiltCard } from './BuiltCard.tsx';
import { askCalculator, useCalculation } from './calculator.ts';
import { FitCard } from './FitCard.tsx';
import { setCannonView, useCannon, useCannonView } from './state.ts';
import { ShotColumns } from './ShotColumns.tsx';

const EXAMPLES = {
  gauge: 'Draw (mm), Elevation, Range (mm)\n3.5, 10, 160\n5, 25, 390\n7, 10, 18 1/2 in',
  notch: 'Notch, Elevation, Range (mm)\n1, 10, 160\n2, 25, 390\n3, 10, 18 1/2 in',
};

/** A table that is begun afresh is from the cannon as it is now. One that is added to keeps its cannon. */
function keepShots({ setup, house }: Cannon, text: string, isNew: boolean, gesture?: string): void {
  const { testShots, shotsFor } = recordOf(house);
  changeValues({ [testShots.key]: text, ...(isNew && { [shotsFor.key]: cannonFingerprint(setup) }) }, gesture);
}

function typeShots(cannon: Cannon, before: string, typed: string): void {
  const text = inWindowUnits(typed, before, currentProject().units);
  if (text.length <= LONGEST_SHOT_TEXT)
    keepShots(cannon, storableText(text), !continuesTable(text, before), 'test shots');
  else notifyError(new InputError(`That is over ${LONGEST_SHOT_TEXT} characters. Paste only the rows of shots.`));
}

async function openShots(cannon: Cannon, before: string): Promise<void> {
  const file = await host.pickFile('table');
  if (!file) return;
  const text = await askCalculator((calculator) => calculator.shotTextOf(file.bytes, currentProject().units));
  keepShots(cannon, text, !continuesTable(text, before));
}

/** A text box with its lines numbered, since findings name them. */
function ShotEditor({ text }: { readonly text: string }): ReactNode {
  const cannon = useCannon();
  const [scrolled, setScrolled] = useState(0);
  const lines = Array.from({ length: text.split('\n').length }, (_, index) => index + 1);
  return (
    <div className="cannon-editor">
      <pre aria-hidden style={{ translate: `0 ${-scrolled}px` }}>
        {lines.join('\n')}
      </pre>
      <textarea
        aria-label="Test shots"
        wrap="off"
        spellCheck={false}
        placeholder={EXAMPLES[cannon.setup.geometry.drawnBy ?? 'gauge']}
        value={text}
        onChange={(event) => typeShots(cannon, text, event.currentTarget.value)}
        onBlur={endGesture}
        onScroll={(event) => setScrolled(event.currentTarget.scrollTop)}
      />
    </div>
  );
}

export function CalibratePanel(): ReactNode {
  const cannon = useCannon();
  const { setup, get, house, lapse } = cannon;
  const { testShots } = recordOf(house);
  const units = useUnits();
  const stored = useProject((state) => state.project.values[testShots.key]);
  const text = typeof stored === 'string' ? stored : '';
  const keepOutliers = useCannonView((state) => state.keepOutliers);
  const fit = useCalculation(
    useCallback(
      async (calculator) =>
        text.trim() === '' ? undefined : calculator.calibrate(setup, text, { keepOutliers, units, house }),
      [setup, text, keepOutliers, units, house],
    ),
  );
  const foreign = text.trim() === '' ? undefined : foreignShots(setup, get, house);
  const isLatched = setup.geometry.drawnBy === 'notch';
  const open = (
    <Button size="small" icon={FolderOpen} onClick={() => void openShots(cannon, text).catch(notifyError)}>
      Open a table…
    </Button>
  );
  return (
    <div className="cannon-panel cannon-calibrate" aria-busy={!fit.fresh}>
      <BuiltCard />
      <Card title={house ? `${houseName(get, house)}’s shots` : 'Your shots'} actions={open} className="cannon-fill">
        <p className="muted small">
          One to a line: {isLatched ? 'notch' : 'draw'}, elevation and range. Type them, or paste them from a
          spreadsheet.
          {isLatched && ' Begin with the line “Notch, Elevation, Range”.'}
          {!house && ' No two cannons shoot alike: choose a house above to calibrate each by itself.'}
        </p>
        <ShotEditor text={text} />
        {text.trim() !== '' && <ShotColumns text={text} onChange={(mapped) => keepShots(cannon, mapped, false)} />}
        <label className="row">
          <input
            type="checkbox"
            checked={keepOutliers}
            onChange={(event) => setCannonView({ keepOutliers: event.currentTarget.checked })}
          />
          Keep outliers in the fit
        </label>
      </Card>
      {foreign ? (
        <Card title="Whose shots are these?" className="cannon-fill">
          <FindingsList findings={[foreign]} />
          <div>
            <Button icon={Eraser} onClick={() => keepShots(cannon, '', true)}>
              Begin a new table
            </Button>
          </div>
        </Card>
      ) : fit.value ? (
        <FitCard fit={fit.value} fresh={fit.fresh} lapse={lapse} />
      ) : (
        <Card className="cannon-fill">
          {lapse && <FindingsList findings={[lapse]} />}
          {fit.failure !== undefined && <Callout tone="warning">{fit.failure}</Callout>}
          <EmptyState icon={Ruler} title="Measure a dozen shots">
            <ol className="cannon-steps">
              <li>Print the ruler strip and the record sheet from the exported guide.</li>
              <li>
                Fire the shots that the sheet lists over the empty board. Lay a spare sheet where long shots land.
              </li>
              <li>
                Read the strip where each ball first lands. With a tape, measure from under the ball as it sits in the
                undrawn barrel.
              </li>
            </ol>
          </EmptyState>
        </Card>
      )}
    </div>
  );
}
