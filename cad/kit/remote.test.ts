import { expect, test, vi } from 'vitest';
import { count, defineKit } from './index.ts';
import { answerCall } from './remote.ts';

test('a kit file is built again for its joints only if a value has changed', () => {
  const build = vi.fn<() => []>(() => []);
  const kit = defineKit({ id: 'pegs', name: 'Pegs', params: { pegs: count(2) }, build });
  answerCall(kit, { method: 'build', stored: { 'pegs.pegs': 3 } });
  answerCall(kit, { method: 'joints', stored: { 'pegs.pegs': 3 } });
  expect(build).toHaveBeenCalledTimes(1);
  answerCall(kit, { method: 'joints', stored: { 'pegs.pegs': 4 } });
  expect(build).toHaveBeenCalledTimes(2);
});
