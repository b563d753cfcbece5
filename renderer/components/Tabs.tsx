import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { moveAmong } from './arrow-keys.ts';
import './Tabs.css';

export interface Choice<T extends string> {
  readonly id: T;
  readonly label: string;
  readonly icon?: LucideIcon;
}

interface ChoicesProps<T extends string> {
  /** Names the whole set for a screen reader. */
  readonly label: string;
  readonly items: readonly Choice<T>[];
  readonly value: T;
  readonly onChange: (id: T) => void;
}

function Choices<T extends string>(props: ChoicesProps<T> & { readonly role: 'tab' | 'radio' }): ReactNode {
  const { label, items, value, onChange, role } = props;
  return (
    <div
      role={role === 'tab' ? 'tablist' : 'radiogroup'}
      aria-label={label}
      className={role === 'tab' ? 'tabs' : 'segmented'}
      onKeyDown={(event) => moveAmong(event, 'button', 'horizontal')?.click()}
    >
      {items.map(({ id, label: text, icon: Icon }) => (
        <button
          key={id}
          type="button"
          role={role}
          {...{ [role === 'tab' ? 'aria-selected' : 'aria-checked']: id === value }}
          tabIndex={id === value ? 0 : -1}
          onClick={() => onChange(id)}
        >
          {Icon && <Icon aria-hidden />}
          {text}
        </button>
      ))}
    </div>
  );
}

/** Switches between panels. */
export function Tabs<T extends string>(props: ChoicesProps<T>): ReactNode {
  return <Choices {...props} role="tab" />;
}

/** Picks one of a few settings. */
export function Segmented<T extends string>(props: ChoicesProps<T>): ReactNode {
  return <Choices {...props} role="radio" />;
}
