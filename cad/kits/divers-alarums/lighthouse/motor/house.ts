import { MODULE, type Drive } from './drive.ts';

/** In mm: a common PWM speed control, with its knob on one edge of its board. */
export const KNOB = { board: 32, height: 15, thread: 7, grip: 15, grams: 15 };
/** An open holder for AAA cells, side by side. */
export const HOLDER = { length: 53, cellWidth: 12.5, depth: 13, gramsPerCell: 15 };
/** How far a latching button stands above its panel, and how far it hangs below with its leads. */
export const BUTTON = { rise: 10, hang: 24, grams: 5 };
export const BACK_WALL = 40;
/** The motor pushes through its plates, and is glued. */
export const MOTOR_PLAY = 0.1;

/** The engine house behind the lantern, in the head's side view. Heights are from the underside of the turntable. */
export interface House extends Drive {
  /** Of the motor's shaft, and so negative. */
  readonly shaftAt: number;
  /** How far the gearbox stands below the turntable, so that a short shaft reaches through the pinion. */
  readonly drop: number;
  /** Of the underside of the plate that steadies the motor. */
  readonly clampHeight: number;
  readonly knobHeight: number;
  /** The back wall's outer face. */
  readonly backAt: number;
  readonly height: number;
  /** Half the clear width that it needs between the cheeks. */
  readonly half: number;
}

export function planHouse(drive: Drive, thickness: number, web: number): House {
  const { motor, wheel, pinion, cells, hasKnob } = drive;
  const shaftAt = (-MODULE * (wheel + pinion)) / 2;
  const drop = Math.max(0, Math.min(Math.ceil(2 * thickness - motor.shaftLength), thickness - 1));
  const top = motor.length - drop;
  const clampHeight = Math.max(thickness + web, 0.6 * top - thickness / 2);
  // Over the motor's leads.
  const knobHeight = Math.max(top, clampHeight + thickness + web) + 5 + KNOB.height / 2;
  const knobRoom = hasKnob ? KNOB.board / 2 + 1 : 0;
  return {
    ...drive,
    shaftAt,
    drop,
    clampHeight,
    knobHeight,
    backAt: shaftAt - Math.max(motor.depth / 2 + web + 1, knobRoom) - thickness,
    height: Math.max(
      thickness + BACK_WALL + 2,
      clampHeight + thickness + web,
      hasKnob ? knobHeight + KNOB.height / 2 + 2 : top,
    ),
    half: Math.max(motor.width / 2 + web, knobRoom, (cells * HOLDER.cellWidth) / 2 + 1, motor.button / 2 + web),
  };
}
