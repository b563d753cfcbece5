// A row's pieces, sorted into those that are exactly alike.
import {
  checkLettering,
  error,
  fingerprint,
  mm,
  phrase,
  warning,
  type Artwork,
  type Card,
  type Design,
  type Findings,
  type Fits,
  type KitOutput,
  type LaidFaces,
  type Material,
  type PaperPiece,
  type Phrase,
  type PieceFace,
  type Vector,
} from 'siegeworks/kit';
import { faceAt, type Kind, type Side } from './kinds.ts';

/** Who a set of pieces is for. Those that belong to everyone have no `player`. */
export interface Owner {
  readonly player?: number;
  readonly sheet: Material;
  readonly hasEmblem: boolean;
}

/** All that a row's pieces depend on. */
export interface Order {
  readonly kind: Kind;
  /** Begins each part's name. */
  readonly stem: string;
  readonly owners: readonly Owner[];
  readonly fits: Fits;
  /** The faces of other rows' pieces that some of these must look exactly like. */
  readonly alike: { readonly front: readonly PieceFace[]; readonly back: readonly PieceFace[] };
}

export interface Batch extends Owner {
  readonly name: string;
  readonly label: string;
  readonly count: number;
  readonly front: PieceFace;
  readonly back: PieceFace;
}

/** A batch as it is made. */
export interface Made {
  readonly batch: Batch;
  /** One of them, on the table about the origin. Cards have none. */
  readonly one?: Design;
  readonly card?: Card;
  readonly faces: PaperPiece['faces'];
  /** The places that a board has for the pieces of other rows. */
  readonly holds?: readonly { readonly row: number; readonly at: Vector }[];
}

export interface Output {
  readonly made: readonly Made[];
  readonly findings: KitOutput;
  /** Why some were not made, and the lengths that the Size cell needs. */
  readonly tooSmall?: { readonly message: Phrase; readonly needs: readonly number[] } | undefined;
}

export const tooSmall = (message: Phrase, ...needs: number[]): Output => ({
  made: [],
  findings: [],
  tooSmall: { message, needs: needs.map(Math.ceil) },
});

export const together = (outputs: readonly Output[]): Output => ({
  made: outputs.flatMap(({ made }) => made),
  findings: outputs.map(({ findings }) => findings),
  tooSmall: outputs.find((output) => output.tooSmall)?.tooSmall,
});

const digests = new WeakMap<object, string>();

/** A picture may stand in a row many times, and is long. Lengths are rounded, lest their last digits differ. */
function summarise(_key: string, value: unknown): unknown {
  if (typeof value === 'number') return Math.round(value * 1000);
  if (typeof value !== 'object' || value === null || !('fileName' in value)) return value;
  if (!digests.has(value)) digests.set(value, fingerprint(JSON.stringify(value)));
  return digests.get(value);
}

/** Ties the parts to their row. They are counted under its name, and cut again if a change to it redraws them. */
export function ofRow({ kind, alike }: Order, output: Output, layout?: unknown): Output {
  const cells = [kind.shape, kind.size, kind.sheet?.id, kind.front, kind.back, alike, layout];
  const asked = fingerprint(JSON.stringify(cells, summarise));
  const made = output.made.map(({ one, ...rest }): Made => {
    const tie = { countedAs: kind.name, revision: asked + (rest.batch.hasEmblem ? '+' : '') };
    return { ...rest, ...(one && { one: { ...one, parts: one.parts.map((part) => ({ ...part, ...tie })) } }) };
  });
  return { ...output, made };
}

export const NOTHING: Side = { pictures: [], texts: [] };
const SMALLEST_PICTURE = 2;

export function slug(text: string): string {
  const plain = text
    .normalize('NFKD')
    .replaceAll(/\p{M}|['’]/gu, '')
    .toLowerCase()
    .replaceAll('ß', 'ss');
  return (plain.match(/[a-z\d]+/g) ?? []).join('-');
}

const pictureName = (picture?: Artwork): string | undefined => picture?.fileName.replace(/^.*[\\/]|\.[^.]*$/g, '');

export const faceKey = ({ picture, text }: PieceFace): string => JSON.stringify([picture?.fileName, text]);

/** Each is named after what sets it apart, so that it keeps its name when the row's lists change. */
export function listBatches({ kind, stem, owners }: Order, fronts: Side = kind.front): Batch[] {
  const variants = new Map<string, { front: PieceFace; back: PieceFace; count: number }>();
  for (let turn = 0; turn < kind.count; turn++) {
    const [front, back] = [faceAt(fronts, turn), faceAt(kind.back, turn)];
    const key = faceKey(front) + faceKey(back);
    variants.set(key, { front, back, count: (variants.get(key)?.count ?? 0) + 1 });
  }
  const traits = [...variants.values()].map(({ front, back }) => [
    pictureName(front.picture),
    front.text,
    pictureName(back.picture),
    back.text,
  ]);
  const varies = [0, 1, 2, 3].map((trait) => traits.some((some) => some[trait] !== traits[0]![trait]));
  const taken = new Set<string>();
  return [...variants.values()].flatMap((variant, index) => {
    const own = traits[index]!.filter((trait, at) => varies[at] && trait)
      .join(', ')
      .replaceAll(/\s+/g, ' ');
    const ending = variants.size > 1 ? slug(own).slice(0, 24).replace(/-$/, '') || 'plain' : '';
    let name = ending ? `${stem}-${ending}` : stem;
    for (let again = 2; taken.has(name); again++) name = `${stem}-${ending}-${again}`;
    taken.add(name);
    const label = own
      ? `${kind.name} ${own.length > 24 ? `${Array.from(own).slice(0, 23).join('')}…` : own}`
      : kind.name;
    return owners.map((owner) => ({
      ...variant,
      ...owner,
      name: owner.player === undefined ? name : `${name}-player-${owner.player + 1}`,
      label: owner.player === undefined ? label : `${label}, player ${owner.player + 1}`,
      // On the front alone, so that the backs stay alike.
      front: { ...variant.front, emblem: owner.hasEmblem ? owner.player : undefined },
    }));
  });
}

/** Says what came out too small, or could not be lettered. */
export function checkSide(
  { at, row }: Kind,
  side: 'front' | 'back',
  { texts, smallest = Infinity }: Pick<LaidFaces, 'texts'> & { readonly smallest?: number },
  leastHeight?: number,
): Findings[] {
  const { cell, parameter } = at[side === 'front' ? 'text' : 'backText'];
  const { findings } = checkLettering(texts, {
    subject: `Row ${row}, ${cell!.column}: The text`,
    parameter: parameter as string,
    leastHeight,
  });
  const cramped =
    smallest === 0
      ? error(`The piece has no room for what is on its ${side}.`, 'Make it larger.', at.size)
      : warning(
          phrase`The picture or emblem on its ${side} comes out only ${mm(smallest)} across.`,
          'Make the piece larger, or put less on it.',
          at.size,
        );
  return [
    { findings: findings.map((found) => ({ ...found, cell })) },
    ...(smallest < SMALLEST_PICTURE ? [cramped] : []),
  ];
}
