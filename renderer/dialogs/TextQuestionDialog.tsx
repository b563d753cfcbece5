import { useId, useState, type ReactNode } from 'react';
import { Button } from '../components/Button.tsx';
import { Dialog } from '../components/Dialog.tsx';
import type { Question } from '../store/dialogs.ts';

export function TextQuestionDialog({ question }: { readonly question: Question }): ReactNode {
  const { title, text, suggestion = '', answers, resolve } = question;
  const [typed, setTyped] = useState(suggestion);
  const id = useId();
  const actions = (
    <>
      <Button onClick={() => resolve(undefined)}>Cancel</Button>
      <Button variant="primary" type="submit" form={id} disabled={typed.trim() === ''}>
        {answers[0]}
      </Button>
    </>
  );
  return (
    <Dialog title={title} holdsWork={false} onClose={() => resolve(undefined)} actions={actions}>
      <form
        id={id}
        onSubmit={(event) => {
          event.preventDefault();
          resolve(typed.trim());
        }}
      >
        <label className="stack">
          {text}
          <input
            type="text"
            data-autofocus
            value={typed}
            onFocus={(event) => event.currentTarget.select()}
            onChange={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
      </form>
    </Dialog>
  );
}
