import type { ComponentProps, ReactNode } from 'react';
import type { Changes } from '../../cad/base/params/types.ts';
import { identityOf, machineIdIn } from '../../cad/model/machines/identity.ts';
import { MACHINE_PROFILES } from '../../cad/model/machines/profiles.ts';
import { laserName, type Workshop } from '../../cad/studies/workshop/workshop.ts';
import { useStart, type MachineRequest } from './state.ts';

const [ADD, VISITOR] = ['+', '@'];

interface MachineSelectProps extends Omit<ComponentProps<'select'>, 'value' | 'onChange'> {
  readonly workshop: Workshop;
  /** The id of the one that is chosen, here and in `onChoose`. Without one, it is the visitor. */
  readonly machine: string | undefined;
  /** The values of a laser that came with the project, and is not the workshop's. */
  readonly visitor?: Changes | undefined;
  readonly onChoose: (machine: string | undefined) => void;
  readonly onAdded: MachineRequest['onAdded'];
}

/** The project's own machine, the workshop's, and the profiles. */
export function MachineSelect({
  workshop,
  machine,
  visitor,
  onChoose,
  onAdded,
  ...rest
}: MachineSelectProps): ReactNode {
  const visitorId = visitor && machineIdIn(visitor);
  const visitorValue = visitorId === undefined || visitorId in workshop.lasers ? VISITOR : visitorId;
  const ids = [...new Set([...Object.keys(workshop.lasers), ...MACHINE_PROFILES.map(({ id }) => id)])];
  const choose = (chosen: string): void => {
    const like = identityOf(machine ?? visitorId ?? workshop.laser).profile;
    if (chosen === ADD) useStart.setState({ addingMachine: { like, taken: Object.keys(workshop.lasers), onAdded } });
    else onChoose(chosen === visitorValue ? undefined : chosen);
  };
  return (
    <select {...rest} value={machine ?? visitorValue} onChange={(event) => choose(event.currentTarget.value)}>
      {visitorId !== undefined && <option value={visitorValue}>{laserName(visitorId)} (this project’s)</option>}
      {ids
        .filter((id) => id !== visitorValue)
        .map((id) => (
          <option key={id} value={id}>
            {laserName(id)}
          </option>
        ))}
      <option value={ADD}>Add your laser…</option>
    </select>
  );
}
