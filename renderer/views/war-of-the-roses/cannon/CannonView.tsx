import { Eye } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { formatEnergy } from '../../../../cad/kits/war-of-the-roses/aiming/describe.ts';
import { ENERGY_LIMIT, worstEnergy } from '../../../../cad/kits/war-of-the-roses/cannon/firing-findings.ts';
import { UNCALIBRATED } from '../../../../cad/kits/war-of-the-roses/cannon/drive/basis.ts';
import { CANNON_HOUSES, houseName } from '../../../../cad/kits/war-of-the-roses/cannon/drive/records.ts';
import { housesDiffer } from '../../../../cad/kits/war-of-the-roses/cannon/drive/measured.ts';
import { impossibleDrive } from '../../../../cad/kits/war-of-the-roses/cannon/drive/drive-findings.ts';
import { Badge } from '../../../components/Card.tsx';
import { Segmented, type Choice } from '../../../components/Tabs.tsx';
import { AimPanel } from './AimPanel.tsx';
import { CalibratePanel } from './CalibratePanel.tsx';
import { CardPanel } from './CardPanel.tsx';
import { ShotPanel } from './ShotPanel.tsx';
import { SpringPanel } from './SpringPanel.tsx';
import { setCannonView, useCannon, useCannonView, type PanelId } from './state.ts';
import { TunePanel } from './TunePanel.tsx';
import { Unusable, useRefusal } from './Unusable.tsx';
import './layout.css';
import './panels.css';
import './pictures.css';

const PANELS: readonly (Choice<PanelId> & { readonly Panel: ComponentType })[] = [
  { id: 'aim', label: 'Aim', Panel: AimPanel },
  { id: 'shot', label: 'Shot', Panel: ShotPanel },
  { id: 'spring', label: 'Spring and safety', Panel: SpringPanel },
  { id: 'calibrate', label: 'Calibrate', Panel: CalibratePanel },
  { id: 'tune', label: 'Tune', Panel: TunePanel },
  { id: 'card', label: 'Range card', Panel: CardPanel },
];

export function CannonView(): ReactNode {
  const { setup, get, house, isCalibrated, lapse, findings } = useCannon();
  const refusal = useRefusal();
  const panel = useCannonView((state) => state.panel);
  const { Panel } = PANELS.find(({ id }) => id === panel) ?? PANELS[0]!;
  const energy = worstEnergy(setup, get);
  const faults = findings.filter(({ severity }) => severity === 'error');
  // The spring's panel holds the fields that mend a fault, and Tune may find a cannon without it.
  const isUsable = panel === 'spring' || (refusal === undefined && (faults.length === 0 || panel === 'tune'));
  return (
    <div className="page cannon-view" tabIndex={0} role="region" aria-label="Cannon calculator">
      <div className="cannon-bar">
        <Segmented label="Calculator" items={PANELS} value={panel} onChange={(id) => setCannonView({ panel: id })} />
        <select
          aria-label="Whose cannon"
          value={house ?? 'both'}
          onChange={({ currentTarget: { value } }) =>
            setCannonView({ house: CANNON_HOUSES.find((one) => one === value) ?? 'both', standIn: undefined })
          }
        >
          {!housesDiffer(get) && <option value="both">Both cannons</option>}
          {CANNON_HOUSES.map((one) => (
            <option key={one} value={one}>
              {houseName(get, one)}
            </option>
          ))}
        </select>
        <span className="grow" />
        <button type="button" onClick={() => setCannonView({ panel: 'spring' })}>
          <Badge tone={energy > ENERGY_LIMIT ? 'error' : 'neutral'} title="The ball's energy at the greatest draw">
            <Eye aria-hidden /> {refusal === undefined && !impossibleDrive(get) && `Up to ${formatEnergy(energy)}. `}
            Mind eyes
          </Badge>
        </button>
        <button type="button" onClick={() => setCannonView({ panel: 'calibrate' })}>
          {isCalibrated ? (
            <Badge tone="success">Calibrated</Badge>
          ) : (
            <Badge tone="warning" title={(lapse ?? UNCALIBRATED).message}>
              Uncalibrated
            </Badge>
          )}
        </button>
      </div>
      {isUsable ? <Panel /> : <Unusable refusal={refusal} faults={faults} />}
    </div>
  );
}
