import type { ReactNode } from 'react';
import { formatEnergy } from '../../../../cad/kits/war-of-the-roses/aiming/describe.ts';
import { bandDoubts, impossibleDrive } from '../../../../cad/kits/war-of-the-roses/cannon/drive/drive-findings.ts';
import { driveParams, springParams } from '../../../../cad/kits/war-of-the-roses/cannon/drive/params.ts';
import { typedValueFindings } from '../../../../cad/kits/war-of-the-roses/cannon/drive/typed-values.ts';
import {
  ENERGY_LIMIT,
  hardestDraw,
  safetyFindings,
  springFindings,
  worstEnergy,
} from '../../../../cad/kits/war-of-the-roses/cannon/firing-findings.ts';
import { cannon } from '../../../../cad/kits/war-of-the-roses/cannon/params.ts';
import { inUnits, type Finding } from '../../../../cad/model/design/finding.ts';
import { Callout } from '../../../components/Callout.tsx';
import { Card } from '../../../components/Card.tsx';
import { FindingsList } from '../../../components/FindingsList.tsx';
import { ParamField } from '../../../form/ParamField.tsx';
import { useUnits } from '../../../store/project.ts';
import { DriveFacts } from './DriveFacts.tsx';
import { Limit } from './Limit.tsx';
import { useCannon } from './state.ts';
import { useRefusal } from './Unusable.tsx';

/** The fields that matter are on this panel already. */
function withoutLink({ severity, message, remedy, fix }: Finding): Finding {
  return { severity, message, remedy, ...(fix && { fix }) };
}

export function SpringPanel(): ReactNode {
  const { setup, get } = useCannon();
  const units = useUnits();
  const refusal = useRefusal();
  const hasFacts = refusal === undefined && !impossibleDrive(get);
  const energy = worstEnergy(setup, get);
  const worded = (findings: readonly Finding[]): Finding[] => findings.map((found) => inUnits(found, units));
  const faults = [
    ...springFindings(setup, get),
    ...(hasFacts ? bandDoubts(get, hardestDraw(setup)) : []),
    ...typedValueFindings(get),
  ];
  return (
    <div className="cannon-panel cannon-spring">
      <Card title="Spring" className="cannon-fields">
        <div>
          {[...driveParams, cannon.drawStop]
            .filter((param) => get.applies(param))
            .map(({ key }) => (
              <ParamField
                key={key}
                paramKey={key}
                slider={key === springParams.coils.key || key === cannon.drawStop.key}
              />
            ))}
        </div>
      </Card>
      <Card className="cannon-fill">
        {hasFacts && <DriveFacts />}
        {refusal === undefined ? (
          <FindingsList findings={worded(faults)} />
        ) : (
          <Callout tone="warning">{refusal}</Callout>
        )}
      </Card>
      {hasFacts && (
        <Card title="Safety" className="cannon-safety">
          <Limit label="Energy at the greatest draw" share={energy / ENERGY_LIMIT}>
            {formatEnergy(energy)} with no losses. Toys face further limits above {ENERGY_LIMIT} J.
          </Limit>
          <FindingsList findings={worded(safetyFindings(setup, get)).map(withoutLink)} />
        </Card>
      )}
    </div>
  );
}
