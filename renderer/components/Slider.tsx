import type { ReactNode } from 'react';
import './Slider.css';

interface SliderProps {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly step: number;
  /** The value in words, with its unit. */
  readonly valueText?: string;
  readonly onChange: (value: number) => void;
  /** The drag or key press is over. */
  readonly onEnd?: () => void;
}

export function Slider({ label, valueText, onChange, onEnd, ...range }: SliderProps): ReactNode {
  const share = Math.min(1, Math.max(0, (range.value - range.min) / (range.max - range.min)));
  return (
    <input
      type="range"
      className="slider"
      aria-label={label}
      aria-valuetext={valueText}
      {...range}
      style={{ backgroundSize: `${share * 100}% 3px, 100% 3px` }}
      onChange={(event) => onChange(event.currentTarget.valueAsNumber)}
      onPointerUp={onEnd}
      onKeyUp={onEnd}
      onBlur={onEnd}
    />
  );
}
