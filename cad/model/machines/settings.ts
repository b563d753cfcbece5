import { formatNumber } from '../../base/units/format.ts';
import type { Machine } from './machine.ts';
import type { Corner, Operation } from './profiles.ts';

/** How the laser runs one operation. Power is in per cent, and speed in mm/s. */
export interface LaserSetting {
  readonly power: number;
  readonly speed: number;
  readonly passes: number;
}

/** G-code machines and their users count speed in mm/min; labs count in mm/s. */
export function describeSpeed(speed: number, { takesGcode }: Pick<Machine, 'takesGcode'>): string {
  return takesGcode ? `${formatNumber(60 * speed, 0)} mm/min` : `${formatNumber(speed, 1)} mm/s`;
}

/** The most that any operation may ask of the head. */
export function topSpeed({ travelSpeed, rasterSpeed }: Pick<Machine, 'travelSpeed' | 'rasterSpeed'>): number {
  return Math.max(travelSpeed, rasterSpeed);
}

export function describeSetting({ power, speed, passes }: LaserSetting, machine: Pick<Machine, 'takesGcode'>): string {
  const times = passes === 1 ? '1 pass' : `${passes} passes`;
  return `${formatNumber(power, 1)} % at ${describeSpeed(speed, machine)}, ${times}`;
}

/** What a test vouches for: this setting, on this machine. A change to either makes it untested again. */
export function describeTest(cut: LaserSetting, machine: Machine): string {
  return `${describeSetting(cut, machine)}, on ${machine.name} at ${formatNumber(machine.power, 1)} W`;
}

export function usesAir({ air }: Machine, operation: Operation): boolean {
  return air === 'always' || (air === 'cuts' && (operation === 'cutInner' || operation === 'cutOuter'));
}

/** As seen by someone who stands at the machine. */
export function cornerName(corner: Corner): string {
  return corner.replace('bottom-', 'front ').replace('top-', 'back ');
}
