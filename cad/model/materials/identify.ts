import { InputError } from '../../base/input-error.ts';
import { quoted } from '../../base/text/suggest.ts';
import { formatLength } from '../../base/units/format.ts';
import { CATALOGUE, INCH_SHEETS, type CatalogueEntry } from './catalogue.ts';
import { acrylicsNamed, hazardNamed, plainWords, substancesNamed } from './names.ts';
import { isOwnMaterial } from './own.ts';

/** All that a description of acrylic may say and still mean every colour. Any other word could be a colour's name. */
const NO_COLOUR =
  /^(?:.?|.*(?:acryl|perspex|plexi|pmma).*|any|all|various|assorted|mixed|colou?r(?:s|ed)?|sheets?|panels?|platte|plaque|plastic|glass|cast|extruded|gs|xt|laser|grade|opaque|solid|gloss|matte?|thick|[mc]m|in|inch(?:es)?|ft|by|of|per|each|pack|pk|pcs|pieces|box|set|bundle|sq|[mc]mx|inx)$/;

/** Sheets sold as 3 mm and as 1/8 in are the same line of stock; 4 mm is another. */
const THICKNESS_TOLERANCE = 0.16;

export interface Identified {
  readonly entries: readonly CatalogueEntry[];
  /** Acrylic of no stated colour, which stands for every colour. */
  readonly isAnyColour: boolean;
}

function ofColour(description: string, acrylics: readonly CatalogueEntry[]): Identified {
  const words = plainWords(description);
  const coloured = acrylics.filter(({ id }) => acrylicsNamed(description).includes(id));
  if (coloured.length > 0) return { entries: coloured, isAnyColour: false };
  const unknown = words.match(/\p{L}+/gu)?.find((word) => !NO_COLOUR.test(word));
  if (unknown === undefined) return { entries: acrylics, isAnyColour: true };
  throw new InputError(
    `${quoted(description)} is none of our materials: ${quoted(unknown)} is no colour that we know. Say which material it is.`,
  );
}

function ofThickness(
  description: string,
  candidates: readonly CatalogueEntry[],
  thickness: number | undefined,
): readonly CatalogueEntry[] {
  if (thickness === undefined) {
    if (new Set(candidates.map((entry) => entry.nominalThickness)).size === 1) return candidates;
    throw new InputError(
      `${quoted(description)} has no thickness. Add one, like 3 mm or 1/8 in, or say which material it is.`,
    );
  }
  const matches = candidates.filter((entry) => Math.abs(thickness / entry.nominalThickness - 1) <= THICKNESS_TOLERANCE);
  if (matches.length > 0) return matches;
  const known = [...new Set(candidates.map((entry) => formatLength(entry.nominalThickness)))].join(' or ');
  throw new InputError(`${quoted(description)} is ${formatLength(thickness)} thick, and ours is about ${known}.`);
}

/** The materials that a supplier's description stands for. `inUse` are the project's, the user's own included. */
export function identifyMaterials(
  description: string,
  thickness: number | undefined,
  inUse: readonly CatalogueEntry[] = [],
): Identified {
  const words = plainWords(description);
  const own = inUse.filter(({ id }) => isOwnMaterial(id));
  const known = [...CATALOGUE, ...own];
  const named =
    known.find(({ id, name }) => [id, plainWords(name)].includes(words)) ??
    own.toSorted((a, b) => b.name.length - a.name.length).find(({ name }) => words.includes(plainWords(name)));
  if (named && (isOwnMaterial(named.id) || words === named.id)) return { entries: [named], isAnyColour: false };
  const [substance] = substancesNamed(description);
  if (substance === undefined || hazardNamed(description)) {
    throw new InputError(`${quoted(description)} is none of our materials. Say which it is, or add it as your own.`);
  }
  const ofSubstance = CATALOGUE.filter((entry) => entry.substance === substance);
  const { entries, isAnyColour } =
    substance === 'acrylic' ? ofColour(description, ofSubstance) : { entries: ofSubstance, isAnyColour: false };
  const matches = ofThickness(description, entries, thickness);
  // Of a metric sheet and an inch sheet that are alike, the metric one is priced only where the project uses it.
  const likely = matches.filter((entry) => INCH_SHEETS.includes(entry) || inUse.some(({ id }) => id === entry.id));
  return { entries: likely.length > 0 ? likely : matches, isAnyColour };
}

/** Whether they are one line of stock under two names. The user's own materials are each their own. */
export function areSoldAsOne(a: CatalogueEntry, b: CatalogueEntry): boolean {
  return (
    ![a, b].some(({ id }) => isOwnMaterial(id)) &&
    a.substance === b.substance &&
    (a.substance !== 'acrylic' || a.colour === b.colour) &&
    Math.abs(a.nominalThickness / b.nominalThickness - 1) <= THICKNESS_TOLERANCE
  );
}
