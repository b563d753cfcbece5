import { capitalised } from '../../base/text/words.ts';
import { materialKey } from '../../model/materials/material.ts';
import type { Table } from '../../model/design/design.ts';
import { finding, type Finding } from '../../model/design/finding.ts';
import type { Values } from '../../base/params/types.ts';
import { formatNumber } from '../../base/units/format.ts';
import { mm, phrase } from '../../base/units/phrase.ts';
import { brickParams, nominalSize } from './params.ts';
import { BRICKS_PER_LAYER, formatGrams, STANDARD_SIZES, woodenMass } from './size.ts';
import type { Tower } from './tower.ts';
import type { MadeSet } from './types.ts';

/** The share of a wooden brick's mass below which a brick is called too light. */
const LIGHTEST = 0.75;

/** How far the real height may be from the one asked for, as a share of it, before it is more than a note. */
const HEIGHT_TOLERANCE = 0.2;

export function sizeFindings(values: Values): Finding[] {
  const { size, length, width, height } = brickParams;
  const nominal = nominalSize(values);
  if (values.get(size) !== 'custom') {
    const typed = values.get(length) !== STANDARD_SIZES.classic.length || values.isSet(width) || values.isSet(height);
    const unused: Finding = finding({
      severity: 'note',
      message: phrase`The custom size is not in use: the bricks are ${mm(nominal.length, nominal.width, nominal.height)}.`,
      remedy: 'Choose the custom size to use it.',
      parameter: size.key,
      fix: { label: 'Use the custom size', changes: { [size.key]: 'custom' } },
    });
    return typed ? [unused] : [];
  }
  const findings: Finding[] = [];
  const excess = BRICKS_PER_LAYER * nominal.width - nominal.length;
  if (Math.abs(excess) > 0.05) {
    findings.push(
      finding({
        severity: excess > 0 ? 'error' : 'note',
        message: phrase`Three bricks side by side are ${mm(Math.abs(excess))} ${excess > 0 ? 'wider than a brick is long, so a layer is not square' : 'narrower than a brick is long, so each layer has gaps'}.`,
        remedy: phrase`A width of ${mm(nominal.length / BRICKS_PER_LAYER)} makes a close, square layer.`,
        parameter: width.key,
        fix: { label: 'Let the width follow the length', changes: { [width.key]: null } },
      }),
    );
  }
  if (nominal.height > nominal.width) {
    findings.push({
      severity: 'warning',
      message: 'The bricks are taller than they are wide, so one left alone in its layer will topple.',
      remedy: 'Make them about three fifths as tall as they are wide.',
      parameter: height.key,
    });
  }
  return findings;
}

function lightness(values: Values, { set, size, mass }: MadeSet): Finding[] {
  const wooden = woodenMass(size);
  if (mass >= LIGHTEST * wooden) return [];
  const { construction, ballast, targetMass, infill } = brickParams;
  const cures: Partial<Record<string, Pick<Finding, 'remedy' | 'parameter' | 'fix'>>> = {
    hollow: {
      remedy: 'Add ballast, up to the mass of a wooden brick.',
      parameter: ballast.key,
      fix: {
        label: 'Weight them like wood',
        changes: {
          [ballast.key]: values.get(ballast) === 'none' ? 'sand' : values.get(ballast),
          [targetMass.key]: null,
        },
      },
    },
    printed: {
      remedy: 'Print with more infill.',
      parameter: infill.key,
      fix: { label: 'Fill them to the mass of wood', changes: { [infill.key]: null, [targetMass.key]: null } },
    },
  };
  return [
    {
      severity: 'warning',
      message: `A brick weighs ${formatGrams(mass)} where a wooden one weighs ${formatGrams(wooden)}. Light bricks are dragged along by their neighbours.`,
      ...(cures[values.get(construction)] ?? { remedy: 'Use a denser material.', parameter: set.sheetParameter }),
    },
  ];
}

function heightFindings(values: Values, { set, size, madeOf }: MadeSet): Finding[] {
  const asked = nominalSize(values).height;
  const error = Math.abs(size.height - asked);
  if (error < 0.005) return [];
  const far = error > HEIGHT_TOLERANCE * asked;
  return [
    finding({
      severity: far ? 'warning' : 'note',
      message: phrase`${madeOf}, at ${mm(set.sheet.thickness)} thick, will make a brick ${mm(size.height)} tall rather than ${mm(asked)}.`,
      remedy: far
        ? phrase`Use stock that comes nearer to ${mm(asked)}, and type in its measured thickness.`
        : 'This does no harm, since all the bricks of a tower match.',
      parameter: materialKey(set.sheet, 'thickness'),
    }),
  ];
}

/** What the game's designers found to matter, and what the material really gives. */
export function reviewSet(values: Values, made: MadeSet): Finding[] {
  return [...lightness(values, made), ...heightFindings(values, made)];
}

export function brickTable(sets: readonly MadeSet[], towers: readonly Tower[]): Table {
  const row = (
    heading: string,
    cell: (made: MadeSet, index: number) => Table['rows'][number][number],
  ): Table['rows'][number] => [heading, ...sets.map(cell)];
  return {
    title: 'One brick',
    columns: ['', ...sets.map(({ set }) => (set.name ? capitalised(set.name) : 'Yours'))],
    rows: [
      row('Made of', ({ madeOf }) => madeOf),
      row('Length', ({ size }) => ({ mm: size.length })),
      row('Width', ({ size }) => ({ mm: size.width })),
      row('Real height', ({ size }) => ({ mm: size.height })),
      row('Mass', ({ mass }) => formatGrams(mass)),
      row('Mass of a beech brick', ({ size }) => formatGrams(woodenMass(size))),
      row('Compared with beech', ({ size, mass }) => `${formatNumber((100 * mass) / woodenMass(size), 0)} %`),
      row('Height of the tower', (_, index) => ({ mm: towers[index]?.height ?? 0 })),
    ],
    note: 'Heights and masses leave out glue and paint.',
  };
}
