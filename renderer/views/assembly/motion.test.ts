import { expect, test } from 'vitest';
import { advance } from './motion.ts';

test('a full turn plays round and round', () => {
  const lamp = { name: 'Lamp', kind: 'turn', from: 0, to: 360, seconds: 60, endless: true } as const;
  expect(advance(lamp, { position: 350, heading: 1 }, 5)).toEqual({ position: 380, heading: 1 });
});

test('a limited travel plays to and fro', () => {
  const arm = { name: 'Arm', kind: 'turn', from: -10, to: 40, seconds: 2 } as const;
  const back = advance(arm, { position: 30, heading: 1 }, 1);
  expect(back).toEqual({ position: 25, heading: -1 });
  expect(advance(arm, back, 2)).toEqual({ position: 5, heading: 1 });
});
