import type { ReactNode } from 'react';
import { showValue } from '../../cad/base/params/show.ts';
import type { Field } from '../../cad/base/params/types.ts';
import { tidy } from '../../cad/base/units/units.ts';
import { Slider } from '../components/Slider.tsx';
import { dropRefusal } from '../store/form.ts';
import { endGesture, useUnits } from '../store/project.ts';
import { useEditing } from './editing.ts';
import { sliderRange, suitsSlider } from './slider-range.ts';

interface FieldSliderProps {
  readonly field: Field;
  readonly value: number;
  readonly wanted: boolean | undefined;
}

export function FieldSlider({ field, value, wanted = suitsSlider(field) }: FieldSliderProps): ReactNode {
  const units = useUnits();
  const { change } = useEditing();
  if (!wanted || field.control.kind !== 'number') return null;
  return (
    <Slider
      label={field.label}
      value={value}
      valueText={showValue(field, value, units)}
      {...sliderRange(field.control, units)}
      onChange={(next) => {
        dropRefusal(field.key);
        change({ [field.key]: tidy(next) }, `slide ${field.key}`);
      }}
      onEnd={endGesture}
    />
  );
}
