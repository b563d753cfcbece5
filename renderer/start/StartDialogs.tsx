import type { ReactNode } from 'react';
import { RemadeDialog } from '../views/workshop/RemadeDialog.tsx';
import { AddMachineDialog } from './AddMachineDialog.tsx';
import { AddMaterialDialog } from './AddMaterialDialog.tsx';
import { StartDialog } from './StartDialog.tsx';
import { useStart } from './state.ts';
import './start.css';

export function StartDialogs(): ReactNode {
  const { start, addingMaterial, addingMachine } = useStart();
  return (
    <>
      {start && <StartDialog request={start} />}
      {addingMaterial && <AddMaterialDialog {...addingMaterial} />}
      {addingMachine && <AddMachineDialog {...addingMachine} />}
      <RemadeDialog />
    </>
  );
}
