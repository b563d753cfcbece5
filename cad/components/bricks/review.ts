import { error, materialKey, mm, note, phrase, warning, words } from '../../kit/index.ts';
import type { Cell, Changes, Get, KeyedParam, KitOutput, Table } from '../../kit/index.ts';
import { BRICKS_PER_LAYER, formatGrams, woodenMass, type MadeSet } from './brick.ts';
import { nominalSize, play, shape, SIZES } from './params.ts';
import type { Tower } from './tower.ts';

/** The share of a wooden brick's mass below which a brick is called too light. */
const LIGHTEST = 0.75;

/** How far the real height may be from the one asked for, as a share of it, before it is more than a note. */
const HEIGHT_TOLERANCE = 0.2;

export function checkSize(get: Get): KitOutput {
  const { length, width, height } = nominalSize(get);
  if (get(shape.size) !== 'custom') {
    const typed = get(shape.length) !== SIZES.classic.length || get.isSet(shape.width) || get.isSet(shape.height);
    const message = phrase`The custom size is not in use: the bricks are ${mm(length, width, height)}.`;
    const fix = { label: 'Use the custom size', changes: { [shape.size.key]: 'custom' } };
    return typed && note(message, 'Choose the custom size to use it.', { parameter: shape.size, fix });
  }
  const excess = BRICKS_PER_LAYER * width - length;
  return [
    Math.abs(excess) > 0.05 &&
      (excess > 0 ? error : note)(
        phrase`Three bricks side by side are ${mm(Math.abs(excess))} ${excess > 0 ? 'wider than a brick is long, so a layer is not square' : 'narrower than a brick is long, so each layer has gaps'}.`,
        phrase`A width of ${mm(length / BRICKS_PER_LAYER)} makes a close, square layer.`,
        {
          parameter: shape.width,
          fix: { label: 'Let the width follow the length', changes: { [shape.width.key]: null } },
        },
      ),
    height > width &&
      warning(
        'The bricks are taller than they are wide, so one left alone in its layer will topple.',
        'Make them about three fifths as tall as they are wide.',
        shape.height,
      ),
  ];
}

/** The game's designers found that weight decides whether it plays. */
export function checkMass(get: Get, { set, size, mass }: MadeSet): KitOutput {
  if (mass >= LIGHTEST * woodenMass(size)) return [];
  const message = `A brick weighs ${formatGrams(mass)} where a wooden one weighs ${formatGrams(woodenMass(size))}. Light bricks are dragged along by their neighbours.`;
  const cure = (remedy: string, label: string, parameter: KeyedParam, value: Changes[string]): KitOutput =>
    warning(message, remedy, {
      parameter,
      fix: { label, changes: { [parameter.key]: value, [play.targetMass.key]: null } },
    });
  if (get.applies(play.infill))
    return cure('Print with more infill.', 'Fill them to the mass of wood', play.infill, null);
  if (!get.applies(play.ballast)) return warning(message, 'Use a denser material.', set.sheetParameter);
  const ballast = get(play.ballast) === 'none' ? 'sand' : get(play.ballast);
  return cure('Add ballast, up to the mass of a wooden brick.', 'Weight them like wood', play.ballast, ballast);
}

/** The sheet decides a brick's height. That is worth a word only if it is far out, or if the user typed another. */
export function checkHeight(get: Get, { set, size, madeOf }: MadeSet): KitOutput {
  const asked = nominalSize(get).height;
  const miss = Math.abs(size.height - asked);
  const message = phrase`${madeOf}, at ${mm(set.sheet.thickness)} thick, will make a brick ${mm(size.height)} tall rather than ${mm(asked)}.`;
  const remedy = phrase`Use stock that comes nearer to ${mm(asked)}, and type in its measured thickness.`;
  if (miss > HEIGHT_TOLERANCE * asked) return warning(message, remedy, materialKey(set.sheet, 'thickness'));
  const typed = get.applies(shape.height) && get.isSet(shape.height);
  return (
    typed && miss > 0.005 && note(message, 'This does no harm, since all the bricks of a tower match.', shape.height)
  );
}

export function brickTable(sets: readonly MadeSet[], towers: readonly Tower[]): Table {
  const row = (heading: string, cell: (made: MadeSet, index: number) => Cell): Cell[] => [heading, ...sets.map(cell)];
  return {
    title: 'One brick',
    columns: ['', ...sets.map(({ set }) => words.capitalised(set.name ?? 'yours'))],
    rows: [
      row('Made of', ({ madeOf }) => madeOf),
      row('Length', ({ size }) => ({ mm: size.length })),
      row('Width', ({ size }) => ({ mm: size.width })),
      row('Real height', ({ size }) => ({ mm: size.height })),
      row('Mass', ({ mass }) => formatGrams(mass)),
      row('Mass of a beech brick', ({ size }) => formatGrams(woodenMass(size))),
      row('Compared with beech', ({ size, mass }) => `${words.number((100 * mass) / woodenMass(size), 0)} %`),
      row('Height of the tower', (_, index) => ({ mm: towers[index]!.height })),
    ],
    note: 'Heights and masses leave out glue and paint.',
  };
}
