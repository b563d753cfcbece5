import { paramGroup } from '../../base/params/define.ts';
import type { Changes, Param, Values } from '../../base/params/types.ts';
import { CATALOGUE, SUBSTANCES, type CatalogueEntry, type Substance } from './catalogue.ts';
import { acrylicsNamed, substancesNamed } from './names.ts';

/** Keeps a user's materials apart from any that a later catalogue adds. */
const PREFIX = 'my-';
const DEFINING_KEY = /^materials\.(my-[a-z\d-]{1,40})\.(?:name|substance|colour)$/;
const USUAL_THICKNESS = 3;

/** What makes a material of the user's own. Its other parameters are those of every material. */
export interface Definition {
  readonly name: Param<string>;
  readonly substance: Param<Substance>;
  readonly colour: Param<string>;
}

export function isOwnMaterial(id: string): boolean {
  return id.startsWith(PREFIX);
}

/** The id of the user's material whose name, kind or colour this key holds. */
export function materialDefinedBy(key: string): string | undefined {
  return DEFINING_KEY.exec(key)?.[1];
}

/** A project has such a material for as long as it holds a name for it. */
export function ownMaterialsIn(stored: Changes): string[] {
  return Object.keys(stored)
    .flatMap((key) => (key.endsWith('.name') && stored[key] !== null ? (materialDefinedBy(key) ?? []) : []))
    .toSorted();
}

/** An id for a new material of this name, unlike those that are taken. */
export function newMaterialId(name: string, taken: readonly string[]): string {
  const words = name
    .normalize('NFD')
    .replaceAll(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g) ?? ['material'];
  const stem = PREFIX + words.join('-').slice(0, 30);
  let id = stem;
  for (let number = 2; taken.includes(id); number++) id = `${stem}-${number}`;
  return id;
}

function likeliest(substance: Substance): CatalogueEntry {
  const gap = ({ nominalThickness }: CatalogueEntry): number => Math.abs(nominalThickness - USUAL_THICKNESS);
  return CATALOGUE.filter((entry) => entry.substance === substance).reduce((a, b) => (gap(b) < gap(a) ? b : a));
}

/** Acrylic whose name gives no colour may well be clear, so it starts pale, and a diode is warned of it. */
const PALE_ACRYLIC = '#DCE6EA';

function likeliestColour(name: string, substance: Substance): string {
  if (substance !== 'acrylic') return likeliest(substance).colour;
  const [named] = acrylicsNamed(name);
  return CATALOGUE.find(({ id }) => id === named)?.colour ?? PALE_ACRYLIC;
}

export function definitionOf(id: string, heading = id): Definition {
  const group = paramGroup(heading);
  const name = group.text(`materials.${id}.name`, {
    label: 'Name',
    help: 'What the material is called in the window, the guide and the shopping list.',
    default: '',
    maxLength: 40,
  });
  const substance = group.choice(`materials.${id}.substance`, SUBSTANCES, {
    label: 'Kind',
    help: 'Gives the starting kerf, speed and weight, and says whether it is too brittle for a press fit.',
    default: { follows: 'its name', value: (values) => substancesNamed(values.get(name))[0] ?? 'plywood' },
  });
  const colour = group.colour(`materials.${id}.colour`, {
    label: 'Colour',
    help: 'How it looks in the pictures. For acrylic it also decides whether a diode laser can cut it.',
    default: {
      follows: 'its name and kind',
      value: (values) => likeliestColour(values.get(name), values.get(substance)),
    },
  });
  return { name, substance, colour };
}

/** The user's material as the catalogue would list it. */
export function ownEntry(values: Values, id: string): CatalogueEntry {
  const { name, substance, colour } = definitionOf(id);
  return {
    ...likeliest(values.get(substance)),
    id,
    name: values.get(name).trim() || id.slice(PREFIX.length),
    colour: values.get(colour),
  };
}
