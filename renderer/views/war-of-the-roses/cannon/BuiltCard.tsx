import { Hammer, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { builtChanges } from '../../../../cad/kits/war-of-the-roses/aiming/cannon-of.ts';
import { newCannons } from '../../../../cad/kits/war-of-the-roses/cannon/drive/basis.ts';
import { isBuilt } from '../../../../cad/kits/war-of-the-roses/cannon/drive/records.ts';
import { Button } from '../../../components/Button.tsx';
import { Card } from '../../../components/Card.tsx';
import { notify } from '../../../store/notices.ts';
import { changeValues } from '../../../store/project.ts';
import { useCannon } from './state.ts';

/** Where the user says that the cannons exist, or that they will make new ones. */
export function BuiltCard(): ReactNode {
  const { get, setup } = useCannon();
  const renew = (): void => {
    changeValues(newCannons(get));
    notify('The cannons follow the project again, and are not calibrated. Undo takes that back.');
  };
  return (
    <Card className="cannon-span">
      {isBuilt(get) ? (
        <div className="row">
          <p className="grow">
            <strong>The cannons are built{setup.isEarlier && ', to an earlier drawing'}.</strong>{' '}
            <span className="muted">No edit changes their {setup.isEarlier ? 'notches or gauges' : 'parts'}.</span>
          </p>
          <Button size="small" icon={Hammer} onClick={renew}>
            I will make new cannons
          </Button>
        </div>
      ) : (
        <div className="row">
          <p className="grow muted">Once the cannons are cut, say so, and no edit will change their parts.</p>
          <Button size="small" icon={Lock} onClick={() => changeValues(builtChanges(get))}>
            The cannons are built
          </Button>
        </div>
      )}
    </Card>
  );
}
