import { sameData } from '../plain-data.ts';
import { isTable } from './stored-table.ts';
import type { Changes, Field, Param, Rule, Value, Values } from './types.ts';

export function isRule<T extends Value>(fallback: T | Rule<T>): fallback is Rule<T> {
  return typeof fallback === 'object' && fallback !== null && 'follows' in fallback;
}

/** Reads parameters from values that are already validated, working out each rule once. */
export function valuesOf(stored: Changes): Values {
  const workedOut = new Map<string, Value>();
  const values: Values = {
    get<T extends Value>(param: Param<T>): T {
      // Validation against the same record is what makes these assertions hold.
      const set = stored[param.key] ?? workedOut.get(param.key);
      if (set !== undefined && set !== null) return set as T;
      if (!isRule(param.default)) return param.default;
      const value = param.default.value(values);
      workedOut.set(param.key, value);
      return value;
    },
    isSet: (param) => (stored[param.key] ?? null) !== null,
    with: (changes) => (Object.keys(changes).length === 0 ? values : valuesOf(Object.assign({}, stored, changes))),
    stored,
    inspect: (question) => question(stored),
  };
  return values;
}

export function sameValue(a: Value, b: Value): boolean {
  // A table's pictures are too long to write out at every edit.
  if (isTable(a)) return sameData(a, b);
  return a === b || (typeof a === 'object' && JSON.stringify(a) === JSON.stringify(b));
}

export function fieldOf(param: Param, values: Values): Field {
  const { key, label, help, group, source, advanced, control, default: fallback } = param;
  const value = values.get(param);
  const applies = param.applies?.(values) ?? true;
  if (isRule(fallback)) {
    const [changed, { follows }] = [values.isSet(param), fallback];
    return { key, label, help, group, source, advanced, control, value, applies, resetTo: null, changed, follows };
  }
  const changed = !sameValue(value, fallback);
  return { key, label, help, group, source, advanced, control, value, applies, resetTo: fallback, changed };
}
