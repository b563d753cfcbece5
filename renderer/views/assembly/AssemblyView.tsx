import { Box, Focus, Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import { useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { AssemblyStep, Overlay } from '../../../cad/model/design/design.ts';
import { plural } from '../../../cad/base/units/format.ts';
import { IconButton } from '../../components/Button.tsx';
import { EmptyState } from '../../components/EmptyState.tsx';
import { Progress } from '../../components/Progress.tsx';
import { Slider } from '../../components/Slider.tsx';
import { Segmented } from '../../components/Tabs.tsx';
import { useEvaluation } from '../../store/evaluation.ts';
import { selectPart, useSelectedPart } from '../../store/selection.ts';
import { arrange } from './arrangement.ts';
import './AssemblyView.css';
import type { CameraMoves } from './CameraRig.tsx';
import { graphics } from './graphics.ts';
import { useModel, type Model } from './models.ts';
import { useMechanism } from './motion.ts';
import { MotionControls } from './MotionControls.tsx';
import { packedModel, SETTINGS, tableModel, type Setting } from './packed-model.ts';
import { Scene } from './Scene.tsx';
import { labelsOfStep, modelOfStep } from './step-model.ts';
import { StepPanel, StepsButton } from './StepPanel.tsx';

const ZOOM_STEP = 1.25;

const KEYS: Readonly<Record<string, (camera: CameraMoves) => void>> = {
  ArrowLeft: (camera) => camera.orbit(-10, 0),
  ArrowRight: (camera) => camera.orbit(10, 0),
  ArrowUp: (camera) => camera.orbit(0, 8),
  ArrowDown: (camera) => camera.orbit(0, -8),
  '+': (camera) => camera.zoom(1 / ZOOM_STEP),
  '=': (camera) => camera.zoom(1 / ZOOM_STEP),
  '-': (camera) => camera.zoom(ZOOM_STEP),
  Home: (camera) => camera.showAll(),
  Escape: () => selectPart(undefined),
};

interface OverlayKeyProps {
  readonly overlays: readonly Overlay[];
  readonly hidden: readonly string[];
  readonly onChange: (hidden: readonly string[]) => void;
}

function OverlayKey({ overlays, hidden, onChange }: OverlayKeyProps): ReactNode {
  const colours = new Map(overlays.map(({ label, colour }) => [label, colour]));
  if (colours.size === 0) return null;
  return (
    <div className="assembly-panel assembly-key">
      {[...colours].map(([label, colour]) => (
        <label key={label}>
          <input
            type="checkbox"
            checked={!hidden.includes(label)}
            onChange={(event) =>
              onChange(event.currentTarget.checked ? hidden.filter((other) => other !== label) : [...hidden, label])
            }
          />
          <span className="assembly-swatch" style={{ background: colour }} />
          {label}
        </label>
      ))}
    </div>
  );
}

function Waiting({ done, children }: { readonly done?: number; readonly children: ReactNode }): ReactNode {
  return (
    <div className="assembly-waiting muted">
      {children}
      <Progress label="Preparing the 3D view" share={done} />
    </div>
  );
}

function Assembly({ model: whole, current }: { readonly model: Model; readonly current: boolean }): ReactNode {
  const { steps } = whole.design;
  const [stepId, setStepId] = useState<string>();
  const step = steps.find(({ id }) => id === stepId);
  const [chosen, setChosen] = useState<Setting>('table');
  const hasBox = whole.design.instances.some(({ packed }) => packed);
  const setting = hasBox && !step ? chosen : 'table';
  const { design } = useEvaluation();
  const { model, repeats, listed } = useMemo(
    () =>
      step
        ? modelOfStep(whole, step)
        : { model: setting === 'packed' ? packedModel(whole) : tableModel(whole), repeats: 1, listed: [] },
    [whole, step, setting],
  );
  const [shown, setShown] = useState(() => graphics() !== 'software');
  const { instances, overlays } = model.design;
  const camera = useRef<CameraMoves>(null);
  const [explode, setExplode] = useState(0);
  const [hidden, setHidden] = useState<readonly string[]>([]);
  const arrangement = useMemo(() => arrange(instances, model.shapes, explode / 100), [instances, model, explode]);
  const mechanism = useMechanism(instances, arrangement, explode === 0 && !step && setting === 'table');
  const selected = model.shapes.get(useSelectedPart() ?? '')?.part;
  const selectedCorners = arrangement.corners.filter((_, at) => instances[at]?.part === selected?.name);

  const chooseStep = (next?: AssemblyStep): void => {
    setStepId(next?.id);
    setChosen('table');
    setExplode(next ? 100 : 0);
  };

  const chooseSetting = (next: Setting): void => {
    setChosen(next);
    // A shut box would show nothing of what is in it.
    setExplode(next === 'packed' ? 100 : 0);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const move = KEYS[event.key];
    if (!move || !camera.current || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    move(camera.current);
  };

  return (
    <div className={step ? 'assembly assembly-stepping' : 'assembly'} aria-busy={!current || !shown}>
      <div
        className="assembly-picture"
        role="application"
        aria-label={`The game ${setting === 'packed' ? 'in its box' : 'assembled'}: ${plural(instances.length, 'piece')}. Arrow keys turn it, plus and minus zoom, and Home shows it all.`}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <Scene
          model={model}
          arrangement={mechanism.arrangement}
          poseOf={mechanism.poseOf}
          labels={labelsOfStep(model, arrangement, design, selected?.name)}
          camera={camera}
          subject={`${model.kit} ${step?.id} ${setting}`}
          onShown={() => setShown(true)}
          overlays={explode > 0 ? [] : overlays.filter(({ label }) => !hidden.includes(label))}
        />
      </div>
      {!shown && <Waiting>Drawing the picture. Without a graphics card, the first one can take a minute.</Waiting>}
      <p className={selected ? 'assembly-caption assembly-panel' : 'assembly-caption muted small'} role="status">
        {selected ? (
          <>
            <strong>{selected.label}</strong> <span className="muted">{plural(selectedCorners.length, 'piece')}</span>
          </>
        ) : (
          'Drag to turn, scroll to zoom, click a part to edit it.'
        )}
      </p>
      {explode === 0 && <OverlayKey overlays={overlays} hidden={hidden} onChange={setHidden} />}
      <div className="assembly-panel assembly-explode">
        <span aria-hidden>Explode</span>
        <Slider
          label="Explode"
          min={0}
          max={100}
          step={2}
          value={explode}
          valueText={`${explode} %`}
          onChange={setExplode}
        />
      </div>
      {hasBox && !step && (
        <div className="assembly-setting">
          <Segmented label="Show the game" items={SETTINGS} value={setting} onChange={chooseSetting} />
        </div>
      )}
      {!step && <StepsButton steps={steps} onChoose={chooseStep} />}
      {step && <StepPanel steps={steps} step={step} repeats={repeats} listed={listed} onChoose={chooseStep} />}
      <MotionControls mechanism={mechanism} />
      <div className="assembly-panel assembly-zoom">
        <IconButton icon={ZoomOut} label="Zoom out" onClick={() => camera.current?.zoom(ZOOM_STEP)} />
        <IconButton icon={ZoomIn} label="Zoom in" onClick={() => camera.current?.zoom(1 / ZOOM_STEP)} />
        <IconButton
          icon={Focus}
          label="Zoom to the selected part"
          disabled={!selectedCorners[0]}
          onClick={() => camera.current?.closeUp(selectedCorners[0]!)}
        />
        <IconButton icon={Maximize} label="Show the whole game" onClick={() => camera.current?.showAll()} />
      </div>
    </div>
  );
}

function Notice({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactNode {
  return (
    <EmptyState icon={Box} title={title}>
      <p>{children}</p>
    </EmptyState>
  );
}

function ModelledAssembly(): ReactNode {
  const evaluation = useEvaluation();
  const { model, source, failure, progress } = useModel(evaluation);
  if (failure)
    return <Notice title="The 3D view could not be built">{failure} The other views and Export still work.</Notice>;
  if (model?.kit !== evaluation.kit.id) {
    return (
      <div className="assembly" aria-busy>
        <Waiting done={progress}>Shaping the pieces…</Waiting>
      </div>
    );
  }
  if (model.design.instances.length === 0)
    return <Notice title="Nothing to assemble yet">Mend the errors that are listed, and the game will appear.</Notice>;
  return <Assembly model={model} current={source === evaluation} />;
}

/** The steps can still be read and ticked off. */
function AssemblyInWords(): ReactNode {
  const { steps, instances } = useEvaluation().design;
  const [stepId, setStepId] = useState<string>();
  const step = steps.find(({ id }) => id === stepId);
  const choose = (next?: AssemblyStep): void => setStepId(next?.id);
  const listed = instances.filter((instance) => instance.step === stepId).map(({ part }) => part);
  return (
    <div className={step ? 'assembly assembly-stepping' : 'assembly'}>
      <Notice title="The 3D view needs WebGL">
        It is turned off or missing on this computer. The other views and Export still work, and the exported guide has
        drawings of the assembly.
      </Notice>
      {step ? (
        <StepPanel steps={steps} step={step} repeats={1} listed={listed} onChoose={choose} />
      ) : (
        <StepsButton steps={steps} onChoose={choose} />
      )}
    </div>
  );
}

/** The whole game set up on a table, from the same parts that are exported. */
export function AssemblyView(): ReactNode {
  return graphics() === 'none' ? <AssemblyInWords /> : <ModelledAssembly />;
}
