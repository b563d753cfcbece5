import { Shuffle } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Point } from '../../../cad/base/geometry/types.ts';
import { plural } from '../../../cad/base/units/format.ts';
import { PINS_KEY, readPins, writePins, type Pin } from '../../../cad/components/trays/pin-text.ts';
import { nameLayer, type Packing, type Tray } from '../../../cad/model/design/packing.ts';
import { Button } from '../../components/Button.tsx';
import { TableCard } from '../../components/DataTable.tsx';

import { useEvaluation, useEvaluations, useField } from '../../store/evaluation.ts';
import { changeValues, currentProject } from '../../store/project.ts';
import { LayerPlan } from './LayerPlan.tsx';
import { TrayCard } from './TrayCard.tsx';
import './TraysView.css';

const ARRANGEMENT_KEY = 'box.arrangement';
/** In mm: what is left beside a wall and between trays, and how near a tray is drawn to those. No tray fits in less. */
const SNAP = { wall: 0.7, tray: 0.4, within: 30 };

/** Where a dropped tray comes to rest: in the box, and against a wall or a pinned tray if one is near. */
function snapped(tray: Tray, at: Point, { inside }: Packing, others: readonly Tray[]): number[] {
  return at.map((wanted, axis) => {
    const [side, last] = [tray.size[axis]!, inside[axis]! - SNAP.wall - tray.size[axis]!];
    const place = Math.min(Math.max(wanted, SNAP.wall), last);
    const beside = others.flatMap(({ at: from, size }) => [
      from[axis]!,
      from[axis]! + size[axis]! + SNAP.tray,
      from[axis]! - SNAP.tray - side,
    ]);
    const [nearest] = [SNAP.wall, last, ...beside]
      .filter((stop) => stop >= 0 && stop <= last && Math.abs(stop - place) < SNAP.within)
      .toSorted((a, b) => Math.abs(a - place) - Math.abs(b - place));
    return nearest ?? Math.round(place);
  });
}

export function TraysView(): ReactNode {
  const { packing, tables } = useEvaluation().design;
  const [pinField, arrangement] = [useField(PINS_KEY), useField(ARRANGEMENT_KEY)];
  const [chosen, choose] = useState<string>();
  const isStale = useEvaluations(({ latest, lastGood }) => latest !== lastGood);

  const storedPins = (): Pin[] => readPins((currentProject().values[PINS_KEY] as string | undefined) ?? '').pins;
  const setPin = (pin: Pin, gesture?: string): void =>
    changeValues({ [PINS_KEY]: writePins([...storedPins().filter(({ tray }) => tray !== pin.tray), pin]) }, gesture);
  const canPin = pinField?.applies === true;
  const pins = canPin ? readPins(pinField.value as string).pins : [];
  const pinned = pins.map(({ tray }) => tray);
  const trays = packing?.trays ?? [];
  const drop = (tray: Tray, at: Point): void => {
    const others = trays.filter((other) => other !== tray && pinned.includes(other.name));
    setPin({ tray: tray.name, at: [...snapped(tray, at, packing!, others), tray.at[2]], size: tray.size });
  };
  const layers = Math.max(0, ...trays.map(({ layer }) => layer));
  const tray = trays.find(({ name }) => name === chosen);
  const table = packing && tables.at(-1);
  return (
    <div className="page" tabIndex={0} role="group" aria-label="The trays">
      <div className="row">
        <p className="grow muted" role="status">
          {packing ? `${plural(trays.length, 'tray')} in ${plural(layers, 'layer')}.` : 'There are no trays yet.'}
          {packing && packing.onTop.length > 0 && ` On top: ${packing.onTop.join(', ')}.`}
          {packing && canPin && ' Drag a tray to pin it, or choose one to type its place and size.'}
        </p>
        {pins.length > 0 && <Button onClick={() => changeValues({ [PINS_KEY]: '' })}>Unpin all</Button>}
        <Button
          icon={Shuffle}
          onClick={() => changeValues({ [ARRANGEMENT_KEY]: ((arrangement!.value as number) % 9999) + 1 })}
        >
          Another arrangement
        </Button>
      </div>

      {packing && (
        <div className="tray-layers" data-stale={isStale}>
          {Array.from({ length: layers }, (_, at) => (
            <LayerPlan
              key={at}
              packing={packing}
              layer={at + 1}
              label={nameLayer(at + 1, layers)}
              chosen={chosen}
              pinned={pinned}
              onChoose={choose}
              onDrop={canPin ? drop : undefined}
            />
          ))}
        </div>
      )}
      {tray && (
        <TrayCard
          key={tray.name}
          tray={tray}
          pin={pins.find((pin) => pin.tray === tray.name)}
          onPin={canPin ? setPin : undefined}
        />
      )}
      {table && <TableCard table={table} />}
    </div>
  );
}
