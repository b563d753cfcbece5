import { useEffect, useId, useState, type ReactNode } from 'react';
import type { Option } from '../../../cad/base/params/types.ts';
import { abandonGesture, endGesture } from '../../store/project.ts';

export const TYPING = 'type in a cell';

interface CellEditorProps {
  readonly label: string;
  readonly text: string;
  readonly suggestions: readonly (string | Option)[];
  readonly onType: (text: string) => void;
}

const focusAndSelect = (input: HTMLInputElement | null): void => {
  input?.focus();
  input?.select();
};

/** Each key goes straight into the project, so that the pictures follow it and saving never misses it. */
export function CellEditor({ label, text, suggestions, onType }: CellEditorProps): ReactNode {
  const id = useId();
  const [typed, setTyped] = useState(text);
  useEffect(() => endGesture, []);
  return (
    <>
      <input
        className="table-cell-editor"
        ref={focusAndSelect}
        aria-label={label}
        list={id}
        value={typed}
        onChange={({ currentTarget: { value } }) => {
          setTyped(value);
          onType(value);
        }}
        onKeyDown={({ key }) => key === 'Escape' && abandonGesture(TYPING)}
      />
      <datalist id={id}>
        {suggestions.map((one) =>
          typeof one === 'string' ? (
            <option key={one}>{one}</option>
          ) : (
            <option key={one.label} value={one.value}>
              {one.label}
            </option>
          ),
        )}
      </datalist>
    </>
  );
}
