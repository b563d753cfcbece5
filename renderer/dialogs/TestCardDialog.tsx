import { Download } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import type { Changes } from '../../cad/base/params/types.ts';
import { formatSize } from '../../cad/base/units/format.ts';
import { describeSetting } from '../../cad/model/machines/settings.ts';
import { materialKey } from '../../cad/model/materials/material.ts';
import { settingOf, type ShopMaterial } from '../../cad/model/materials/shop-material.ts';
import type { Evaluation } from '../../cad/project/evaluation.ts';
import type { TestCard } from '../../cad/shop/test-card/card.ts';
import type { TestCardAnswers } from '../../cad/studies/test-card.ts';
import { hasLaser, hasMaterial } from '../../cad/studies/workshop/workshop.ts';
import { Button } from '../components/Button.tsx';
import { Callout } from '../components/Callout.tsx';
import { Dialog } from '../components/Dialog.tsx';
import { ParamField } from '../form/ParamField.tsx';
import { focusRefusedBox } from '../form/use-typing.ts';
import { closeDialog } from '../store/dialogs.ts';
import { notify } from '../store/notices.ts';
import { changeValues, useUnits } from '../store/project.ts';
import { mayDiscard } from '../store/shown-dialogs.ts';
import { currentWorkshop } from '../store/workshop.ts';
import { useAnswer, type Question } from '../worker/use-answer.ts';
import { ExportOutcome } from './ExportStatus.tsx';
import { TestCardGrid } from './TestCardGrid.tsx';
import { useExport } from './use-export.ts';
import './fit-test.css';
import './test-card.css';

interface MaterialTestProps {
  readonly evaluation: Evaluation;
  readonly material: ShopMaterial;
  readonly onChoose: (id: string) => void;
}

function MaterialTest({ evaluation, material, onChoose }: MaterialTestProps): ReactNode {
  const { project, machine, materials } = evaluation;
  const { id, name } = material;
  const units = useUnits();
  const exporter = useExport();
  const [answers, setAnswers] = useState<TestCardAnswers>({});
  const plan = useAnswer(useCallback<Question<TestCard>>((engine) => engine.testCardOf(project, id), [project, id]));
  const result = useAnswer(
    useCallback<Question<Changes>>((engine) => engine.testCardChanges(project, id, answers), [project, id, answers]),
  );
  const card = plan.value?.material.id === id ? plan.value : undefined;
  const changes = result.value ?? {};
  const chosen = card?.squares.flat().find((square) => square.name === answers.square);

  const holdsWork = Object.keys(answers).length > 0;
  const choose = async (other: string): Promise<void> => {
    if (holdsWork && !(await mayDiscard('Test card'))) return;
    setAnswers({});
    onChoose(other);
  };
  const apply = (): void => {
    if (focusRefusedBox()) return;
    changeValues(changes);
    closeDialog();
    const isOurs = hasLaser(currentWorkshop(), project.values) && hasMaterial(currentWorkshop(), project.values, id);
    notify(`These settings are ${isOurs ? 'remembered' : 'used in this project'} for ${name} on this machine.`);
  };
  const actions = (
    <>
      <p className="grow muted small" role="status">
        {chosen
          ? `${chosen.name} is ${describeSetting(chosen, machine)}.`
          : `The cut is now ${describeSetting(settingOf(material, 'cutOuter'), machine)}: ${material.cutTested ? 'tested' : 'untested'}.`}
      </p>
      <Button variant="primary" disabled={Object.keys(changes).length === 0 || !result.fresh} onClick={apply}>
        Use these settings
      </Button>
    </>
  );
  return (
    <Dialog title="Test card" wide holdsWork={holdsWork} onClose={closeDialog} actions={actions}>
      <div className="dialog-columns test-card-columns">
        <div className="stack">
          <h3 className="eyebrow">1. Cut the card</h3>
          <select aria-label="Material" value={id} onChange={(event) => void choose(event.currentTarget.value)}>
            {[...materials.values()].map((each) => (
              <option key={each.id} value={each.id}>
                {each.name}
                {each.cutTested ? ' (tested)' : ''}
              </option>
            ))}
          </select>
          <div>
            <p className="muted small">Its measured thickness sets where the card begins.</p>
            <ParamField paramKey={materialKey(material, 'thickness')} slider={false} />
          </div>
          <p>
            Focus the laser on a scrap{card && ` of ${formatSize(card.size, units)} or more`}. Each square burns more
            than the last: stay with the machine, and stop it if one flames or chars.
          </p>
          <Button
            icon={Download}
            disabled={!card || exporter.working}
            onClick={() => !focusRefusedBox() && exporter.startTestCard(id)}
          >
            Export the card
          </Button>
        </div>
        <div className="stack">
          <h3 className="eyebrow">2. Choose the best square</h3>
          {card && <TestCardGrid card={card} answers={answers} onChange={setAnswers} />}
          <p className="muted small">
            The best cut drops out by itself and is the least charred. If none drops out, raise the material’s cutting
            passes and export a new card. Choosing the marks is optional.
          </p>
        </div>
      </div>
      <ExportOutcome state={exporter.state} />
      {plan.failure !== undefined && <Callout tone="error">{plan.failure}</Callout>}
    </Dialog>
  );
}

export function TestCardDialog({ evaluation }: { readonly evaluation: Evaluation }): ReactNode {
  const all = [...evaluation.materials.values()];
  const [id, setId] = useState(() => all.find(({ cutTested }) => !cutTested)?.id);
  const material = all.find((each) => each.id === id) ?? all[0];
  if (material) return <MaterialTest evaluation={evaluation} material={material} onChoose={setId} />;
  return (
    <Dialog title="Test card" onClose={closeDialog}>
      <p>No part of this design is cut from a sheet, so there is nothing to test.</p>
    </Dialog>
  );
}
