import type { Material } from '../materials/material.ts';
import { layoutParams } from '../materials/spacing.ts';
import { paramGroup } from '../../base/params/define.ts';
import type { Param, Values } from '../../base/params/types.ts';

/** A press fit stays together; a slip fit comes apart by hand. */
export type FitKind = 'press' | 'slip';

export interface Fits {
  readonly press: number;
  readonly pressBrittle: number;
  readonly slip: number;
  readonly paint: number;
  readonly relief: number;
  /** Fingers and pegs are spaced by the sheets as measured, and not by their nominal thickness. */
  readonly spacesAsMeasured?: true;
}

const group = paramGroup('Fit');

export const fitParams: Readonly<Record<Exclude<keyof Fits, 'spacesAsMeasured'>, Param<number>>> = {
  press: group.length('fit.press', {
    label: 'Press fit',
    help: 'How much wider a tab is than its socket, in joints that stay together. MDF takes 0.05 to 0.10 mm.',
    default: 0.07,
    min: -0.3,
    max: 0.4,
  }),
  slip: group.length('fit.slip', {
    label: 'Slip fit',
    help: 'How much wider a slot is than its peg, for pieces that move. 0.1 to 0.2 mm is usual.',
    default: 0.15,
    min: -0.2,
    max: 1,
  }),
  paint: group.length('fit.paint', {
    label: 'Paint allowance',
    help: 'Extra room in every joint, if you paint before assembling: all the coats in the joint, added up.',
    default: 0,
    min: 0,
    max: 0.6,
  }),
  pressBrittle: group.length('fit.pressAcrylic', {
    label: 'Press fit in acrylic',
    help: 'Takes the place of the press fit wherever acrylic is one half of the joint, since acrylic cracks.',
    default: 0,
    min: -0.3,
    max: 0.4,
    advanced: true,
  }),
  relief: group.length('fit.relief', {
    label: 'Corner relief',
    help: 'The radius of the notch that lets a square corner seat, and keeps acrylic from cracking there.',
    default: 0.4,
    min: 0,
    max: 1,
    advanced: true,
  }),
};

export function fitsOf(values: Values): Fits {
  return {
    press: values.get(fitParams.press),
    pressBrittle: values.get(fitParams.pressBrittle),
    slip: values.get(fitParams.slip),
    paint: values.get(fitParams.paint),
    relief: values.get(fitParams.relief),
    ...(!values.get(layoutParams.steadyFingers) && { spacesAsMeasured: true }),
  };
}

/** Which of the fits governs a joint between these sheets. */
export function governingFit(kind: FitKind, sheets: readonly Material[]): 'press' | 'pressBrittle' | 'slip' {
  if (kind === 'slip') return 'slip';
  return sheets.some((sheet) => sheet.brittle) ? 'pressBrittle' : 'press';
}

/** How much wider an opening is than what goes in it, before painting. Negative is interference. */
export function clearanceOf(kind: FitKind, fits: Fits, sheets: readonly Material[]): number {
  return fits.paint + (kind === 'slip' ? 1 : -1) * fits[governingFit(kind, sheets)];
}
