import { useMemo, type ReactNode } from 'react';
import { attempt } from '../actions/commands.ts';
import { makeAllFrom } from '../actions/workshop.ts';
import { useProject } from '../store/project.ts';
import { useWorkshop } from '../store/workshop.ts';
import { materialsIn } from './answers.ts';
import { MaterialMenu } from './MaterialMenu.tsx';

export function AllFromMenu(): ReactNode {
  const inProject = useProject(({ project }) => project.values);
  const inWorkshop = useWorkshop((workshop) => workshop.values);
  const materials = useMemo(() => materialsIn(inProject, inWorkshop), [inProject, inWorkshop]);
  return (
    <MaterialMenu
      label="Make it all from one material"
      className="all-from"
      materials={materials}
      onChoose={(id) => attempt(() => makeAllFrom(id))}
      onAdded={({ id, values }) => attempt(() => makeAllFrom(id, values))}
    />
  );
}
