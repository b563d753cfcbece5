import { InputError } from '../base/input-error.ts';
import { quoted } from '../base/text/suggest.ts';
import { STYLE_KEY } from '../components/box/params.ts';
import { KITS, newProject } from './index.ts';
import { paramsOf } from '../project/params.ts';

/** An id names the kit in projects and begins its parameters' keys, so it may be mistaken for neither of ours. */
export function refuseTakenId(id: string, fileName: string): void {
  const ownKeys = new Set(KITS.flatMap(({ params }) => params.map(({ key }) => key)));
  const sharedKeys = paramsOf(newProject()).filter(({ key }) => !ownKeys.has(key) || key === STYLE_KEY);
  if (!KITS.some((kit) => kit.id === id) && !sharedKeys.some(({ key }) => key.startsWith(`${id}.`))) return;
  throw new InputError(`${fileName}: Siegeworks already uses the id ${quoted(id)}. Choose another, like “my-${id}”.`);
}
