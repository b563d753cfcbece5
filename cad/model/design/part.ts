import type { Point, Polyline, Pose, Region, Ring, Vector } from '../../base/geometry/types.ts';
import type { Moving } from './motion.ts';
import type { Packed } from './packing.ts';

/** `front` faces the laser and lies at z = thickness in the part's own axes; `back` lies at z = 0. */
export type Face = 'front' | 'back';

/**
 * Marks on both faces are in the part's own coordinates, as seen from the front through the material.
 * Lettering for the back is therefore stored mirrored.
 */
export type Mark =
  | { readonly operation: 'score'; readonly face: Face; readonly lines: readonly Polyline[] }
  | { readonly operation: 'engrave'; readonly face: Face; readonly regions: readonly Region[] };

/** A measurement drawn beside a part. */
export interface Dimension {
  readonly from: Point;
  readonly to: Point;
  /** How far to the left of from-to the dimension line stands; negative is to the right. */
  readonly offset: number;
  readonly label: string;
  /** The key of the parameter that a click on it edits. */
  readonly parameter?: string;
}

/** A later run of the laser over work held in a jig that is left where it was cut. In the jig's coordinates. */
export interface JigPass {
  /** Unique within the design; becomes part of a file name. */
  readonly key: string;
  readonly instructions: string;
  /** Of the face that is marked, above the bed. */
  readonly height: number;
  readonly marks: readonly Mark[];
}

interface NamedPart {
  /** Unique, lower case with hyphens, beginning with its family: `token-red`. */
  readonly name: string;
  readonly label: string;
  /** What a list of the box's contents calls it, and every part that is counted with it. Without one, its family. */
  readonly countedAs?: string;
  /** The number that is scored on it, if any. The guide's pictures then call it by that. */
  readonly mark?: string;
  /** The keys of the parameters that shape it, the one most likely to cure a fault first. */
  readonly parameters: readonly string[];
  readonly dimensions: readonly Dimension[];
}

/** Cut from a sheet, drawn at finished size, and lying from z = 0 to the sheet's thickness. */
export interface FlatPart extends NamedPart, Region {
  readonly kind: 'flat';
  /** The id of a sheet material. */
  readonly material: string;
  readonly marks: readonly Mark[];
  readonly jigPasses?: readonly JigPass[];
  /** Keeps holding tabs off a part whose edges must be exact although it lies loose, as a shim or a gauge does. */
  readonly noTabs?: boolean;
  /** Stands for what the user asked it to be. A piece that was cut to another revision, and differs, is cut again. */
  readonly revision?: string;
  /** For a part that bends or bears a load: the axis of its own that wood's grain must run along. */
  readonly grain?: 'x' | 'y';
  /** The colour that it is shown in, where it is to be painted. */
  readonly paint?: string;
}

/** A solid as plain data, meshed only when a picture or an STL needs it. */
export type Solid =
  /** From z = 0 to `height`. */
  | { readonly shape: 'extrude'; readonly regions: readonly Region[]; readonly height: number }
  /** Turned about z; each point of the profile is [radius, z]. */
  | { readonly shape: 'revolve'; readonly profile: Ring }
  /** A convex profile of [radius, z], turned about z while it climbs by `rise` in all. */
  | { readonly shape: 'coil'; readonly profile: Ring; readonly turns: number; readonly rise: number }
  | { readonly shape: 'hull'; readonly points: readonly Vector[] }
  | { readonly shape: 'placed'; readonly solid: Solid; readonly pose: Pose }
  | { readonly shape: 'union'; readonly solids: readonly Solid[] }
  | { readonly shape: 'subtract'; readonly solid: Solid; readonly tools: readonly Solid[] };

/**
 * Not laser-cut. Printed and turned parts get an STL; bought ones are only shown, and are costed as hardware.
 * Laminated ones are only shown too: they are what `interim` pieces become.
 */
export interface SolidPart extends NamedPart {
  readonly kind: 'solid';
  readonly process: 'printed' | 'turned' | 'bought' | 'laminated';
  /** What it is made of, in words. */
  readonly substance: string;
  readonly colour: string;
  /** Grams, which for a printed part is the filament that is costed. */
  readonly mass: number;
  readonly solid: Solid;
  /** The flat picture that `dimensions` refer to, and that lists show. */
  readonly silhouette: Region;
  /** Marks to show in 3D, each lying in the z = 0 plane of its pose and facing +z. */
  readonly decals?: readonly { readonly pose: Pose; readonly marks: readonly Mark[] }[];
}

export type Part = FlatPart | SolidPart;

/** One piece on the table. A part is made once for each of its instances. */
export interface Instance extends Moving {
  readonly part: string;
  readonly pose: Pose;
  /** Its whole movement when the assembly is fully exploded, which is the way that it comes apart. */
  readonly explode: Vector;
  /** The id of the assembly step whose drawing shows it going in. */
  readonly step?: string;
  /**
   * Pieces of one unit stay together, and go into the box as one thing. Without one, a piece stays with the pieces
   * of its family that it touches, and with any that its step fits it into.
   */
  readonly unit?: string;
  /** What keeps it in place, if that is neither a fit nor the glue of its step. */
  readonly held?: 'glued' | 'wedged' | 'bolted' | 'shape';
  /** It is cut, and shown in its step, but is then worked into other pieces, so it is neither on the table nor boxed. */
  readonly interim?: boolean;
  /** In a box of trays, things with one name here share a tray, such as a player's. */
  readonly tray?: string;
  /** What the guide calls the assembly of panels that it is fixed in. */
  readonly assembly?: string;
  /** For a rubber band, which lies along its x: its length as drawn. Its first motion takes only its far end along. */
  readonly stretches?: number;
  /** For one of a pair of gears, which has a tooth on its x axis. The radius is its pitch circle's. */
  readonly gear?: { readonly pair: string; readonly teeth: number; readonly radius: number };
  /** Present when there is a box, and the piece goes in it or is part of it. */
  readonly packed?: Packed;
}

/** What is there once everything has been made. A re-cut may have nothing but interim pieces, and then shows those. */
export function finishedPieces(instances: readonly Instance[]): readonly Instance[] {
  const finished = instances.filter(({ interim }) => !interim);
  return finished.length > 0 && finished.length < instances.length ? finished : instances;
}

/** The first word of a part's name. */
export function familyOf(name: string): string {
  return name.replace(/-.*/, '');
}

/** Cut, printed or turned, as against bought. */
export function isMade(part: Part): boolean {
  return part.kind === 'flat' || part.process === 'printed' || part.process === 'turned';
}

export function hasBackMarks(part: FlatPart): boolean {
  return part.marks.some((mark) => mark.face === 'back');
}
