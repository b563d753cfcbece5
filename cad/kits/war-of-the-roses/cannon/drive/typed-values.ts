import {
  mm,
  note,
  phrase,
  warning,
  words,
  type Changes,
  type Finding,
  type Get,
  type KeyedParam,
} from 'siegeworks/kit';
import { ballOf, ballParams } from './ball.ts';
import {
  coilRateFromWire,
  driveParams,
  hasTypedRate,
  isBand,
  listedSizes,
  springParams,
  springType,
  springTypeLabel,
} from './params.ts';
import { springOf } from './spring.ts';

/** A typed value further than this share from the worked-out one was probably meant for another spring or ball. */
const DOUBT = 0.2;

type Setting = Omit<KeyedParam, 'read'>;

const SOURCES = { constant: 'the constant for one coil', rate: 'the whole spring’s rate', wire: 'its wire' };

/** Whether the user has given it a value of their own. */
export function isTyped(get: Get, param: Setting): boolean {
  return get.isSet(param) && get(param) !== param.default;
}

const clearing = (params: readonly Setting[]): Changes => Object.fromEntries(params.map(({ key }) => [key, null]));
const listOf = (params: readonly Setting[]): string => words.list(params.map(({ label }) => `“${label}”`));

/** N/mm by the wire's sizes, where the typed rate disagrees with them. */
export function doubtedRate(get: Get): number | undefined {
  if (isBand(get) || !hasTypedRate(get)) return undefined;
  const byWire = coilRateFromWire(get) / get(springParams.coils);
  return Math.abs(springOf(get).rate - byWire) > DOUBT * byWire ? byWire : undefined;
}

/** Grams by the ball's material and size, where the typed mass disagrees with them. */
export function doubtedBallMass(get: Get): number | undefined {
  if (!get.isSet(ballParams.mass)) return undefined;
  const byMaterial = get.with({ [ballParams.mass.key]: null })(ballParams.mass);
  return Math.abs(get(ballParams.mass) - byMaterial) > DOUBT * byMaterial ? byMaterial : undefined;
}

function rateFindings(get: Get): readonly Finding[] {
  const byWire = doubtedRate(get);
  if (byWire === undefined) return [];
  const { rate, wire, outsideDiameter } = springOf(get);
  // Sizes that were never typed or chosen are the likelier mistake.
  const hasOwnSizes =
    get(springType) !== 'documented' || get.isSet(springParams.wireDiameter) || get.isSet(springParams.outsideDiameter);
  const typed = get(springParams.definedBy) === 'rate' ? springParams.rate : springParams.constant;
  return (byWire > rate && hasOwnSizes ? warning : note)(
    phrase`Shots are worked out from the rate that you typed, ${words.number(rate, 2)} N/mm. A spring of ${mm(wire)} wire, ${mm(outsideDiameter)} across, has ${words.number(byWire, 2)} N/mm.`,
    'Check the rate and the spring’s sizes. Until they agree, the ball’s greatest energy is judged by the stiffer one.',
    {
      parameter: typed,
      fix: {
        label: 'Work it out from the wire',
        changes: clearing([springParams.definedBy, springParams.rate, springParams.constant]),
      },
    },
  ).findings;
}

export function ballMassFindings(get: Get): readonly Finding[] {
  const byMaterial = doubtedBallMass(get);
  if (byMaterial === undefined) return [];
  const { mass, substance, diameter } = ballOf(get);
  return (byMaterial > mass ? warning : note)(
    phrase`Shots are worked out for the ball’s mass that you typed, ${words.number(mass, 2)} g. A ball of ${substance}, ${mm(diameter)} across, weighs about ${words.number(byMaterial, 2)} g.`,
    'Check which is right. Until they agree, the ball’s greatest energy is judged by the heavier one.',
    {
      parameter: ballParams.mass,
      fix: { label: `Use the mass of ${substance}`, changes: clearing([ballParams.mass]) },
    },
  ).findings;
}

/** Sizes that were typed, perhaps for another spring, and now stand in for those of one from the list. */
function sizeFindings(get: Get): Finding[] {
  if (['documented', 'other', 'band'].includes(get(springType))) return [];
  const { wire, outsideDiameter, freeLength, coils } = listedSizes(get);
  const sizes = [
    [springParams.wireDiameter, wire],
    [springParams.outsideDiameter, outsideDiameter],
    [springParams.freeLength, freeLength],
    [springParams.coils, coils],
  ] as const;
  const typed = sizes.filter(([param, listed]) => get(param) !== listed).map(([param]) => param);
  if (!typed[0]) return [];
  return [
    {
      severity: 'note',
      message: `The spring is “${springTypeLabel(get)}”, but with what you typed for ${listOf(typed)}.`,
      remedy: 'Keep those values if you measured them on this spring.',
      parameter: typed[0].key,
      fix: { label: 'Use the listed sizes', changes: clearing(typed) },
    },
  ];
}

function unusedOf(get: Get, params: readonly Setting[]): Setting[] {
  return params.filter((param) => !get.applies(param) && isTyped(get, param));
}

/** Names those of the parameters that were typed and have no effect. */
export function unusedFindings(
  get: Get,
  params: readonly Setting[],
  { reason, ...about }: Pick<Finding, 'severity' | 'remedy' | 'parameter'> & { readonly reason: string },
): Finding[] {
  const unused = unusedOf(get, params);
  if (unused.length === 0) return [];
  const fix = { label: 'Clear what is not used', changes: clearing(unused) };
  return [{ ...about, message: `What you typed for ${listOf(unused)} is not used: ${reason}.`, fix }];
}

function unusedSpringFindings(get: Get): Finding[] {
  const unused = unusedOf(get, driveParams);
  if (unused.length === 0) return [];
  const isForAnotherSource = unused.every((param) => get.with({ [springParams.definedBy.key]: null }).applies(param));
  const reason = isBand(get)
    ? 'a rubber band is worked out from its two pulls'
    : `the spring is “${springTypeLabel(get)}”, with its rate from ${SOURCES[get(springParams.definedBy)]}`;
  return unusedFindings(get, unused, {
    severity: 'warning',
    reason,
    remedy: 'Change the spring, or where its rate comes from, or clear what is not used.',
    parameter: (isForAnotherSource ? springParams.definedBy : springType).key,
  });
}

/** Each typed value of the spring or the ball that has no effect, or that hides the effect of another. */
export function typedValueFindings(get: Get): Finding[] {
  return [...rateFindings(get), ...ballMassFindings(get), ...sizeFindings(get), ...unusedSpringFindings(get)];
}
