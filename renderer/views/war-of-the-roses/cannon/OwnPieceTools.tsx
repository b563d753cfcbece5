import type { ReactNode } from 'react';
import type { Battlefield } from '../../../../cad/kits/war-of-the-roses/cannon/drive/setup.ts';
import { setCannonView, useCannonView } from './state.ts';

/** Which soldier or wall a click puts down, and which way a wall faces. Nothing, in a kit that has no such choice. */
export function OwnPieceTools({ field }: { readonly field: Battlefield }): ReactNode {
  const { tool, own, sideways = false } = useCannonView();
  const kinds = field.ownPieces?.filter(({ role }) => role === tool) ?? [];
  const canTurn = tool === 'wall' && field.hasCrossSlots === true;
  if (kinds.length === 0 && !canTurn) return null;
  return (
    <div className="row cannon-own-tools">
      {kinds.length > 0 && (
        <select
          aria-label="Kind of piece"
          value={kinds.some(({ id }) => id === own) ? own : 0}
          onChange={(event) => setCannonView({ own: Number(event.currentTarget.value) })}
        >
          <option value={0}>Usual {tool}</option>
          {kinds.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      )}
      {canTurn && (
        <label className="row">
          <input
            type="checkbox"
            role="switch"
            className="switch"
            checked={sideways}
            onChange={(event) => setCannonView({ sideways: event.currentTarget.checked })}
          />
          Sideways
        </label>
      )}
    </div>
  );
}
