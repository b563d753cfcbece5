import { transform } from 'sucrase';
import { LIMITS, refuseIfLarger } from '../base/limits.ts';
import { decodeText } from '../base/text/decode.ts';
import { mistakeIn, type CompiledKit } from './kit-file.ts';

export interface KitFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** From TypeScript or JavaScript to a script. Nothing of it is run. */
export function compileKitFile({ name, bytes }: KitFile): CompiledKit {
  refuseIfLarger(name, bytes.length, LIMITS.kitBytes);
  const source = decodeText(bytes);
  try {
    const { code } = transform(source.replace(/^#!.*/, ''), {
      transforms: ['typescript', 'imports'],
      disableESTransforms: true,
    });
    return { name, source, code };
  } catch (error) {
    throw mistakeIn(name, source, error);
  }
}
