import { Download, FileUp, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { PROFILE_KEY } from '../../../cad/model/machines/identity.ts';
import { materialInKey } from '../../../cad/model/materials/params.ts';
import { withSettings } from '../../../cad/studies/workshop/edits.ts';
import { ownerOf } from '../../../cad/studies/workshop/keys.ts';
import { laserName, valuesOn, withLaser, withoutLaser } from '../../../cad/studies/workshop/workshop.ts';
import { isOwnMaterial } from '../../../cad/model/materials/own.ts';
import type { Changes } from '../../../cad/base/params/types.ts';
import { attempt } from '../../actions/commands.ts';
import { chooseLaser, loadWorkshopFile, saveWorkshopFile } from '../../actions/workshop.ts';
import { Button, IconButton } from '../../components/Button.tsx';
import { Card } from '../../components/Card.tsx';
import { WorkshopEditing } from '../../form/editing.ts';
import { FormSection } from '../../form/FormSection.tsx';
import { sectionsOf } from '../../form/sections.ts';
import { materialsIn } from '../../start/answers.ts';
import { MachineSelect } from '../../start/MachineSelect.tsx';
import { MaterialMenu } from '../../start/MaterialMenu.tsx';
import { ToolChoices } from '../../start/ToolChoices.tsx';
import { ask } from '../../store/dialogs.ts';
import { useEvaluation } from '../../store/evaluation.ts';
import { changeWorkshop, useWorkshop } from '../../store/workshop.ts';
import { MaterialSection } from './MaterialSection.tsx';
import { ProjectCard } from './ProjectCard.tsx';
import { useWorkshopEditing } from './use-workshop-editing.ts';
import './workshop.css';

export function WorkshopView(): ReactNode {
  const workshop = useWorkshop();
  const [shownLaser, showLaser] = useState<string>();
  const laser = shownLaser ?? workshop.laser;
  const inUse = [...useEvaluation().materials.keys()].filter((id) => !isOwnMaterial(id));
  const known = new Set([...workshop.sheets, ...inUse, ...Object.keys(valuesOn(workshop, laser)).map(materialInKey)]);
  const all = materialsIn(workshop.values);
  const materials = all.filter(({ id }) => known.has(id));
  const editing = useWorkshopEditing(
    laser,
    materials.map(({ id }) => id),
  );
  const fields = editing.fields().filter(({ applies }) => applies);
  const [justAdded, setJustAdded] = useState<string>();

  const sections = (owner: 'laser' | 'workshop'): ReactNode =>
    sectionsOf(fields.filter(({ key }) => ownerOf(key) === owner && !materialInKey(key) && key !== PROFILE_KEY))
      .toSorted((a, b) => Number(b.title === 'Laser') - Number(a.title === 'Laser'))
      .map((section) => (
        <FormSection
          key={section.title}
          section={section}
          startsOpen={section.title === 'Laser'}
          unfolded={false}
          badge=""
        />
      ));
  const addSheet = (id: string, values: Changes = {}): void => {
    changeWorkshop((now) => ({ ...withSettings(now, laser, values), sheets: [...now.sheets, id] }));
    setJustAdded(id);
  };
  const forgetLaser = async (): Promise<void> => {
    const text = 'Its settings, kerfs, fits and tested powers will go. Projects keep their own copy.';
    if ((await ask(`Forget ${laserName(laser)}?`, text, ['Cancel', 'Forget'])) !== 'Forget') return;
    changeWorkshop((now) => withoutLaser(now, laser));
    showLaser(undefined);
  };
  const takeLaser = (): void => {
    chooseLaser(laser);
    showLaser(undefined);
  };
  const addMenu = (
    <MaterialMenu
      label="Add a sheet"
      className="start-add"
      materials={all}
      chosen={workshop.sheets}
      onChoose={addSheet}
      onAdded={({ id, values }) => addSheet(id, values)}
    />
  );
  return (
    <div className="page" tabIndex={0}>
      <div className="row">
        <p className="grow muted">What you own and have measured. Every new project starts from it.</p>
        <Button size="small" icon={Download} onClick={() => attempt(saveWorkshopFile)}>
          Save to a file…
        </Button>
        <Button size="small" icon={FileUp} onClick={() => attempt(loadWorkshopFile)}>
          Load a file…
        </Button>
      </div>
      <ProjectCard />
      <WorkshopEditing value={editing}>
        <div className="workshop-columns">
          <Card title="Materials" actions={addMenu}>
            <div className="workshop-sections">
              {materials.map((material) => (
                <MaterialSection
                  key={material.id}
                  material={material}
                  laser={laser}
                  fields={fields}
                  startsOpen={material.id === justAdded}
                />
              ))}
            </div>
            {workshop.sheets.length === 0 && (
              <p className="muted small">None is ticked for your kits, so each kit lists what to buy.</p>
            )}
          </Card>
          <div className="workshop-column">
            <Card title="Lasers">
              <div className="row">
                <MachineSelect
                  className="grow"
                  aria-label="Laser to show"
                  workshop={workshop}
                  machine={laser}
                  onChoose={showLaser}
                  onAdded={(id, settings) => {
                    changeWorkshop((now) => ({ ...withLaser(now, id, settings), laser: now.laser }));
                    showLaser(id);
                  }}
                />
                {laser !== workshop.laser && (
                  <Button size="small" onClick={takeLaser}>
                    Use it
                  </Button>
                )}
                {laser in workshop.lasers && (
                  <IconButton
                    icon={Trash2}
                    size="small"
                    label="Forget this laser"
                    onClick={() => attempt(forgetLaser)}
                  />
                )}
              </div>
              <div className="workshop-sections">{sections('laser')}</div>
            </Card>
            <Card title="Other tools">
              <ToolChoices tools={workshop.tools} onChange={(tools) => changeWorkshop((now) => ({ ...now, tools }))} />
            </Card>
            <Card title="Prices and habits">
              <div className="workshop-sections">{sections('workshop')}</div>
            </Card>
          </div>
        </div>
      </WorkshopEditing>
    </div>
  );
}
