import { combinations, least, range } from 'siegeworks/kit';
import type { Given } from 'siegeworks/kit';
import type { motorParams } from './params.ts';

export const MODULE = 1.25;
const WHEEL_TEETH = 60;
const PINION_TEETH = range(12, 21);
export const CELL_VOLTS = 1.5;
const CELLS = [2, 3, 4];
/** Gears alone will do if they come within this share of the time. Cells sag by more. */
const NEAR_ENOUGH = 0.05;
/** A knob must have this much speed in hand, to make up for cells that have run down. */
const IN_HAND = 1.2;
/** Under this share of its rated voltage, a motor cannot be trusted to start. */
const LEAST_VOLTAGE = 0.25;

export type Motor = Given<typeof motorParams>;

/** The gallery is a fixed gear, and the motor's pinion walks round it. */
export interface Drive {
  readonly motor: Motor;
  readonly wheel: number;
  readonly pinion: number;
  readonly cells: number;
  readonly hasKnob: boolean;
  /** What the motor is given, after any knob. */
  readonly volts: number;
  /** For a turn, with no load: as near to what was asked as it can come. */
  readonly seconds: number;
  /** Whole seconds that this motor can reach, with some choice of gears, cells and knob. */
  readonly reach: readonly [fastest: number, slowest: number];
}

/** `corbel` is the radius of the tower's top, which the teeth must clear. */
export function chooseDrive(motor: Motor, wanted: number, corbel: number): Drive {
  const wheel = Math.max(WHEEL_TEETH, Math.ceil((2 * corbel) / MODULE) + 3);
  const timeFor = (pinion: number, volts: number): number =>
    (60 * wheel * motor.volts) / (pinion * motor.speed * volts);
  const counts = CELLS.filter((cells) => cells * CELL_VOLTS <= motor.volts);
  const direct = combinations(counts, PINION_TEETH, (cells, pinion) => ({
    cells,
    pinion,
    seconds: timeFor(pinion, cells * CELL_VOLTS),
  }));
  const slowest = timeFor(PINION_TEETH[0]!, LEAST_VOLTAGE * motor.volts);
  const reach = [Math.ceil(direct.at(-1)!.seconds), Math.floor(slowest)] as const;
  const seconds = Math.min(Math.max(wanted, reach[0]), reach[1]);
  const miss = (choice: { seconds: number }): number => Math.abs(choice.seconds / seconds - 1);
  // The fewest cells are the lightest.
  const geared = least(
    direct.filter((choice) => miss(choice) <= NEAR_ENOUGH),
    (choice) => choice.cells + miss(choice),
  );
  if (geared) return { motor, wheel, reach, ...geared, hasKnob: false, volts: geared.cells * CELL_VOLTS };
  const { cells, pinion } = direct.find((choice) => IN_HAND * choice.seconds <= seconds) ?? direct.at(-1)!;
  return { motor, wheel, reach, cells, pinion, seconds, hasKnob: true, volts: timeFor(pinion, 1) / seconds };
}
