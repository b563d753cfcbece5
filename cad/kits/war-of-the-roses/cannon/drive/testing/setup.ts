import type { Changes } from '../../../../../base/params/types.ts';
import { valuesOf } from '../../../../../base/params/values.ts';
import { reader, type Get } from '../../../../../kit/settings.ts';
import { testCannon } from '../../../../../ballistics/testing/setup.ts';
import type { CannonSetup } from '../setup.ts';
/** The physics' fixed cannon, behind a 10 x 10 board. */
export function testSetup(...changes: Parameters<typeof testCannon>): CannonSetup {
  return {
    ...testCannon(...changes),
    field: {
      columns: 10,
      rows: 10,
      pitch: 50.8,
      surface: 6.35,
      pieces: {
        wall: { width: 48, height: 30, thickness: 3.175 },
        soldier: { width: 22, height: 38.1, thickness: 3.175 },
        princess: { width: 24, height: 40, thickness: 3.175 },
      },
      wallsPerPlayer: 6,
    },
  };
}

export const reading = (changes: Changes): Get => reader(valuesOf(changes));
