import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Pose } from '../../../cad/base/geometry/types.ts';
import type { Overlay } from '../../../cad/model/design/design.ts';
import { AS_DRAWN, Linkage, type Control, type Positions } from '../../../cad/model/design/motion.ts';
import type { Instance } from '../../../cad/model/design/part.ts';
import type { Arrangement } from './arrangement.ts';

type Heading = 1 | -1;

interface Dial {
  readonly position: number;
  /** Present while it plays. */
  readonly heading?: Heading;
}

export interface Mechanism {
  readonly controls: readonly (Control & { readonly position: number; readonly isPlaying: boolean })[];
  readonly arrangement: Arrangement;
  poseOf(this: void, overlay: Overlay): Pose;
  set(name: string, position: number): void;
  play(name: string, isPlaying: boolean): void;
}

/** To and fro between its ends, or on and on: wrapping round would make a geared wheel jump. */
export function advance(control: Control, { position, heading = 1 }: Dial, seconds: number): Dial {
  const { from, to } = control;
  const span = to - from;
  if (control.endless) return { position: position + (span * seconds) / control.seconds, heading: 1 };
  const gone = (heading > 0 ? position - from : span + to - position) + (span * seconds) / control.seconds;
  const phase = gone % (2 * span);
  return phase < span ? { position: from + phase, heading: 1 } : { position: to + span - phase, heading: -1 };
}

/** The design's motions, as the user has set them. While `isShown` is false, all lies as it is drawn. */
export function useMechanism(instances: readonly Instance[], drawn: Arrangement, isShown: boolean): Mechanism {
  const linkage = useMemo(() => new Linkage(isShown ? instances : []), [instances, isShown]);
  const [dials, setDials] = useState<ReadonlyMap<string, Dial>>(new Map());
  // An edit may have shortened the travel.
  const read = ({ name, from, to, endless }: Control, all = dials): Dial => {
    const dial = all.get(name) ?? { position: 0 };
    return endless ? dial : { ...dial, position: Math.min(Math.max(dial.position, from), to) };
  };
  const controls = linkage.controls.map((control) => {
    const { position, heading } = read(control);
    return { ...control, position, isPlaying: heading !== undefined };
  });

  const tick = useEffectEvent((seconds: number) =>
    setDials((all) => {
      const playing = linkage.controls.filter(({ name }) => all.get(name)?.heading);
      return new Map([...all, ...playing.map((one) => [one.name, advance(one, read(one, all), seconds)] as const)]);
    }),
  );
  const isPlaying = controls.some((control) => control.isPlaying);
  useEffect(() => {
    if (!isPlaying) return undefined;
    let last: number | undefined;
    let frame = requestAnimationFrame(function next(now) {
      tick((now - (last ?? now)) / 1000);
      last = now;
      frame = requestAnimationFrame(next);
    });
    return () => cancelAnimationFrame(frame);
  }, [isPlaying]);

  const positions: Positions = Object.fromEntries(controls.map(({ name, position }) => [name, position]));
  // The corners stay, so that the camera holds still. A new box has the shadows cast again.
  const arrangement = controls.some(({ position }) => position !== 0)
    ? { ...drawn, box: { ...drawn.box }, poses: instances.map((piece) => linkage.place(piece, positions)) }
    : drawn;
  return {
    controls,
    arrangement,
    poseOf: ({ motions = [] }) => linkage.move(AS_DRAWN, motions, positions),
    set: (name, position) => setDials((all) => new Map(all).set(name, { position })),
    play: (name, plays) =>
      setDials((all) =>
        new Map(all).set(name, { position: all.get(name)?.position ?? 0, ...(plays && { heading: 1 }) }),
      ),
  };
}
