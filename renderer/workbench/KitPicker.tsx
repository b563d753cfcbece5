import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { KitInfo } from '../../cad/model/design/kit.ts';
import { attempt, runCommand } from '../actions/commands.ts';
import { startProject } from '../actions/files.ts';
import { choosePreset } from '../actions/workshop.ts';
import { Menu } from '../components/Menu.tsx';
import { useOwnKits } from '../own-kit/sandbox.ts';
import { useEvaluations } from '../store/evaluation.ts';
import { useAnswer, type Question } from '../worker/use-answer.ts';
import { designFields, presetInUse } from '../../cad/studies/workshop/presets.ts';

const listKits: Question<readonly KitInfo[]> = (engine) => engine.listKits();

const OPEN_KIT_FILE = { label: 'Open a kit file…', run: (): void => runCommand('open-kit') };

function Chosen({ what, name }: { readonly what: string; readonly name: string }): ReactNode {
  return (
    <>
      <span className="muted">{what}</span> <strong>{name}</strong>
      <ChevronDown aria-hidden className="muted" />
    </>
  );
}

export function KitPicker(): ReactNode {
  const kits = useAnswer(listKits).value ?? [];
  const ownKits = useOwnKits((state) => state.kits);
  const latest = useEvaluations((state) => state.latest);
  if (!latest) return null;
  const { kit, project, fields } = latest;
  const inUse = presetInUse(kit.presets, designFields(project, fields));
  const kitItems = [...kits, ...ownKits].map(({ id, name, summary }) => ({
    label: name,
    detail: summary,
    checked: id === kit.id,
    run: () => id !== kit.id && attempt(() => startProject(id)),
  }));
  const presetItems = kit.presets.map((preset) => ({
    label: preset.label,
    detail: preset.description,
    checked: preset === inUse,
    run: () => choosePreset(preset.id),
  }));
  return (
    <>
      <Menu label="Kit" className="picker" groups={[{ items: kitItems }, { items: [OPEN_KIT_FILE] }]}>
        <Chosen what="Kit" name={kitItems.find(({ checked }) => checked)?.label ?? kit.name} />
      </Menu>
      {presetItems.length > 0 && (
        <Menu label="Preset" className="picker" groups={[{ items: presetItems }]}>
          <Chosen what="Preset" name={inUse?.label ?? 'Custom'} />
        </Menu>
      )}
    </>
  );
}
