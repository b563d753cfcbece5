import type { ReactNode } from 'react';
import { machineIdIn } from '../../../cad/model/machines/identity.ts';
import { materialInKey } from '../../../cad/model/materials/params.ts';
import { adoptLaser, adoptMaterial } from '../../../cad/studies/workshop/adopt.ts';
import { ownerOf } from '../../../cad/studies/workshop/keys.ts';
import { hasLaser, hasMaterial, laserName } from '../../../cad/studies/workshop/workshop.ts';
import { adopt, chooseLaser, remakeProject } from '../../actions/workshop.ts';
import { Button } from '../../components/Button.tsx';
import { Card } from '../../components/Card.tsx';
import { DataTable } from '../../components/DataTable.tsx';
import { useEvaluation } from '../../store/evaluation.ts';
import { useProject } from '../../store/project.ts';
import { useWorkshop } from '../../store/workshop.ts';
import { useDifferences } from './use-differences.ts';

/** The open project's copy beside the workshop, and the ways to bring either to the other. */
export function ProjectCard(): ReactNode {
  const workshop = useWorkshop();
  const values = useProject(({ project }) => project.values);
  const { materials } = useEvaluation();
  const differences = useDifferences();
  const laser = machineIdIn(values);
  const isOurs = hasLaser(workshop, values) && (laser in workshop.lasers || laser === workshop.laser);
  const held = differences
    .map(({ key }) => key)
    .filter((key) => (values[key] ?? null) !== null && !key.endsWith('.offcuts'));
  const toAdopt = [...materials.values()].filter(
    ({ id }) =>
      !hasMaterial(workshop, values, id) ||
      held.some((key) => materialInKey(key) === id && ownerOf(key) === 'workshop'),
  );
  const laserButton = (): ReactNode => {
    if (!isOurs)
      return (
        <Button size="small" onClick={() => adopt(adoptLaser)}>
          Add {laserName(laser)} to my workshop
        </Button>
      );
    if (laser !== workshop.laser)
      return (
        <Button size="small" onClick={() => chooseLaser(laser)}>
          Go back to my {laserName(laser)}
        </Button>
      );
    const differs = held.some((key) => ownerOf(key) === 'laser');
    return (
      differs && (
        <Button size="small" onClick={() => adopt(adoptLaser)}>
          Take its laser settings
        </Button>
      )
    );
  };
  const rows = differences.map(({ label, from, to }) => [label, from, to]);
  return (
    <Card title="This project" className="workshop-table">
      {rows.length > 0 ? (
        <DataTable label="Differences" columns={['Setting', 'In this project', 'In your workshop']} rows={rows} />
      ) : (
        <p className="muted">
          It follows the settings that you change here. After changing your sheets or tools, remake it to use them.
        </p>
      )}
      <div className="row workshop-actions">
        <Button size="small" variant={rows.length > 0 ? 'primary' : 'plain'} onClick={remakeProject}>
          Remake it for my workshop
        </Button>
        {laserButton()}
        {toAdopt.map(({ id, name }) => (
          <Button key={id} size="small" onClick={() => adopt((known, project) => adoptMaterial(known, project, id))}>
            {hasMaterial(workshop, values, id) ? `Take its figures for ${name}` : `Add ${name} to my workshop`}
          </Button>
        ))}
      </div>
    </Card>
  );
}
