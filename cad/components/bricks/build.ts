import { SUPPLY } from '../../model/design/supplies.ts';
import type { JointSample } from '../../model/design/joint-sample.ts';
import { lying } from '../../base/geometry/pose.ts';
import type { Size } from '../../base/geometry/types.ts';
import type { Material } from '../../model/materials/material.ts';
import { placeInstances } from '../../model/design/build.ts';
import { combineDesigns, type AssemblyStep, type Design, type Hardware } from '../../model/design/design.ts';
import { draftOf, finding, type Finding } from '../../model/design/finding.ts';
import type { Kit } from '../../model/design/kit.ts';
import type { Values } from '../../base/params/types.ts';
import { mm, phrase } from '../../base/units/phrase.ts';
import { gradeBricks, gradeTables } from './grades.ts';
import { hollow } from './hollow.ts';
import { laminated } from './laminated.ts';
import { brickParams, nominalSize, type Construction } from './params.ts';
import { printed } from './printed.ts';
import { brickTable, reviewSet, sizeFindings } from './review.ts';
import { solid } from './solid.ts';
import { stackTower, type Tower } from './tower.ts';
import type { BrickSet, Method } from './types.ts';

const METHODS: Readonly<Record<Construction, Method>> = { laminated, hollow, solid, printed };

/** The other way to make bricks from the same sheet. */
const ALTERNATIVES: Partial<Record<Construction, { construction: Construction; label: string }>> = {
  laminated: { construction: 'hollow', label: 'Make them hollow' },
  hollow: { construction: 'laminated', label: 'Laminate them' },
};

export interface Bricks {
  /** All but the bricks' own instances. */
  readonly design: Design;
  /** One for each set, or none when the bricks cannot be made. */
  readonly towers: readonly Tower[];
}

function distinct<T>(items: readonly T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

/** Sets that need the same thing buy it together. */
function pooled(hardware: readonly Hardware[]): Hardware[] {
  const totals = new Map<string, Hardware>();
  for (const item of hardware) {
    const key = item.name + item.detail;
    totals.set(key, { ...item, quantity: item.quantity + (totals.get(key)?.quantity ?? 0) });
  }
  return [...totals.values()];
}

/** Offers the other construction only where that one can be made. */
function withAlternative(obstacle: Finding, values: Values, sets: readonly BrickSet[]): Finding {
  const other = ALTERNATIVES[values.get(brickParams.construction)];
  if (!other) return obstacle;
  const changes = { [brickParams.construction.key]: other.construction };
  const changed = values.with(changes);
  const regraded = sets.map((set) => ({ ...set, bricks: gradeBricks(changed, set.bricks) }));
  if (regraded.some((set) => METHODS[other.construction].obstacle(changed, set))) return obstacle;
  const draft = draftOf(obstacle);
  return finding({
    ...draft,
    remedy: phrase`${draft.remedy} Or ${other.label.toLowerCase()}.`,
    fix: { label: other.label, changes },
  });
}

function finishing(values: Values, sets: readonly BrickSet[]): AssemblyStep {
  const isPrinted = values.get(brickParams.construction) === 'printed';
  const toStain = isPrinted ? [] : sets.filter((set) => set.colour !== undefined);
  const stained = toStain.length > 0;
  const which = toStain.length === sets.length ? 'them' : `the bricks of ${toStain[0]?.sheet.name}`;
  const colouring = `Colour ${which} ${toStain.map((set) => set.name).join(' and ')} with a stain or dye. Do not use paint, which makes bricks stick to each other. `;
  return {
    id: 'brick-finish',
    title: 'Make them slide',
    supplies: [SUPPLY.sandpaper, SUPPLY.wax, ...(stained ? [SUPPLY.stain] : [])],
    text: `Lay fine sandpaper on a flat table. Rub the top, bottom and sides of each brick on it until your fingernail no longer catches on a ridge, then take the sharpness off its edges. Take about the same amount off every brick. ${stained ? colouring : ''}Rub on a little wax, and polish it with a cloth.`,
    buildsOn: [],
  };
}

/** Makes the sets in the chosen construction. Any jigs lie on the table to the right of `jigsFrom`. */
export function buildBricks(values: Values, sets: readonly [BrickSet, ...BrickSet[]], jigsFrom: number): Bricks {
  const method = METHODS[values.get(brickParams.construction)];
  const obstacles = distinct(sets.flatMap((set) => method.obstacle(values, set) ?? []));
  if (obstacles.length > 0) {
    const findings = [...sizeFindings(values), ...obstacles.map((each) => withAlternative(each, values, sets))];
    return { design: combineDesigns({ findings }), towers: [] };
  }
  const [first, ...others] = sets;
  const made = [method.make(values, first), ...others.map((set) => method.make(values, set))] as const;
  const towers = made.map(({ bricks, size }, index) => stackTower(bricks, size, index === 0));
  const workshop = method.workshop(values, made);
  const design = combineDesigns(
    {
      parts: made.flatMap(({ parts }) => parts),
      findings: distinct([
        ...sizeFindings(values),
        ...made.flatMap((set) => [...(set.findings ?? []), ...reviewSet(values, set)]),
      ]),
      hardware: pooled(made.flatMap(({ hardware = [] }) => hardware)),
      tables: [
        brickTable(made, towers),
        ...distinct(made.flatMap(({ tables = [] }) => tables)),
        ...gradeTables(made[0]),
      ],
    },
    { ...workshop, instances: placeInstances(workshop.instances ?? [], lying([jigsFrom, 0, 0])) },
    { steps: [finishing(values, sets)] },
  );
  return { design, towers };
}

export function brickHeight(values: Values, sheet: Material): number {
  return METHODS[values.get(brickParams.construction)].realHeight(values, sheet);
}

export function brickJoints(values: Values, sheets: readonly Material[]): JointSample[] {
  const different = [...new Map(sheets.map((sheet) => [sheet.id, sheet])).values()];
  return METHODS[values.get(brickParams.construction)].joints(values, different);
}

/** What a jig adds to a brick's length and width, at the most, in the usual sheets. */
const JIG_BORDER = 30;

export function shrinkBricks(values: Values, room: Size): ReturnType<NonNullable<Kit['shrinkToFit']>> {
  const [long, short] = [Math.max(room.width, room.height), Math.min(room.width, room.height)];
  const length = 3 * Math.floor(Math.min(long - JIG_BORDER, 3 * (short - JIG_BORDER)) / 3);
  if (length < 30 || length >= nominalSize(values).length) return undefined;
  const { size, width, height } = brickParams;
  return {
    label: phrase`Make the bricks ${mm(length)} long`,
    changes: { [size.key]: 'custom', [brickParams.length.key]: length, [width.key]: null, [height.key]: null },
  };
}
