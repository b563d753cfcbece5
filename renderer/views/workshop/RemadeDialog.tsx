import type { ReactNode } from 'react';
import { hasCutSheets } from '../../../cad/project/project.ts';
import { useVisit } from '../../actions/workshop.ts';
import { Button } from '../../components/Button.tsx';
import { Callout } from '../../components/Callout.tsx';
import { DataTable } from '../../components/DataTable.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { undo, useProject } from '../../store/project.ts';

const close = (): void => useVisit.setState({ remade: undefined });

function takeBack(): void {
  close();
  undo();
}

/** Says what remaking the project changed. */
export function RemadeDialog(): ReactNode {
  const remade = useVisit((visit) => visit.remade);
  const isBegun = useProject(({ project }) => hasCutSheets(project));
  if (!remade) return null;
  const { changes, differences, decisions, errors } = remade;
  const actions = (
    <>
      {Object.keys(changes).length > 0 && <Button onClick={takeBack}>Undo</Button>}
      <Button variant="primary" data-autofocus onClick={close}>
        OK
      </Button>
    </>
  );
  const rows = differences.map(({ label, from, to }) => [label, from, to]);
  return (
    <Dialog title="Remade for your workshop" className="workshop-table" wide onClose={close} actions={actions}>
      {errors[0] !== undefined && <Callout tone="warning">It cannot be made yet. {errors[0]}</Callout>}
      {rows.length === 0 && <p>Nothing was changed.</p>}
      {(rows.length > 0 || isBegun) && decisions.length > 0 && <p>{decisions.join(' ')}</p>}
      {rows.length > 0 && <DataTable label="Changes" columns={['Setting', 'Was', 'Is now']} rows={rows} />}
    </Dialog>
  );
}
