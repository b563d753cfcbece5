import { useState, type ReactNode } from 'react';
import type { AssemblyStep } from '../../../cad/model/design/design.ts';
import { rulesText } from '../../../cad/model/design/rules-text.ts';
import { Card } from '../../components/Card.tsx';
import { TableCard } from '../../components/DataTable.tsx';
import { DrawingCard } from '../../components/DrawingCard.tsx';
import { PartThumbnail } from '../../components/PartThumbnail.tsx';
import { Segmented } from '../../components/Tabs.tsx';
import { useEvaluation } from '../../store/evaluation.ts';
import { selectPart, useSelectedPart } from '../../store/selection.ts';
import { Rules } from './Rules.tsx';
import './NotesView.css';

function Step({ step }: { readonly step: AssemblyStep }): ReactNode {
  const { design } = useEvaluation();
  const selected = useSelectedPart();
  const names = new Set(design.instances.filter((piece) => piece.step === step.id).map((piece) => piece.part));
  return (
    <li>
      <h3>{step.title}</h3>
      <p>{step.text}</p>
      <div className="notes-parts">
        {design.parts
          .filter(({ name }) => names.has(name))
          .map((part) => (
            <button
              key={part.name}
              type="button"
              aria-label={part.label}
              aria-pressed={part.name === selected}
              title={part.label}
              onClick={() => selectPart(part.name)}
            >
              <PartThumbnail part={part} size={36} />
            </button>
          ))}
      </div>
      {step.drawing && <DrawingCard drawing={step.drawing} />}
      {step.table && <TableCard table={step.table} />}
    </li>
  );
}

function Steps(): ReactNode {
  return (
    <Card title="Putting it together">
      <ol className="notes-steps plain-list">
        {useEvaluation().design.steps.map((step) => (
          <Step key={step.id} step={step} />
        ))}
      </ol>
    </Card>
  );
}

function Tables(): ReactNode {
  const { tables, drawings } = useEvaluation().design;
  return (
    <>
      {tables.map((table, index) => (
        <TableCard key={index} table={table} />
      ))}
      {drawings
        .filter(({ trueSize }) => !trueSize)
        .map((drawing, index) => (
          <DrawingCard key={index} drawing={drawing} />
        ))}
    </>
  );
}

/** What the kit has to say: its tables and drawings, how it goes together, and how it is played. */
export function NotesView(): ReactNode {
  const { kit, design, fields } = useEvaluation();
  const [chosen, choose] = useState<string>();
  const pages = [
    {
      id: 'tables',
      label: 'Tables and drawings',
      Page: Tables,
      count: design.tables.length + design.drawings.length,
    },
    { id: 'steps', label: 'Assembly steps', Page: Steps, count: design.steps.length },
    {
      id: 'rules',
      label: 'Rules',
      Page: Rules,
      count: kit.rules.length + (fields.some(({ key }) => key === rulesText.key) ? 1 : 0),
    },
  ].filter(({ count }) => count > 0);
  const page = pages.find(({ id }) => id === chosen) ?? pages[0];
  return (
    <div className="page notes" tabIndex={0} role="group" aria-label="Notes on the kit">
      <div className="notes-head">
        <div className="grow">
          <h2>{kit.name}</h2>
          <p className="muted">{kit.summary}</p>
        </div>
        {page && <Segmented label="Notes" items={pages} value={page.id} onChange={choose} />}
      </div>
      {page && <page.Page />}
    </div>
  );
}
