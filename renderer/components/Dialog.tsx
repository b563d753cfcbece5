import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { leaveDialog, useShownDialogs, type ShownDialog } from '../store/shown-dialogs.ts';
import { IconButton } from './Button.tsx';
import './Dialog.css';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  /**
   * While it is true, the user is asked before the dialog is closed by anything but its own buttons.
   * Left out, it is true once they have changed any control but a parameter's, which goes straight into the project.
   */
  readonly holdsWork?: boolean;
  /** Save calls this to put the work into the project first. It says whether it could. */
  readonly onKeep?: () => boolean;
  /** The buttons at its foot, the main one last. */
  readonly actions?: ReactNode;
  readonly wide?: boolean;
  readonly className?: string;
  readonly children: ReactNode;
}

/** Lists the dialog among those shown. Esc is taken as a key: a browser lets a page refuse `cancel` only once in a row. */
function useShown(id: string, shown: ShownDialog): void {
  useLayoutEffect(() => useShownDialogs.setState({ [id]: shown }));
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const [topId, top] = Object.entries(useShownDialogs.getState()).at(-1) ?? [];
      if (event.key !== 'Escape' || event.defaultPrevented || event.isComposing || topId !== id || !top) return;
      event.preventDefault();
      void leaveDialog(top);
    };
    window.addEventListener('keydown', onKeyDown);
    return () => {
      window.removeEventListener('keydown', onKeyDown);
      useShownDialogs.setState(({ [id]: _closed, ...others }) => others, true);
    };
  }, [id]);
}

/** A modal dialog, open while it is mounted. An element with `data-autofocus` takes the focus. */
export function Dialog(props: DialogProps): ReactNode {
  const { title, onClose, onKeep, actions, wide = false, className = '', children } = props;
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const [wasEdited, setEdited] = useState(false);
  const shown = { title, holdsWork: props.holdsWork ?? wasEdited, keep: onKeep, close: onClose };
  useShown(titleId, shown);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      className={`dialog ${wide ? 'dialog-wide' : ''} ${className}`}
      aria-labelledby={titleId}
      onChange={({ target }) => {
        if (target instanceof Element && target.closest('dialog, [data-param]') === ref.current) setEdited(true);
      }}
      onCancel={(event) => {
        // A file input's own cancel event bubbles here too.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        void leaveDialog(shown);
      }}
    >
      <div className="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label="Close" onClick={() => void leaveDialog(shown)} />
      </div>
      <div className="dialog-body">{children}</div>
      {actions !== undefined && <div className="dialog-actions">{actions}</div>}
    </dialog>
  );
}
