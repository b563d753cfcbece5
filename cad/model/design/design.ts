import type { Point, Polyline, Region, Size, Vector } from '../../base/geometry/types.ts';
import type { Finding } from './finding.ts';
import type { JointSample } from './joint-sample.ts';
import type { Moving } from './motion.ts';
import type { Packing } from './packing.ts';
import type { Dimension, Instance, Mark, Part } from './part.ts';

/** Something to buy besides sheets and filament. */
export interface Hardware {
  readonly name: string;
  /** Its size or part number. It holds no count, since several kits may be bought for together. */
  readonly detail: string;
  /** Where it is cut up: the pieces that one kit needs, and the size of each. */
  readonly cut?: { readonly count: number; readonly size: string };
  /** Units that one kit uses. It may be a fraction, as of a long spring; purchases round up. */
  readonly quantity: number;
  /** The size of one, if they lie loose in the game's box, as balls do. */
  readonly boxed?: Vector;
  readonly unitPrice: number;
  readonly priceParameter: string;
}

export interface AssemblyStep {
  readonly id: string;
  readonly title: string;
  readonly text: string;
  /** Earlier steps whose pieces are drawn, already in place, with this one's. */
  readonly buildsOn: readonly string[];
  /** Degrees round from the near player towards their right, where only one side shows the step well. */
  readonly seenFrom?: number;
  /** Shown after its picture, for what a picture of the outside cannot say. */
  readonly drawing?: Drawing;
  readonly table?: Table;
  /** What the step needs besides parts and hardware, for the guide's list: entries of `SUPPLY`, or any other words. */
  readonly supplies?: readonly string[];
}

/** Text is shown as it is; a length follows the user's choice of mm or inches. */
export type Cell = string | { readonly mm: number };

/** Numbers that a kit works out, shown in the window and printed in the guide. */
export interface Table {
  readonly title: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
  readonly note?: string;
}

/** A dimensioned drawing or a diagram, in mm with y up, scaled to fit wherever it is shown. */
export interface Drawing {
  readonly title: string;
  readonly bodies: readonly Region[];
  readonly lines: readonly { readonly points: Polyline; readonly style: 'solid' | 'dashed' | 'centre' }[];
  /** Each label is shown as it is, so it holds the number and any tolerance. */
  readonly dimensions: readonly Dimension[];
  readonly labels: readonly { readonly at: Point; readonly text: string }[];
  readonly notes: readonly string[];
  /** It is to be printed and used, so the guide gives it a page of its own at full size. */
  readonly trueSize?: boolean;
}

/** Something shown in 3D that is no part, such as a beam of light. */
export interface Overlay extends Moving {
  readonly label: string;
  readonly colour: string;
  /** Flat convex polygons, drawn translucent. */
  readonly faces: readonly (readonly Vector[])[];
  readonly lines: readonly (readonly Vector[])[];
}

/** A printed card, with its origin at the bottom left. */
export interface Card {
  readonly count: number;
  readonly art: readonly { readonly colour: string; readonly regions: readonly Region[] }[];
  /** Centred on `at`; `size` is the font's, in mm. */
  readonly texts: readonly { readonly text: string; readonly at: Point; readonly size: number }[];
  readonly back?: Pick<Card, 'art' | 'texts'>;
}

/** A piece to print at full size and cut out: one face, a front and a back to fold together, or the six of a die. */
export interface PaperPiece {
  readonly label: string;
  readonly count: number;
  readonly faces: readonly SeenFace[];
}

/** One side of a piece, as it is seen. One with no material is paper. */
export type SeenFace = Region & { readonly marks: readonly Mark[]; readonly material?: string };

/** A further file in the export folder. */
export type Attachment = { readonly fileName: string; readonly purpose: string } & (
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'csv'; readonly rows: readonly (readonly (string | number)[])[] }
  | { readonly kind: 'cards'; readonly size: Size; readonly cards: readonly Card[] }
  | { readonly kind: 'paper'; readonly pieces: readonly PaperPiece[] }
  /** The kit's rules, on leaves of this size. */
  | { readonly kind: 'leaflet'; readonly size: Size; readonly title: string }
);

/** What one row of a kit's table comes to, for the grid to show beside it. */
export interface RowPicture {
  readonly row: number;
  /** Its first few. */
  readonly faces: readonly SeenFace[];
}

/** All that a kit makes of its parameters, as plain data. */
export interface Design {
  readonly parts: readonly Part[];
  readonly instances: readonly Instance[];
  readonly findings: readonly Finding[];
  readonly hardware: readonly Hardware[];
  readonly steps: readonly AssemblyStep[];
  readonly tables: readonly Table[];
  readonly drawings: readonly Drawing[];
  readonly overlays: readonly Overlay[];
  readonly attachments: readonly Attachment[];
  /** Joints that came out of its panels, for the fit test. */
  readonly joints?: readonly JointSample[];
  readonly rowPictures?: readonly RowPicture[];
  /** Present when the kit has a box. */
  readonly packing?: Packing;
  /** Plain data that a kit works out for its own views and commands, by name. The core only passes it on. */
  readonly data?: Readonly<Record<string, unknown>>;
}

/** Joins the designs of a kit's families into one. */
export function combineDesigns(...pieces: readonly Partial<Design>[]): Design {
  // Several times as quick as `flatMap`, and every edit does this for each piece.
  const gather = <Item>(listIn: (piece: Partial<Design>) => readonly Item[] | undefined): Item[] =>
    ([] as Item[]).concat(...pieces.map((piece) => listIn(piece) ?? []));
  const data = gather((piece) => piece.data && Object.entries(piece.data));
  const packing = pieces.find((piece) => piece.packing)?.packing;
  const rowPictures = gather((piece) => piece.rowPictures);
  const joints = gather((piece) => piece.joints);
  return {
    parts: gather((piece) => piece.parts),
    instances: gather((piece) => piece.instances),
    findings: gather((piece) => piece.findings),
    hardware: gather((piece) => piece.hardware),
    steps: gather((piece) => piece.steps),
    tables: gather((piece) => piece.tables),
    drawings: gather((piece) => piece.drawings),
    overlays: gather((piece) => piece.overlays),
    attachments: gather((piece) => piece.attachments),
    ...(joints.length > 0 && { joints }),
    ...(rowPictures.length > 0 && { rowPictures }),
    ...(packing && { packing }),
    ...(data.length > 0 && { data: Object.fromEntries(data) }),
  };
}

/** How many of each part are made, by name. */
export function countPieces(design: Pick<Design, 'instances'>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { part } of design.instances) counts.set(part, (counts.get(part) ?? 0) + 1);
  return counts;
}
