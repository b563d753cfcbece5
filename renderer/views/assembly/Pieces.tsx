import { useThree, type ThreeEvent } from '@react-three/fiber';
import { useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import type { Pose } from '../../../cad/base/geometry/types.ts';
import { selectPart, useSelectedPart } from '../../store/selection.ts';
import type { Model } from './models.ts';
import { PieceGroup } from './piece-group.ts';

/** A press that moves further than this, in pixels, was a drag to turn the view. */
const CLICK_SLACK = 4;

interface PiecesProps {
  readonly model: Model;
  readonly poses: readonly Pose[];
  readonly highlight: string;
  /** An instance, by its place in the design, was double-clicked. */
  readonly onInspect: (instance: number) => void;
}

export function Pieces({ model, poses, highlight, onInspect }: PiecesProps): ReactNode {
  const [group] = useState(() => new PieceGroup());
  const selected = useSelectedPart();
  const invalidate = useThree((state) => state.invalidate);

  // Apart, so that a piece that moves is not made again for each frame.
  useLayoutEffect(() => group.show(model, selected, highlight), [group, model, selected, highlight]);
  useLayoutEffect(() => {
    group.place(poses);
    invalidate();
  }, [group, model, poses, selected, highlight, invalidate]);
  useEffect(() => () => group.release(), [group]);

  return (
    <primitive
      object={group}
      onClick={(event: ThreeEvent<MouseEvent>) => {
        event.stopPropagation();
        if (event.delta <= CLICK_SLACK) selectPart(event.object.name);
      }}
      onDoubleClick={(event: ThreeEvent<MouseEvent>) => {
        event.stopPropagation();
        onInspect(group.children.indexOf(event.object));
      }}
    />
  );
}
