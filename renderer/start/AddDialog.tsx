import { useId, type ReactNode } from 'react';
import { Button } from '../components/Button.tsx';
import { Dialog } from '../components/Dialog.tsx';

interface AddDialogProps {
  readonly title: string;
  readonly onAdd: () => void;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** The frame of the dialogs that add a material or a machine. */
export function AddDialog({ title, onAdd, onClose, children }: AddDialogProps): ReactNode {
  const id = useId();
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" type="submit" form={id}>
        Add
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      <form
        id={id}
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          onAdd();
        }}
      >
        {children}
        <p className="muted small">It is kept in your workshop, and your projects carry a copy.</p>
      </form>
    </Dialog>
  );
}
