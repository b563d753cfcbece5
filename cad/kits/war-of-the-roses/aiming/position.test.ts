import { expect, test } from 'vitest';
import { readPosition, writePosition } from './position.ts';
import { samplePosition } from './sample-position.ts';
import { testSetup } from '../cannon/drive/testing/setup.ts';

const field = { ...testSetup().field, columns: 30 };

test('a position reads back, and York sees it from the other side', () => {
  const pieces = [{ kind: 'wall', column: 28, row: 7 } as const];
  const text = writePosition(pieces, field, 'lancaster');
  expect(text).toBe('wall AB7');
  expect(readPosition(text, field, 'york').pieces).toEqual([{ kind: 'wall', column: 3, row: 4 }]);
  expect(readPosition(writePosition(pieces, field, 'york'), field, 'york').pieces).toEqual(pieces);
});

test('a cleared board is not the example, and what cannot be placed is named', () => {
  expect(readPosition(writePosition([], field, 'york'), field, 'york')).toEqual({ pieces: [], unread: [] });
  expect(readPosition('', field, 'lancaster').pieces).toEqual(samplePosition(field));
  expect(readPosition('Soldier a1, wall A1, wall B11, dragon C3', field, 'lancaster')).toEqual({
    pieces: [{ kind: 'soldier', column: 1, row: 1 }],
    unread: ['wall A1', 'wall B11', 'dragon C3'],
  });
});
