import { Html } from '@react-three/drei';
import { useFrame } from '@react-three/fiber';
import { useMemo, useRef, type ReactNode } from 'react';
import { Raycaster, Vector3, type Group } from 'three';
import type { Vector } from '../../../cad/base/geometry/types.ts';
import { PieceGroup } from './piece-group.ts';

export interface StepLabel {
  readonly part: string;
  readonly letter: string;
  /** Of a box round one of its pieces. */
  readonly corners: readonly Vector[];
}

/** From the middle of the box towards each corner. */
const SHARES = [0.3, 0.6, 0.85];

function spotsIn(corners: readonly Vector[]): Vector3[] {
  const points = corners.map((corner) => new Vector3(...corner));
  const middle = points.reduce((sum, point) => sum.add(point), new Vector3()).divideScalar(points.length);
  return [middle, ...SHARES.flatMap((share) => points.map((point) => middle.clone().lerp(point, share)))];
}

/** It moves to a part of its piece that can be seen, or it would name whatever is in front. */
function Label({ part, letter, corners }: StepLabel): ReactNode {
  const anchor = useRef<Group>(null);
  const spots = useMemo(() => spotsIn(corners), [corners]);
  useFrame(({ camera, scene, invalidate }) => {
    const pieces = scene.children.find((child) => child instanceof PieceGroup);
    if (!pieces || !anchor.current) return;
    pieces.updateMatrixWorld();
    const isSeen = (spot: Vector3): boolean => {
      const sight = new Raycaster(camera.position, spot.clone().sub(camera.position).normalize());
      return sight.intersectObjects(pieces.children, false)[0]?.object.name === part;
    };
    const { position } = anchor.current;
    const held = spots.filter((spot) => spot.equals(position));
    const spot = [...held, ...spots].find(isSeen) ?? spots[0]!;
    if (spot.equals(position)) return;
    position.copy(spot);
    invalidate();
  });
  return (
    <group ref={anchor}>
      <Html center zIndexRange={[0, 0]} wrapperClass="step-label">
        <span className="step-letter" aria-hidden>
          {letter}
        </span>
      </Html>
    </group>
  );
}

/** The guide's letters, on the pieces of a step. */
export function StepLabels({ labels }: { readonly labels: readonly StepLabel[] }): ReactNode {
  return labels.map((label) => <Label key={label.part} {...label} />);
}
