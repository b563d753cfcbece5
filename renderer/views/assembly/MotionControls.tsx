import { Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatLength } from '../../../cad/base/units/format.ts';
import { IconButton } from '../../components/Button.tsx';
import { Slider } from '../../components/Slider.tsx';
import { useEvaluation } from '../../store/evaluation.ts';
import type { Mechanism } from './motion.ts';
import './MotionControls.css';

/** A slider and a button to play for each motion that nothing else drives. */
export function MotionControls({ mechanism }: { readonly mechanism: Mechanism }): ReactNode {
  const { units } = useEvaluation().project;
  if (mechanism.controls.length === 0) return null;
  return (
    <div className="assembly-panel assembly-motions" role="group" aria-label="Moving parts">
      {mechanism.controls.map(({ name, kind, from, to, position: gone, isPlaying }) => {
        const position = gone > to ? gone % to : gone;
        const shown = kind === 'turn' ? `${Math.round(position)}°` : formatLength(Number(position.toFixed(1)), units);
        return (
          <div key={name}>
            <IconButton
              icon={isPlaying ? Pause : Play}
              label={`${isPlaying ? 'Pause' : 'Play'} ${name}`}
              onClick={() => mechanism.play(name, !isPlaying)}
            />
            <span aria-hidden>{name}</span>
            <Slider
              label={name}
              min={from}
              max={to}
              step={(to - from) / Math.max(20, Math.round(to - from))}
              value={position}
              valueText={shown}
              onChange={(next) => mechanism.set(name, next)}
            />
            <span className="muted small" aria-hidden>
              {shown}
            </span>
          </div>
        );
      })}
    </div>
  );
}
