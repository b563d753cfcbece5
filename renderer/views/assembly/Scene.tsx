import { Canvas } from '@react-three/fiber';
import { useMemo, type ReactNode, type RefObject } from 'react';
import type { Pose } from '../../../cad/base/geometry/types.ts';
import type { Overlay } from '../../../cad/model/design/design.ts';

import { mixColours } from '../../../cad/base/colour.ts';
import { selectPart } from '../../store/selection.ts';
import { tokenColour, useTheme } from '../../store/theme.ts';
import type { Arrangement } from './arrangement.ts';
import { CameraRig, type CameraMoves } from './CameraRig.tsx';
import { graphics } from './graphics.ts';
import type { Model } from './models.ts';
import { OverlayShape } from './OverlayShape.tsx';
import { PatientFrames } from './PatientFrames.tsx';
import { Pieces } from './Pieces.tsx';
import { cornersToFrame } from './step-model.ts';
import { StepLabels, type StepLabel } from './StepLabels.tsx';
import { Lighting, Table } from './Studio.tsx';

const LENS = { fov: 26, up: [0, 0, 1] } as const;

interface SceneProps {
  readonly model: Model;
  readonly arrangement: Arrangement;
  readonly overlays: readonly Overlay[];
  readonly labels: readonly StepLabel[];
  /** Where the mechanism has carried an overlay's axes. */
  readonly poseOf: (overlay: Overlay) => Pose;
  readonly camera: RefObject<CameraMoves | null>;
  /** The camera starts afresh whenever this changes. */
  readonly subject: string;
  /** Without a graphics card, a frame has reached the screen. */
  readonly onShown: () => void;
}

/** Drawn only when something changes. */
export function Scene({
  model,
  arrangement,
  overlays,
  poseOf,
  labels,
  camera,
  subject,
  onShown,
}: SceneProps): ReactNode {
  const theme = useTheme();
  const colours = useMemo(() => {
    const accent = tokenColour('--accent');
    return { accent, table: mixColours(tokenColour('--tray'), accent, theme === 'dark' ? 0.1 : 0.22) };
  }, [theme]);

  const framed = useMemo(() => cornersToFrame(model, arrangement), [model, arrangement]);
  const software = graphics() === 'software';
  // Drawing finer than the screen smooths thin scores, where there is a graphics card to do it.
  const leastDensity = software ? 1 : 1.5;

  return (
    <Canvas
      frameloop="demand"
      shadows="percentage"
      dpr={[leastDensity, 2]}
      gl={{ preserveDrawingBuffer: software }}
      camera={LENS}
      flat
      onPointerMissed={() => selectPart(undefined)}
    >
      {software && <PatientFrames onShown={onShown} />}
      <CameraRig key={subject} ref={camera} subject={framed} />
      <Lighting box={arrangement.box} />
      <Table box={arrangement.box} colour={colours.table} />
      <Pieces
        model={model}
        poses={arrangement.poses}
        highlight={colours.accent}
        onInspect={(instance) => camera.current?.closeUp(arrangement.corners[instance]!)}
      />
      {overlays.map((overlay, at) => (
        <OverlayShape key={at} overlay={overlay} pose={poseOf(overlay)} />
      ))}
      <StepLabels labels={labels} />
    </Canvas>
  );
}
