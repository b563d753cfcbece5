import type { ReactNode } from 'react';
import { ArtworkDialog } from '../artwork/ArtworkDialog.tsx';
import { Button } from '../components/Button.tsx';
import { Dialog } from '../components/Dialog.tsx';
import { useDialogs, type Question } from '../store/dialogs.ts';
import { useEvaluations } from '../store/evaluation.ts';
import { ExportDialog } from './ExportDialog.tsx';
import { FitTestDialog } from './FitTestDialog.tsx';
import { ShortcutsDialog } from './ShortcutsDialog.tsx';
import { TestCardDialog } from './TestCardDialog.tsx';
import { TextQuestionDialog } from './TextQuestionDialog.tsx';
import './dialogs.css';

function QuestionDialog({ question }: { readonly question: Question }): ReactNode {
  const { title, text, answers, resolve } = question;
  if (question.suggestion !== undefined) return <TextQuestionDialog question={question} />;
  const actions = answers.map((answer) => {
    const main = answer === answers.at(-1);
    return (
      <Button
        key={answer}
        variant={main ? 'primary' : 'plain'}
        data-autofocus={main || undefined}
        onClick={() => resolve(answer)}
      >
        {answer}
      </Button>
    );
  });
  return (
    <Dialog title={title} onClose={() => resolve(undefined)} actions={actions}>
      <p>{text}</p>
    </Dialog>
  );
}

export function Dialogs(): ReactNode {
  const { open, question } = useDialogs();
  const latest = useEvaluations((state) => state.latest);
  return (
    <>
      {latest && open.includes('export') && <ExportDialog evaluation={latest} />}
      {latest && open.includes('fit-test') && <FitTestDialog evaluation={latest} />}
      {latest && open.includes('test-card') && <TestCardDialog evaluation={latest} />}
      {open.includes('shortcuts') && <ShortcutsDialog />}
      <ArtworkDialog />
      {question && <QuestionDialog key={question.title} question={question} />}
    </>
  );
}
