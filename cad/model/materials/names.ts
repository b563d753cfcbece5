import type { Substance } from './catalogue.ts';

/** Patterns here are matched against this: lower case, without accents. */
export function plainWords(text: string): string {
  return text.normalize('NFKD').replaceAll(/\p{M}/gu, '').toLowerCase().replaceAll('ß', 'ss');
}

export interface Hazard {
  readonly name: string;
  /** Completes "In a laser it ...". */
  readonly harm: string;
}

const CHLORINE = 'gives off hydrogen chloride, which burns lungs and corrodes the machine';

/** Each with its common and trade names. */
const HAZARDS: readonly (Hazard & { readonly words: string })[] = [
  {
    name: 'PVC',
    harm: CHLORINE,
    words:
      String.raw`[uc]?p\.?v\.?c|poly\W?vinyl\w*|foamex|foamalux|forex|sintra|komatex|komacel|celtec|palight|palfoam|` +
      String.raw`palclear|trovicel|trovidur|kydex|boltaron|vintec|simopor|hart-?schaum\w*`,
  },
  {
    name: 'vinyl',
    harm: CHLORINE,
    words: String.raw`vinyl\w*|vinilo?|oracal|naugahyde|leatherette|pleather|(?:faux|artificial|imitation)\Wleather|kunstleder`,
  },
  {
    name: 'polycarbonate',
    harm: 'catches fire and gives off thick, poisonous smoke',
    words: String.raw`pol[yi]\W?[ck]arbonat\w*|(?<!\d\s?)pc|lexan|ma[ck]rolon|tuffak|palsun|marlon|margard|exolon|hyzod`,
  },
  { name: 'ABS', harm: 'melts, catches fire and gives off cyanide', words: 'abs|acrylonitrile|cycolac|royalite' },
  {
    name: 'HDPE',
    harm: 'melts and catches fire',
    words: String.raw`hdpe|pe-?hd|uhmw\w*|poly\W?[ae]?th[ye]\w*|starboard|colorcore|seaboard`,
  },
  {
    name: 'PTFE',
    harm: 'gives off hydrogen fluoride, which is poisonous',
    words: String.raw`ptfe|teflon|fluon|polytetrafluor\w*`,
  },
  {
    name: 'fibreglass',
    harm: 'gives off poisonous fumes from its resin',
    words: String.raw`fib(?:re|er)\W?glass?|glass\W?fib(?:re|er)|glasfaser\w*|fibre de verre|grp|frp|gfk|fr-?4|g-?10|garolite`,
  },
  {
    name: 'polystyrene foam',
    harm: 'melts and catches fire at once',
    words: String.raw`pol[yi]\W?styr\w*|styro\w*|depron|[xe]ps|foamular|foam\W?(?:board|core?)|gator\W?(?:board|foam)|kapa`,
  },
];

const DENIAL = /\p{L}+[\s-]fre[ei]\b|\b(?:non?|not|without)[\s-]\p{L}+/gu;

/** What must never be lasered, if the name is of such a thing. "PVC-free" is not. */
export function hazardNamed(name: string): Hazard | undefined {
  const words = plainWords(name).replaceAll(DENIAL, ' ').replaceAll(/\dmm/g, '$& ');
  return HAZARDS.find((hazard) => new RegExp(`(?<![a-z])(?:${hazard.words})(?![a-z])`).test(words));
}

export function describeHazard(name: string, hazard: Hazard): string {
  return `“${name}” must never be lasered. By its name it is ${hazard.name}, which ${hazard.harm}.`;
}

/** In order, since basswood is sold as plywood and MDF as board. */
const SUBSTANCES: readonly (readonly [Substance, RegExp])[] = [
  ['mdf', /\b[mh]df|fib(?:re|er)\s?board|draftboard/],
  ['acrylic', /a[ck]r[yi]l|perspex|plexi|pmma|lucite|altuglas|optix|metacrilato/],
  ['basswood', /basswood|linde|tilleul|poplar|pappel|peuplier/],
  ['plywood', /\bply|birch|sperrholz|birke|contre-?plaque|bouleau/],
  ['hardwood', /beech|hardwood|buche|hetre/],
  ['card', /\bcard|gr[ae]yboard|chipboard|pappe\b|[ck]arton/],
];

/** The kinds of material that a name mentions, the likeliest first. Acrylic paint is no sheet. */
export function substancesNamed(name: string): Substance[] {
  const words = plainWords(name).replaceAll(/acrylic[\s-](?:paint|coat|primed)/g, '');
  return SUBSTANCES.filter(([, pattern]) => pattern.test(words)).map(([substance]) => substance);
}

/** By the id of the catalogue's acrylic of that colour. */
const COLOURS: Readonly<Record<string, RegExp>> = {
  'acrylic-red': /\b(?:red|rot|rouge)\b/,
  'acrylic-black': /\b(?:black|schwarz|noire?)\b/,
  'acrylic-blue': /\b(?:blue|blau|bleue?|navy|cyan|turquoise)\b/,
  'acrylic-white': /\b(?:white|weiss|blanc(?:he)?|opal|ivory)\b/,
  'acrylic-green': /\b(?:green|grun|verte?)\b/,
  'acrylic-yellow': /\b(?:yellow|gelb|jaune)\b/,
  'acrylic-orange': /\borange\b/,
  'acrylic-purple': /\b(?:purple|violet)\b/,
};

/** The ids of the catalogue's acrylics whose colours a name mentions. */
export function acrylicsNamed(name: string): string[] {
  const words = plainWords(name);
  return Object.keys(COLOURS).filter((id) => COLOURS[id]!.test(words));
}

/** Whether a name says that light goes through the sheet, or straight back. Frosted sheet is clear unless it has a colour. */
export function finishNamed(name: string): 'clear' | 'mirror' | undefined {
  const words = plainWords(name);
  if (/\b(?:mirror|spiegel|miroir)/.test(words)) return 'mirror';
  if (/\b(?:clear|transparente?|colou?rless|(?:glas)?klar|farblos|incolore)\b/.test(words)) return 'clear';
  return /\b(?:frost|satin)/.test(words) && acrylicsNamed(name).length === 0 ? 'clear' : undefined;
}
