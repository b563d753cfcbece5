import { sameData } from '../plain-data.ts';
import type { Param, Values } from './types.ts';

/** Says whether other values would have given the same answer to one question. */
export type Reading = (values: Values) => boolean;

export function isValues(value: unknown): value is Values {
  return typeof value === 'object' && value !== null && 'isSet' in value && 'with' in value;
}

/**
 * The same values, which add to `readings` each question that they are asked. Tried in order, and only until one
 * fails, the readings ask nothing that the reader would not have asked. `derive` leads from the first values to these.
 */
export function watched(values: Values, readings: Reading[], derive = (first: Values): Values => first): Values {
  const asked = new Set<Param>();
  return {
    get(param) {
      const value = values.get(param);
      if (!asked.has(param)) readings.push((other) => sameData(derive(other).get(param), value));
      asked.add(param);
      return value;
    },
    isSet(param) {
      const isSet = values.isSet(param);
      readings.push((other) => derive(other).isSet(param) === isSet);
      return isSet;
    },
    with(changes) {
      const derived = new WeakMap<Values, Values>();
      return watched(values.with(changes), readings, (other) => {
        if (!derived.has(other)) derived.set(other, derive(other).with(changes));
        return derived.get(other)!;
      });
    },
    inspect(question) {
      const answer = values.inspect(question);
      readings.push((other) => sameData(derive(other).inspect(question), answer));
      return answer;
    },
    get stored() {
      const { stored } = values;
      readings.push((other) => sameData(derive(other).stored, stored));
      return stored;
    },
  };
}
