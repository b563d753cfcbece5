import { combine, error, lying, move, phrase, step, SUPPLY } from '../../kit/index.ts';
import type { Design, Get, JointSample, KitOutput, Material } from '../../kit/index.ts';
import type { BrickSet, Method, Obstacle } from './brick.ts';
import { gradeBricks, gradeTables } from './grades.ts';
import { hollow } from './hollow.ts';
import { inStrips, nominalSize, shape, type Construction } from './params.ts';
import { printed } from './printed.ts';
import { brickTable, checkHeight, checkMass, checkSize } from './review.ts';
import { single } from './single.ts';
import { solid } from './solid.ts';
import { strips } from './strips.ts';
import { stackTower, type Tower } from './tower.ts';

const chooseMethod = (get: Get): Method =>
  ({ laminated: inStrips(get) ? strips : single, hollow, solid, printed })[get(shape.construction)];

/** The other way to make bricks from the same sheet. */
const ALTERNATIVES: Partial<Record<Construction, [Construction, label: string]>> = {
  laminated: ['hollow', 'Make them hollow'],
  hollow: ['laminated', 'Laminate them'],
};

function distinct<T>(items: readonly T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

/** What sets have alike is said once, and bought together. */
function pool(...outputs: KitOutput[]): Design {
  const design = combine(outputs);
  const totals = new Map<string, Design['hardware'][number]>();
  for (const item of design.hardware) {
    const key = item.name + item.detail;
    totals.set(key, { ...item, quantity: item.quantity + (totals.get(key)?.quantity ?? 0) });
  }
  return {
    ...design,
    hardware: [...totals.values()],
    findings: distinct(design.findings),
    tables: distinct(design.tables),
  };
}

/** Offers the other construction only where that one can be made. */
function refuse({ message, remedy, ...about }: Obstacle, get: Get, sets: readonly BrickSet[]): KitOutput {
  const [construction, label = ''] = ALTERNATIVES[get(shape.construction)] ?? [];
  if (!construction) return error(message, remedy, about);
  const changes = { [shape.construction.key]: construction };
  const other = get.with(changes);
  if (sets.some((set) => chooseMethod(other).obstacle?.(other, { ...set, bricks: gradeBricks(other, set.bricks) })))
    return error(message, remedy, about);
  return error(message, phrase`${remedy} Or ${label.toLowerCase()}.`, { ...about, fix: { label, changes } });
}

function finish(get: Get, sets: readonly BrickSet[]): KitOutput {
  const stained = get(shape.construction) === 'printed' ? [] : sets.filter((set) => set.colour !== undefined);
  const which = stained.length === sets.length ? 'them' : `the bricks of ${stained[0]?.sheet.name}`;
  const colouring = `Colour ${which} ${stained.map((set) => set.name).join(' and ')} with a stain or dye. Do not use paint, which makes bricks stick to each other. `;
  return step(
    'Make them slide',
    `Lay fine sandpaper on a flat table. If your fingernail catches on a ridge or a sharp edge of a brick, rub that off on it, and no more. ${stained.length > 0 ? colouring : ''}Rub on a little wax, and polish it with a cloth.`,
    { id: 'brick-finish', supplies: [SUPPLY.sandpaper, SUPPLY.wax, ...(stained.length > 0 ? [SUPPLY.stain] : [])] },
  );
}

export interface Bricks {
  /** All but the bricks' own instances. */
  readonly design: Design;
  /** One for each set, or none when the bricks cannot be made. */
  readonly towers: readonly Tower[];
}

/** Makes the sets in the chosen construction. Any jigs lie on the table to the right of `jigsFrom`. */
export function buildBricks(get: Get, sets: readonly [BrickSet, ...BrickSet[]], jigsFrom: number): Bricks {
  const method = chooseMethod(get);
  const obstacles = sets.flatMap((set) => method.obstacle?.(get, set) ?? []);
  if (obstacles.length > 0)
    return { design: pool(checkSize(get), ...obstacles.map((one) => refuse(one, get, sets))), towers: [] };
  const [first, ...others] = sets;
  const made = [method.make(get, first), ...others.map((set) => method.make(get, set))] as const;
  const towers = made.map((one, index) => stackTower(one, index === 0));
  const design = pool(
    checkSize(get),
    { tables: [brickTable(made, towers)] },
    made.map((one) => [one.output, checkMass(get, one), checkHeight(get, one)]),
    { tables: gradeTables(made[0]) },
    move(method.workshop(get, made), lying([jigsFrom, 0, 0])),
    finish(get, sets),
  );
  return { design, towers };
}

export const brickHeight = (get: Get, sheet: Material): number =>
  chooseMethod(get).height?.(get, sheet) ?? nominalSize(get).height;

export function brickJoints(get: Get, sheets: readonly Material[]): JointSample[] {
  return chooseMethod(get).joints?.(get, distinct(sheets)) ?? [];
}
