import { Check } from 'lucide-react';
import { Fragment, useEffect, useRef, useState, type ReactNode } from 'react';
import { moveAmong } from './arrow-keys.ts';
import './Menu.css';

export interface MenuItem {
  readonly label: string;
  /** A second line. */
  readonly detail?: string;
  readonly shortcut?: string | undefined;
  /** Present for one of a set of choices. */
  readonly checked?: boolean;
  readonly disabled?: boolean;
  readonly run: () => void;
}

export interface MenuGroup {
  readonly title?: string;
  readonly items: readonly MenuItem[];
}

interface MenuProps {
  readonly label: string;
  readonly className?: string;
  readonly groups: readonly MenuGroup[];
  readonly onOpen?: () => void;
  /** The button's content, when it is more than the label. */
  readonly children?: ReactNode;
}

const ITEMS = '[role^="menuitem"]:enabled';

function Item({ item, close }: { readonly item: MenuItem; readonly close: () => void }): ReactNode {
  const { label, detail, shortcut, checked, disabled, run } = item;
  return (
    <button
      type="button"
      role={checked === undefined ? 'menuitem' : 'menuitemradio'}
      aria-checked={checked}
      tabIndex={-1}
      disabled={disabled}
      onPointerMove={(event) => event.currentTarget.focus()}
      onClick={() => {
        close();
        run();
      }}
    >
      {checked && <Check aria-hidden />}
      <span className="grow">
        <span>{label}</span>
        {detail !== undefined && <span className="menu-detail">{detail}</span>}
      </span>
      {shortcut !== undefined && <kbd aria-hidden>{shortcut}</kbd>}
    </button>
  );
}

/** A button that drops a menu. */
export function Menu({ label, className = '', groups, onOpen, children = label }: MenuProps): ReactNode {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => list.current?.querySelector<HTMLElement>(ITEMS)?.focus(), [open]);
  const show = (): void => {
    onOpen?.();
    setOpen(true);
  };
  const close = (): void => {
    setOpen(false);
    button.current?.focus();
  };
  const filled = groups.filter((group) => group.items.length > 0);
  return (
    <div className="menu" onBlur={(event) => event.currentTarget.contains(event.relatedTarget) || setOpen(false)}>
      <button
        ref={button}
        type="button"
        className={`menu-button ${className}`}
        aria-haspopup="menu"
        aria-expanded={open}
        onClick={open ? close : show}
        onKeyDown={(event) => event.key === 'ArrowDown' && show()}
      >
        {children}
      </button>
      {open && (
        <div
          ref={list}
          className="menu-list"
          role="menu"
          aria-label={label}
          tabIndex={-1}
          onKeyDown={(event) => (event.key === 'Escape' ? close() : moveAmong(event, ITEMS, 'vertical'))}
        >
          {filled.map(({ title, items }, index) => (
            <Fragment key={index}>
              {index > 0 && <hr />}
              <div role="group" aria-label={title}>
                {title !== undefined && (
                  <div className="eyebrow" aria-hidden>
                    {title}
                  </div>
                )}
                {items.map((item, place) => (
                  <Item key={place} item={item} close={close} />
                ))}
              </div>
            </Fragment>
          ))}
        </div>
      )}
    </div>
  );
}
