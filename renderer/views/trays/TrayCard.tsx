import { Pin as PinIcon, PinOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatLength } from '../../../cad/base/units/format.ts';
import type { Pin } from '../../../cad/components/trays/pin-text.ts';
import type { Tray } from '../../../cad/model/design/packing.ts';
import { Button } from '../../components/Button.tsx';
import { Card } from '../../components/Card.tsx';
import { QuantityInput } from '../../form/QuantityInput.tsx';
import { endGesture, useUnits } from '../../store/project.ts';

const SIDES = { at: ['From the left', 'From the front', 'Above the floor'], size: ['Length', 'Width', 'Height'] };
const NOUNS = { at: 'place', size: 'size' };

interface TrayCardProps {
  readonly tray: Tray;
  readonly pin: Pin | undefined;
  /** Absent for a box that is made to suit its trays. */
  readonly onPin: ((pin: Pin, gesture?: string) => void) | undefined;
}

export function TrayCard({ tray, pin = { tray: tray.name }, onPin }: TrayCardProps): ReactNode {
  const units = useUnits();
  if (!onPin || tray.compartments.length === 0) {
    const size = tray.size.map((side) => formatLength(side, units)).join(' × ');
    return (
      <Card title={tray.name}>
        <p className="muted">
          {size}. {tray.compartments.length === 0 && 'It holds nothing, and keeps the others from shifting.'}
        </p>
      </Card>
    );
  }
  return (
    <Card title={`${tray.name} tray`}>
      {(['at', 'size'] as const).map((aspect) => {
        const lengths = tray[aspect].map((length, axis) => pin[aspect]?.[axis] ?? length);
        return (
          <div key={aspect} className="tray-pinning">
            {SIDES[aspect].map((label, axis) => (
              <div key={label}>
                <span className="muted small">{label}</span>
                <QuantityInput
                  label={label}
                  quantity="length"
                  min={aspect === 'at' ? 0 : 15}
                  max={1500}
                  value={lengths[axis]}
                  onChange={(length) =>
                    onPin(
                      {
                        ...pin,
                        [aspect]: lengths.with(axis, length).slice(0, Math.max(axis + 1, pin[aspect]?.length ?? 2)),
                      },
                      `pin ${tray.name} ${label}`,
                    )
                  }
                  onEnd={endGesture}
                />
              </div>
            ))}
            <Button
              icon={pin[aspect] ? PinOff : PinIcon}
              onClick={() => onPin({ ...pin, [aspect]: pin[aspect] ? undefined : lengths })}
            >
              {pin[aspect] ? 'Unpin' : 'Pin'} its {NOUNS[aspect]}
            </Button>
          </div>
        );
      })}
    </Card>
  );
}
