import { expect, test } from 'vitest';
import { handwork } from './handwork.ts';
import { SUPPLY } from './supplies.ts';

test('work adds up, and only what is built on something wet waits for it', () => {
  const steps = [
    { id: 'hull', buildsOn: [], supplies: [SUPPLY.glue] },
    { id: 'dice', buildsOn: [], supplies: [SUPPLY.glue] },
    { id: 'paint', buildsOn: ['hull'], supplies: [SUPPLY.paint] },
    { id: 'set-up', buildsOn: ['paint', 'dice'] },
  ];
  const instances = [{ step: 'hull' }, { step: 'hull' }, { step: 'set-up' }, {}];
  expect(handwork({ steps, instances })).toEqual({ work: 4 * 4 + 20 + 2 + 1, drying: 60 + 120 });
});
