import type { Param, Values } from '../../base/params/types.ts';
import type { Finding } from '../../model/design/finding.ts';
import type { CustomerOrder } from './types.ts';

/** Each single choice that would bring a parameter into use. */
export function switchesFor(param: Param, params: readonly Param[], values: Values): NonNullable<Finding['fix']>[] {
  return params.flatMap(({ key, label, control }) => {
    const options =
      control.kind === 'toggle' ? [{ value: true, label: 'on' }] : control.kind === 'choice' ? control.options : [];
    return options
      .filter(({ value }) => param.applies?.(values.with({ [key]: value })))
      .map((option) => ({ label: `Set ${label} to “${option.label}”`, changes: { [key]: option.value } }));
  });
}

/** What a customer asked for is made, or export stops: a cell that the design has no place for is an error. */
export function withUnmadeRefused(
  findings: readonly Finding[],
  order: CustomerOrder,
  params: readonly Param[],
  values: Values,
): Finding[] {
  const unused = params
    .filter((param) => (order.values[param.key] ?? null) !== null && param.applies?.(values) === false)
    .map((param): Finding => {
      const [fix] = switchesFor(param, params, values);
      return {
        severity: 'error',
        parameter: param.key,
        message: `“${param.label}” is given in the table of orders, but this design does not use it.`,
        remedy: `${fix ? `${fix.label}, in the project or in a column of the table` : 'Change the design'}, or empty the cell.`,
        ...(fix && { fix }),
      };
    });
  return [...findings.map((found): Finding => (found.omits ? { ...found, severity: 'error' } : found)), ...unused];
}
