import type { Changes } from '../../cad/base/params/types.ts';
import { withOrders, type Project } from '../../cad/project/project.ts';

const withoutCharges = (values: Changes): Changes =>
  Object.fromEntries(Object.entries(values).filter(([key]) => !key.startsWith('quote.')));

/** The project that an export holds. Folders go to cutting services, so it has no notes, addresses or charges. */
export function copyToShare(project: Project): Project {
  const orders = (project.orders ?? []).map(({ name, line, values }) => ({
    name,
    line,
    values: withoutCharges(values),
  }));
  return withOrders({ ...project, values: withoutCharges(project.values) }, orders);
}

const PRIVATE_PAPERS = {
  'packing-lists.pdf': 'your customers’ addresses and notes',
  'pricing.csv': 'your costs, wage and profit',
  'quotes/': 'what each customer pays',
};

/** Says which of an export's files are not for a cutting service, if any is. */
export function privacyNotice(paths: readonly string[]): string | undefined {
  const papers = Object.entries(PRIVATE_PAPERS).filter(([start]) => paths.some((path) => path.startsWith(start)));
  if (papers.length === 0) return undefined;
  const listed = papers.map(([path, holds]) => `${path} (${holds})`).join('; ');
  return `Private: ${listed}. Take ${papers.length > 1 ? 'these' : 'it'} out before you send the folder to anyone.`;
}
