import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { DEFAULT_KIT } from '../../cad/kits/default.ts';
import type { KitInfo } from '../../cad/model/design/kit.ts';
import { blankProject } from '../../cad/project/project.ts';
import type { Plan } from '../../cad/studies/workshop/plan.ts';
import { withLaser } from '../../cad/studies/workshop/workshop.ts';
import { attempt, runCommand } from '../actions/commands.ts';
import { startProject } from '../actions/files.ts';
import { Button } from '../components/Button.tsx';
import { Callout } from '../components/Callout.tsx';
import { Dialog } from '../components/Dialog.tsx';
import { focusRefusedBox } from '../form/use-typing.ts';
import { useAnswer, type Question } from '../worker/use-answer.ts';
import { dismissStart, startFrom } from './actions.ts';
import { KitCards } from './KitCards.tsx';
import { MachineSelect } from './MachineSelect.tsx';
import { PlanSummary } from './PlanSummary.tsx';
import { SheetList, type TypedSizes } from './SheetList.tsx';
import type { StartRequest } from './state.ts';
import { ToolChoices } from './ToolChoices.tsx';

const listKits: Question<readonly KitInfo[]> = (engine) => engine.listKits();

/** The answers are a draft of the workshop, which only Start stores. */
function Questions({
  request,
  kits,
}: {
  readonly request: StartRequest;
  readonly kits: readonly KitInfo[];
}): ReactNode {
  const { project, workshop, isFirst } = request;
  const { units } = project;
  const firstKit = kits.find(({ id }) => id === project.kit)?.id ?? DEFAULT_KIT;
  const [kit, setKit] = useState(firstKit);
  const [draft, setDraft] = useState(workshop);
  const [typed, setTyped] = useState<TypedSizes>({});
  const answered = useMemo(() => ({ ...draft, tools: draft.tools ?? [] }), [draft]);
  const plan = useAnswer(
    useCallback<Question<Plan>>(
      (engine) => engine.planFor({ ...blankProject(kit), units }, answered),
      [kit, units, answered],
    ),
  );
  const isRefused = Object.values(typed).some((sizes) => sizes?.fault !== undefined);

  const skip = async (): Promise<void> => {
    await dismissStart();
    if (kit !== firstKit) await startProject(kit);
    else if (!isFirst) await startProject(project.kit);
  };
  const actions = (
    <>
      <Button variant="quiet" onClick={() => runCommand('open')}>
        Open a project…
      </Button>
      <span className="grow" />
      <Button onClick={() => attempt(skip)}>Skip</Button>
      <Button variant="primary" onClick={() => focusRefusedBox() || attempt(() => startFrom(kit, workshop, answered))}>
        Start
      </Button>
    </>
  );
  return (
    <Dialog
      title="What would you like to make?"
      className="start"
      holdsWork={draft !== workshop || isRefused}
      onClose={() => attempt(dismissStart)}
      actions={actions}
    >
      <KitCards kits={kits} chosen={kit} onChoose={setKit} />
      <div className="start-questions">
        <section className="start-question" aria-label="Your laser and tools">
          <h3>Your laser</h3>
          <MachineSelect
            aria-label="Your laser"
            workshop={draft}
            machine={draft.laser}
            onChoose={(laser = draft.laser) => setDraft({ ...draft, laser })}
            onAdded={(id, settings) => setDraft(withLaser(draft, id, settings))}
          />
          <h3>Other tools that you have</h3>
          <ToolChoices tools={draft.tools} onChange={(tools) => setDraft({ ...draft, tools })} />
        </section>
        <section className="start-question" aria-label="Sheets that you have">
          <h3>Sheets that you have</h3>
          <SheetList
            workshop={draft}
            typed={typed}
            units={units}
            onChange={(next, nextTyped) => {
              setDraft(next);
              setTyped(nextTyped);
            }}
          />
        </section>
      </div>
      <div className="start-plan" role="status" aria-busy={!plan.fresh}>
        {isRefused && <Callout tone="warning">Correct the sheet sizes above, to see what this comes to.</Callout>}
        {!isRefused && plan.value && <PlanSummary plan={plan.value} />}
        {plan.failure !== undefined && <Callout tone="error">{plan.failure}</Callout>}
      </div>
    </Dialog>
  );
}

/** Asks what the user wants to make and what they have, and shows what that comes to. */
export function StartDialog({ request }: { readonly request: StartRequest }): ReactNode {
  const kits = useAnswer(listKits).value;
  return kits && <Questions request={request} kits={kits} />;
}
