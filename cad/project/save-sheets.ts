import { findFewerSheets, jobsOnSeveralSheets } from '../shop/stock/fewer-sheets.ts';
import { evaluate } from './evaluate.ts';
import type { Project } from './project.ts';

/** Looks for a sheet to save, for a second or two in each material. The same project always gets the same layout. */
export function withSheetsSaved(given: Project): Project {
  const { found: _, ...project } = given;
  const { nestJobs, layout, canExport } = evaluate(project);
  const found = canExport ? jobsOnSeveralSheets(nestJobs, layout).flatMap((job) => findFewerSheets(job) ?? []) : [];
  return found.length > 0 ? { ...project, found } : project;
}
