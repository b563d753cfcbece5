import { sum } from 'd3-array';
import { memo, useDeferredValue, useEffect, useRef, type ReactNode } from 'react';
import type { Evaluation } from '../../cad/project/evaluation.ts';
import type { Part, SolidPart } from '../../cad/model/design/part.ts';
import { plural } from '../../cad/base/units/format.ts';
import { ToneIcon } from '../components/Callout.tsx';
import { ListBox, ListOption } from '../components/ListBox.tsx';
import { PartThumbnail } from '../components/PartThumbnail.tsx';
import { useEvaluation } from '../store/evaluation.ts';
import { selectPart, useSelectedPart } from '../store/selection.ts';
import './PartsList.css';

const PROCESSES: Readonly<Record<SolidPart['process'], string>> = {
  printed: 'Printed',
  turned: 'Turned',
  bought: 'Bought',
  laminated: 'Glued from cut pieces',
};

/** More than fill the list's height. A board of 400 plates has the rest drawn a moment later, between keystrokes. */
const FIRST_ROWS = 40;

function groupParts({ design, materials }: Evaluation): [string, Part[]][] {
  const groups = new Map<string, Part[]>();
  for (const part of design.parts.toSorted((a, b) => Number(a.kind === 'solid') - Number(b.kind === 'solid'))) {
    const title =
      part.kind === 'flat' ? (materials.get(part.material)?.name ?? part.material) : PROCESSES[part.process];
    groups.set(title, [...(groups.get(title) ?? []), part]);
  }
  return [...groups];
}

interface PartRowProps {
  readonly part: Part;
  readonly count: number;
  readonly faulty: boolean;
  readonly selected: boolean;
}

const PartRow = memo(function PartRow({ part, count, faulty, selected }: PartRowProps): ReactNode {
  const ref = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (selected) ref.current?.scrollIntoView({ block: 'nearest' });
  }, [selected]);
  return (
    <ListOption
      ref={ref}
      className="part-row"
      data-part={part.name}
      selected={selected}
      onSelect={() => selectPart(part.name)}
    >
      <span className="part-row-picture">
        <PartThumbnail part={part} size={30} />
      </span>
      <span className="grow">{part.label}</span>
      {faulty && <ToneIcon tone="error" />}
      <span className="muted small digits">×{count}</span>
    </ListOption>
  );
});

export function PartsList(): ReactNode {
  const evaluation = useEvaluation();
  const { quantities, findings } = evaluation;
  const selected = useSelectedPart();
  const groups = groupParts(evaluation);
  const mostRows = useDeferredValue(Infinity, FIRST_ROWS);
  const faulty = new Set(findings.filter(({ severity }) => severity === 'error').map(({ part }) => part));
  const piecesOf = (members: Part[]): number => sum(members, ({ name }) => quantities.get(name) ?? 0);
  return (
    <ListBox
      className="parts-list"
      orientation="vertical"
      aria-label="Parts"
      onKeyDown={(event) => event.key === 'Escape' && selectPart(undefined)}
    >
      {groups.map(([title, members]) => (
        <div key={title} role="group" aria-label={title}>
          <div className="parts-list-title" aria-hidden>
            {title} <span className="muted">{plural(piecesOf(members), 'piece')}</span>
          </div>
          {members.slice(0, mostRows).map((part) => (
            <PartRow
              key={part.name}
              part={part}
              count={quantities.get(part.name) ?? 0}
              faulty={faulty.has(part.name)}
              selected={part.name === selected}
            />
          ))}
        </div>
      ))}
    </ListBox>
  );
}
