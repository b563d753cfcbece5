import { Trash2 } from 'lucide-react';
import { useCallback, useEffect, useMemo, useState, type ReactNode } from 'react';
import type { KitInfo } from '../../cad/model/design/kit.ts';
import { identityOf, machineIdIn } from '../../cad/model/machines/identity.ts';
import type { Project } from '../../cad/project/project.ts';
import { DEFAULT_KIT } from '../../cad/kits/default.ts';
import type { Equipment } from '../../cad/studies/equipment/equipment.ts';
import type { Plan } from '../../cad/studies/equipment/plan.ts';
import { attempt, runCommand } from '../actions/commands.ts';
import { startProject } from '../actions/files.ts';
import { recalledProject } from '../actions/remember.ts';
import { useWorkshop } from '../actions/workshop.ts';
import { Button, IconButton } from '../components/Button.tsx';
import { Callout } from '../components/Callout.tsx';
import { Dialog } from '../components/Dialog.tsx';
import { focusRefusedBox } from '../form/use-typing.ts';
import { useAnswer, type Question } from '../worker/use-answer.ts';
import { dismissStart, forgetMachine, startFrom } from './actions.ts';
import { equipmentFor } from './answers.ts';
import { KitCards } from './KitCards.tsx';
import { MachineSelect } from './MachineSelect.tsx';
import { PlanSummary } from './PlanSummary.tsx';
import { SheetList, type SheetRow } from './SheetList.tsx';
import type { StartRequest } from './state.ts';

const TOOLS = [
  ['lathe', 'A metal lathe, or a friend with one'],
  ['printer', 'A 3D printer'],
] as const;

interface Draft extends Equipment {
  readonly sheets: readonly SheetRow[];
}

interface QuestionsProps {
  readonly request: StartRequest;
  readonly kits: readonly KitInfo[];
  readonly recalled: Project;
}

/** Follows the user's own materials and machines as they are added and forgotten. */
function useRecalled(kit: string, machine: string, first: Project): Project {
  const remembered = useWorkshop((workshop) => JSON.stringify(workshop));
  const [project, setProject] = useState(first);
  useEffect(() => {
    let isCurrent = true;
    attempt(() => recalledProject(kit, machine).then((recalled) => isCurrent && setProject(recalled)));
    return () => void (isCurrent = false);
  }, [kit, machine, remembered]);
  return project;
}

function Questions({ request, kits, recalled }: QuestionsProps): ReactNode {
  const [kit, setKit] = useState(recalled.kit);
  const [machine, setMachine] = useState(machineIdIn(recalled.values));
  const [draft, setDraft] = useState<Draft>(() => equipmentFor(recalled, request.answers.equipment ?? {}));
  const project = useRecalled(kit, machine, recalled);
  const equipment = useMemo(() => equipmentFor(project, draft), [project, draft]);
  const plan = useAnswer(
    useCallback<Question<Plan>>((engine) => engine.planFor(project, equipment), [project, equipment]),
  );
  const isFresh = plan.fresh && project.kit === kit && machineIdIn(project.values) === machine;
  const isRefused = draft.sheets.some(({ fault }) => fault !== undefined);

  const skip = async (): Promise<void> => {
    await dismissStart();
    if (kit !== recalled.kit) await startProject(kit);
    else if (!request.isFirst) await startProject(request.kit);
  };
  const start = (): void => {
    const sheets = draft.sheets.map(({ material, sizes }) => ({ material, sizes }));
    if (!focusRefusedBox()) attempt(() => startFrom(kit, machine, { ...draft, sheets }));
  };
  const forget = (): void => {
    setMachine(identityOf(machine).profile);
    attempt(() => forgetMachine(machine));
  };
  const actions = (
    <>
      <Button variant="quiet" onClick={() => runCommand('open')}>
        Open a project…
      </Button>
      <span className="grow" />
      <Button onClick={() => attempt(skip)}>Skip</Button>
      <Button variant="primary" onClick={start}>
        Start
      </Button>
    </>
  );
  return (
    <Dialog
      title="What would you like to make?"
      className="start"
      onClose={() => attempt(dismissStart)}
      actions={actions}
    >
      <KitCards kits={kits} chosen={kit} onChoose={setKit} />
      <div className="start-questions">
        <section className="start-question" aria-label="Your laser and tools">
          <h3>Your laser</h3>
          <div className="row">
            <MachineSelect className="grow" aria-label="Your laser" machine={machine} onChoose={setMachine} />
            {identityOf(machine).name !== '' && (
              <IconButton icon={Trash2} size="small" label="Forget this laser" onClick={forget} />
            )}
          </div>
          <h3>Other tools that you have</h3>
          {TOOLS.map(([tool, label]) => (
            <label key={tool} className="row">
              <input
                type="checkbox"
                checked={draft[tool]}
                onChange={(event) => setDraft({ ...draft, [tool]: event.currentTarget.checked })}
              />
              {label}
            </label>
          ))}
        </section>
        <section className="start-question" aria-label="Sheets that you have">
          <h3>Sheets that you have</h3>
          <SheetList project={project} rows={draft.sheets} onChange={(sheets) => setDraft({ ...draft, sheets })} />
        </section>
      </div>
      <div className="start-plan" role="status" aria-busy={!isFresh}>
        {isRefused && <Callout tone="warning">Correct the sheet sizes above, to see what this comes to.</Callout>}
        {!isRefused && plan.value && <PlanSummary plan={plan.value} />}
        {plan.failure !== undefined && <Callout tone="error">{plan.failure}</Callout>}
      </div>
    </Dialog>
  );
}

/** Asks what the user wants to make and what they have, and shows what that comes to. */
export function StartDialog({ request }: { readonly request: StartRequest }): ReactNode {
  const { value } = useAnswer(
    useCallback<Question<Omit<QuestionsProps, 'request'>>>(
      async (engine) => {
        const kits = await engine.listKits();
        return { kits, recalled: await recalledProject(kits.find(({ id }) => id === request.kit)?.id ?? DEFAULT_KIT) };
      },
      [request],
    ),
  );
  return value && <Questions request={request} {...value} />;
}
