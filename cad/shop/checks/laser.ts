import type { Field } from '../../base/params/types.ts';
import { PROFILE_KEY } from '../../model/machines/identity.ts';
import { listInWords } from '../../base/text/words.ts';
import { formatNumber } from '../../base/units/format.ts';
import type { Finding } from '../../model/design/finding.ts';
import type { FlatPart } from '../../model/design/part.ts';
import { machineParams, type Machine } from '../../model/machines/machine.ts';
import { MACHINE_PROFILES, type Operation } from '../../model/machines/profiles.ts';
import { describeSpeed, topSpeed } from '../../model/machines/settings.ts';
import { materialKey } from '../../model/materials/material.ts';
import { settingOf, type ShopMaterial } from '../../model/materials/shop-material.ts';
import { colourDistance } from '../../base/colour.ts';
import { diodeFindings, weakTubeFindings } from './diode.ts';
import { nameFindings } from './materials.ts';

/** Laser software rounds a colour to its own palette, so colours whose channels differ by less in all are one. */
const DISTINCT_COLOURS = 48;

const MARKS = { score: 'Scored lines', engrave: 'Engraved areas' } as const;

function looksLike(one: string, other: string): boolean {
  return colourDistance(one, other) < DISTINCT_COLOURS;
}

function colourFindings({ id, colours }: Machine, parts: readonly FlatPart[]): Finding[] {
  const marks = parts.flatMap((part) => [...part.marks, ...(part.jigPasses ?? []).flatMap((pass) => pass.marks)]);
  const used = new Set<Operation>(marks.map(({ operation }) => operation));
  const standard = (MACHINE_PROFILES.find((profile) => profile.id === id) ?? MACHINE_PROFILES[0]).colours;
  const keyOf = (operation: Operation): string => machineParams[`${operation}Colour`].key;
  const clash = (
    mark: keyof typeof MARKS,
    others: readonly Operation[],
    found: Pick<Finding, 'severity' | 'message'>,
  ): Finding[] => {
    const twins = others.filter((other) => looksLike(colours[mark], colours[other]));
    if (!used.has(mark) || twins.length === 0) return [];
    const edited = [mark, ...twins].filter((operation) => colours[operation] !== standard[operation]).map(keyOf);
    const changes = Object.fromEntries(edited.map((key) => [key, null]));
    const fix = { label: 'Use the machine’s own colours', changes };
    return [{ ...found, remedy: 'Give them different colours.', parameter: edited[0] ?? keyOf(mark), fix }];
  };
  return [
    ...(['score', 'engrave'] as const).flatMap((mark) =>
      clash(mark, ['cutInner', 'cutOuter'], {
        severity: 'error',
        message: `${MARKS[mark]} have the same colour as cuts, so the laser would cut through them.`,
      }),
    ),
    ...clash('score', used.has('engrave') ? ['engrave'] : [], {
      severity: 'warning',
      message: 'Scored lines have the same colour as engraved areas, so some laser software will run both alike.',
    }),
  ];
}

const SPEEDS = [
  ['cutOuter', 'cutting', 'cutSpeed'],
  ['score', 'scoring', 'scoreSpeed'],
  ['engrave', 'engraving', 'engraveSpeed'],
] as const;

/** Usually a speed that was meant in mm/min, as diode users count it, and typed as a bare number. */
function speedFindings(material: ShopMaterial, machine: Machine): Finding[] {
  const top = topSpeed(machine);
  return SPEEDS.flatMap(([operation, doing, name]): Finding[] => {
    const { speed } = settingOf(material, operation);
    if (speed <= top) return [];
    const [parameter, typed] = [`materials.${material.id}.${name}`, formatNumber(speed)];
    return [
      {
        severity: 'error',
        parameter,
        message: `The ${doing} speed for ${material.name} is ${typed} mm a second, which is beyond this machine’s ${describeSpeed(top, machine)}.`,
        remedy: `If you meant mm a minute, type ${typed} mm/min. If the machine really is that fast, raise its travel speed.`,
        ...(speed / 60 <= top && { fix: { label: `Use ${typed} mm/min`, changes: { [parameter]: speed / 60 } } }),
      },
    ];
  });
}

function untestedFindings(materials: readonly ShopMaterial[]): Finding[] {
  const untested = materials.filter(({ cutTested }) => !cutTested);
  if (untested.length === 0) return [];
  const names = untested.map(({ name }) => name);
  const list = listInWords(names);
  return [
    {
      severity: 'warning',
      parameter: materialKey(untested[0]!, 'cutPower'),
      message: `The power, speed and passes for ${list} are untested. A wrong guess can start a fire or waste a sheet.`,
      remedy:
        'Cut the test card from a scrap, and enter its best square: Test card in the Export dialog, or “siegeworks test-card”.',
    },
  ];
}

/** The field that chooses this sheet, by its id or its colour. Failing that, the user can choose another laser. */
function whereChosen({ id }: ShopMaterial, fields: readonly Field[]): string {
  const names = [id, id.replace('acrylic-', '')];
  const choices = fields.filter(({ control, applies }) => applies && control.kind === 'choice');
  return choices.find(({ value }) => names.some((name) => name === value))?.key ?? PROFILE_KEY;
}

/** What would go wrong at the laser, though the parts themselves are sound. */
export function laserFindings(
  machine: Machine,
  materials: readonly ShopMaterial[],
  parts: readonly FlatPart[],
  fields: readonly Field[] = [],
): Finding[] {
  // No advice is given on cutting a sheet that may not be what it seems.
  const known = materials.filter((material) => nameFindings(material).length === 0);
  return [
    ...colourFindings(machine, parts),
    ...weakTubeFindings(machine),
    ...materials.flatMap(nameFindings),
    ...known.flatMap((material) => [
      ...diodeFindings(material, machine).map((found) => ({ parameter: whereChosen(material, fields), ...found })),
      ...speedFindings(material, machine),
    ]),
    ...untestedFindings(machine.takesGcode ? known : []),
  ];
}
