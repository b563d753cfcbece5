import { Pin } from 'lucide-react';
import { useState, type CSSProperties, type PointerEvent, type ReactNode } from 'react';
import type { Point } from '../../../cad/base/geometry/types.ts';
import {
  dividerStrips,
  traysSeen,
  type Compartment,
  type Packing,
  type Tray,
} from '../../../cad/model/design/packing.ts';

interface LayerPlanProps {
  readonly packing: Packing;
  readonly layer: number;
  readonly label: string;
  readonly chosen: string | undefined;
  readonly pinned: readonly string[];
  readonly onChoose: (tray: string) => void;
  /** Where absent, trays cannot be dragged. */
  readonly onDrop: ((tray: Tray, at: Point) => void) | undefined;
}

/** In pixels: any less is a click. */
const LEAST_DRAG = 6;

/** One layer from above, with the near side at the bottom. */
export function LayerPlan({ packing, layer, label, chosen, pinned, onChoose, onDrop }: LayerPlanProps): ReactNode {
  const [length, width] = packing.inside;
  const [drag, setDrag] = useState<{ tray: string; from: Point; by: Point; scale: number }>();
  const place = (
    { at, size }: Pick<Tray, 'at' | 'size'>,
    [x, y]: Point = [0, 0],
    [long, wide]: readonly number[] = [length, width],
  ): object => ({
    left: `${(100 * (at[0] - x)) / long!}%`,
    bottom: `${(100 * (at[1] - y)) / wide!}%`,
    width: `${(100 * size[0]) / long!}%`,
    height: `${(100 * size[1]) / wide!}%`,
  });
  const start = (event: PointerEvent<HTMLElement>, { name }: Tray): void => {
    if (!onDrop) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const scale = length / event.currentTarget.parentElement!.clientWidth;
    setDrag({ tray: name, from: [event.clientX, event.clientY], by: [0, 0], scale });
  };
  const finish = (tray: Tray): void => {
    if (drag && Math.hypot(...drag.by) >= LEAST_DRAG)
      onDrop?.(tray, [tray.at[0] + drag.by[0] * drag.scale, tray.at[1] - drag.by[1] * drag.scale]);
    setDrag(undefined);
  };
  const well = (tray: Tray, one: Compartment): ReactNode => (
    <span key={one.number} className="tray-well" style={place(one, [tray.at[0], tray.at[1]], tray.size)}>
      <span>{one.label}</span>
      <span className="tray-fullness">{Math.round(100 * (one.fullness ?? 0))} % full</span>
    </span>
  );
  return (
    <figure className="tray-layer">
      <figcaption className="eyebrow">{label}</figcaption>
      <div
        className="tray-plan"
        role="group"
        aria-label={label}
        style={
          {
            aspectRatio: length / width,
            maxWidth: `${(52 * length) / width}vh`,
            '--wall': `${(100 * packing.wall) / length}cqw`,
          } as CSSProperties
        }
      >
        {traysSeen(packing.trays, layer).map((tray) =>
          tray.layer < layer ? (
            <div key={tray.name} className="tray tray-below" style={place(tray)}>
              {tray.name}
            </div>
          ) : (
            <button
              key={tray.name}
              type="button"
              className="tray"
              title={tray.name}
              aria-pressed={tray.name === chosen}
              style={{
                ...place(tray),
                ...(drag?.tray === tray.name && { translate: `${drag.by[0]}px ${drag.by[1]}px`, zIndex: 2 }),
              }}
              onClick={() => onChoose(tray.name)}
              onPointerDown={(event) => tray.compartments.length > 0 && start(event, tray)}
              onPointerMove={({ clientX, clientY }) =>
                drag && setDrag({ ...drag, by: [clientX - drag.from[0], clientY - drag.from[1]] })
              }
              onPointerUp={() => finish(tray)}
              onPointerCancel={() => setDrag(undefined)}
            >
              {dividerStrips(tray, packing.wall).map((strip) => (
                <span
                  key={strip.at.join()}
                  className="tray-divider"
                  style={place(strip, [tray.at[0], tray.at[1]], tray.size)}
                />
              ))}
              {tray.compartments.length > 0 ? <span className="tray-name">{tray.name} tray</span> : tray.name}
              {tray.compartments.map((one) => well(tray, one))}
              {pinned.includes(tray.name) && <Pin className="tray-pin" role="img" aria-label="pinned" />}
            </button>
          ),
        )}
      </div>
    </figure>
  );
}
