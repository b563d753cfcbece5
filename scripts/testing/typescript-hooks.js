// Node's module hooks for running our TypeScript as it stands. Plain JavaScript, because they load the rest.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transformSync } from 'rolldown/utils';

const KIT = new URL('../../cad/kit.ts', import.meta.url).href;

export function resolve(specifier, context, next) {
  // The package's own entry of this name is the built library.
  return next(specifier === 'siegeworks/kit' ? KIT : specifier, context);
}

export function load(url, context, next) {
  if (!/\.tsx?$/.test(new URL(url).pathname)) return next(url, context);
  const path = fileURLToPath(url);
  const { code, map, errors } = transformSync(path, readFileSync(path, 'utf8'), { sourcemap: true });
  if (errors.length > 0) throw new SyntaxError(errors.map(({ message }) => message).join('\n'));
  const mapUrl = `data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString('base64')}`;
  return { format: 'module', source: `${code}\n//# sourceMappingURL=${mapUrl}`, shortCircuit: true };
}
