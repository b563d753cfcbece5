import type { ReactNode } from 'react';
import { TOOLS, type Tool } from '../../cad/model/design/making.ts';

interface ToolChoicesProps {
  readonly tools: readonly Tool[] | undefined;
  readonly onChange: (tools: readonly Tool[]) => void;
}

export function ToolChoices({ tools = [], onChange }: ToolChoicesProps): ReactNode {
  return TOOLS.map(({ id, label }) => (
    <label key={id} className="row">
      <input
        type="checkbox"
        checked={tools.includes(id)}
        onChange={(event) =>
          onChange(event.currentTarget.checked ? [...tools, id] : tools.filter((tool) => tool !== id))
        }
      />
      {label}
    </label>
  ));
}
