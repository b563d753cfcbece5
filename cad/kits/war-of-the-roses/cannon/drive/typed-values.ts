import { finding, type Finding } from '../../../../model/design/finding.ts';
import type { Changes, Param, Values } from '../../../../base/params/types.ts';
import { isRule, sameValue } from '../../../../base/params/values.ts';
import { listInWords } from '../../../../base/text/words.ts';
import { formatNumber } from '../../../../base/units/format.ts';
import { mm, phrase } from '../../../../base/units/phrase.ts';
import { ballMass, ballOf } from './ball.ts';
import {
  coilRateFromWire,
  hasTypedRate,
  springCoils,
  springConstant,
  springDiameter,
  springLength,
  springParams,
  springRate,
  springSource,
  springWire,
} from './spring-params.ts';
import { isBand, listedSizesOf, springType, springTypeLabel } from './spring-types.ts';
import { springOf } from './spring.ts';

/** A typed value further than this share from the worked-out one was probably meant for another spring or ball. */
const DOUBT = 0.2;

const SOURCES = { constant: 'the constant for one coil', rate: 'the whole spring’s rate', wire: 'its wire' };

function isTyped(values: Values, param: Param): boolean {
  return isRule(param.default) ? values.isSet(param) : !sameValue(values.get(param), param.default);
}

const clearing = (params: readonly Param[]): Changes => Object.fromEntries(params.map(({ key }) => [key, null]));
const listOf = (params: readonly Param[]): string => listInWords(params.map(({ label }) => `“${label}”`));

/** N/mm by the wire's sizes, where the typed rate disagrees with them. */
export function doubtedRate(values: Values): number | undefined {
  if (isBand(values) || !hasTypedRate(values)) return undefined;
  const byWire = coilRateFromWire(values) / values.get(springCoils);
  return Math.abs(springOf(values).rate - byWire) > DOUBT * byWire ? byWire : undefined;
}

/** Grams by the ball's material and size, where the typed mass disagrees with them. */
export function doubtedBallMass(values: Values): number | undefined {
  if (!values.isSet(ballMass)) return undefined;
  const byMaterial = values.with({ [ballMass.key]: null }).get(ballMass);
  return Math.abs(values.get(ballMass) - byMaterial) > DOUBT * byMaterial ? byMaterial : undefined;
}

function rateFindings(values: Values): Finding[] {
  const byWire = doubtedRate(values);
  if (byWire === undefined) return [];
  const { rate, wire, outsideDiameter } = springOf(values);
  // Sizes that were never typed or chosen are the likelier mistake.
  const hasOwnSizes =
    values.get(springType) !== 'documented' || values.isSet(springWire) || values.isSet(springDiameter);
  const typed = values.get(springSource) === 'rate' ? springRate : springConstant;
  return [
    finding({
      severity: byWire > rate && hasOwnSizes ? 'warning' : 'note',
      message: phrase`Shots are worked out from the rate that you typed, ${formatNumber(rate, 2)} N/mm. A spring of ${mm(wire)} wire, ${mm(outsideDiameter)} across, has ${formatNumber(byWire, 2)} N/mm.`,
      remedy:
        'Check the rate and the spring’s sizes. Until they agree, the ball’s greatest energy is judged by the stiffer one.',
      parameter: typed.key,
      fix: { label: 'Work it out from the wire', changes: clearing([springSource, springRate, springConstant]) },
    }),
  ];
}

export function ballMassFindings(values: Values): Finding[] {
  const byMaterial = doubtedBallMass(values);
  if (byMaterial === undefined) return [];
  const { mass, substance, diameter } = ballOf(values);
  return [
    finding({
      severity: byMaterial > mass ? 'warning' : 'note',
      message: phrase`Shots are worked out for the ball’s mass that you typed, ${formatNumber(mass, 2)} g. A ball of ${substance}, ${mm(diameter)} across, weighs about ${formatNumber(byMaterial, 2)} g.`,
      remedy: 'Check which is right. Until they agree, the ball’s greatest energy is judged by the heavier one.',
      parameter: ballMass.key,
      fix: { label: `Use the mass of ${substance}`, changes: clearing([ballMass]) },
    }),
  ];
}

/** Sizes that were typed, perhaps for another spring, and now stand in for those of one from the list. */
function sizeFindings(values: Values): Finding[] {
  if (['documented', 'other', 'band'].includes(values.get(springType))) return [];
  const { wire, outsideDiameter, freeLength, coils } = listedSizesOf(values);
  const sizes = [
    [springWire, wire],
    [springDiameter, outsideDiameter],
    [springLength, freeLength],
    [springCoils, coils],
  ] as const;
  const typed = sizes.filter(([param, listed]) => values.get(param) !== listed).map(([param]) => param);
  if (!typed[0]) return [];
  return [
    {
      severity: 'note',
      message: `The spring is “${springTypeLabel(values)}”, but with what you typed for ${listOf(typed)}.`,
      remedy: 'Keep those values if you measured them on this spring.',
      parameter: typed[0].key,
      fix: { label: 'Use the listed sizes', changes: clearing(typed) },
    },
  ];
}

function unusedOf(values: Values, params: readonly Param[]): Param[] {
  return params.filter((param) => param.applies?.(values) === false && isTyped(values, param));
}

/** Names those of the parameters that were typed and have no effect. */
export function unusedFindings(
  values: Values,
  params: readonly Param[],
  { reason, ...about }: Pick<Finding, 'severity' | 'remedy' | 'parameter'> & { readonly reason: string },
): Finding[] {
  const unused = unusedOf(values, params);
  if (unused.length === 0) return [];
  const fix = { label: 'Clear what is not used', changes: clearing(unused) };
  return [{ ...about, message: `What you typed for ${listOf(unused)} is not used: ${reason}.`, fix }];
}

function unusedSpringFindings(values: Values): Finding[] {
  const unused = unusedOf(values, springParams);
  if (unused.length === 0) return [];
  const isForAnotherSource = unused.every((param) => param.applies?.(values.with({ [springSource.key]: null })));
  const reason = isBand(values)
    ? 'a rubber band is worked out from its two pulls'
    : `the spring is “${springTypeLabel(values)}”, with its rate from ${SOURCES[values.get(springSource)]}`;
  return unusedFindings(values, unused, {
    severity: 'warning',
    reason,
    remedy: 'Change the spring, or where its rate comes from, or clear what is not used.',
    parameter: (isForAnotherSource ? springSource : springType).key,
  });
}

/** Each typed value of the spring or the ball that has no effect, or that hides the effect of another. */
export function typedValueFindings(values: Values): Finding[] {
  return [
    ...rateFindings(values),
    ...ballMassFindings(values),
    ...sizeFindings(values),
    ...unusedSpringFindings(values),
  ];
}
