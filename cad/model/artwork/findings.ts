import type { Param, Values } from '../../base/params/types.ts';
import type { Finding } from '../design/finding.ts';

/** What the import changed or left out, for each picture that is in use. */
export function artworkFindings(params: readonly Param[], values: Values): Finding[] {
  return params
    .filter(({ control }) => control.kind === 'artwork')
    .flatMap((param) => {
      const value = (param.applies?.(values) ?? true) ? values.get(param) : null;
      if (typeof value !== 'object' || value === null || !('outline' in value)) return [];
      return (value.notes ?? []).map(({ severity, message, remedy }) => ({
        severity,
        remedy,
        message: `${value.fileName}: ${message}`,
        parameter: param.key,
      }));
    });
}
