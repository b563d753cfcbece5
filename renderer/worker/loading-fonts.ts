import { loadShaperFor } from '../../cad/model/lettering/own-font.ts';
import { isProject } from '../../cad/project/project.ts';

/** The same methods, which first load the code that reads fonts if they are given a project that holds one. */
export function loadingFonts(api: object): object {
  const methods = Object.entries(api as Record<string, (...args: unknown[]) => unknown>);
  const waiting = methods.map(([name, method]) => [
    name,
    async (...args: unknown[]) => {
      await loadShaperFor(args.find(isProject)?.values ?? {});
      return method(...args);
    },
  ]);
  return Object.fromEntries(waiting) as object;
}
