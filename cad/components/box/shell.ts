import { checkLettering, engravePicture, lettering, letteringMark, panel, translate } from '../../kit/index.ts';
import type { Artwork, AssembleOptions, Design, Findings, Mark, Panel, PanelOptions } from '../../kit/index.ts';
import type { Place, Ring, Shape, Size, Vector } from '../../kit/index.ts';
import { fingerWidth, type Stuff as TrayStuff } from '../trays/tray.ts';

export interface Stuff extends TrayStuff {
  /** Such a box forgives more: its joints rely on glue, and its lid has more room. */
  readonly isForTrays?: boolean;
  /** Whether its sides must be flat inside, with no rail to slide under. */
  readonly isLined?: boolean;
}

export interface Measures {
  /** Of the box without its lid. It stands at the origin. */
  readonly outside: Vector;
  /** The near left corner of the room inside. */
  readonly corner: Vector;
  /** The largest panels, for telling whether they can be cut. */
  readonly largest: readonly Size[];
  /** With the lid on. */
  readonly overall: Vector;
}

export interface Fittings {
  /** Panels to join to the floor and walls. `clear` is room to keep free, as seen along the box. */
  dividers(this: void, measures: Measures, clear: readonly Ring[]): Panel[];
  /** The title and picture, centred on the origin, for the room that the lid has. */
  marks(this: void, room: Size): Mark[];
}

/** One way to make a box round a given inside. */
export interface Style {
  measures(inside: Vector, stuff: Stuff): Measures;
  /** With the lid shut. */
  build(inside: Vector, stuff: Stuff, fittings: Fittings): { readonly body: Design; readonly lid: Design };
  /** How to shut it, as a sentence. */
  readonly closing: string;
}

/** Engraving is slow, so even a large lid keeps to these, in mm. */
const TALLEST = { letter: 16, picture: 100 };

export const joining = ({ sheet, fits, isForTrays }: Stuff): AssembleOptions => ({
  fits,
  glued: true,
  // Such a box is drawn round a fixed inside, so it is the room between its corners that no measurement changes.
  ...(isForTrays && { fingerWidth: fingerWidth(sheet), fits: { ...fits, spacesAsMeasured: true } }),
});

export function boxPanel(name: string, place: Place<Shape>, stuff: Stuff, options: PanelOptions = {}): Panel {
  return panel(name, stuff.sheet, place, { parameters: stuff.parameters, ...options });
}

/** The picture over the title, together centred on the origin. */
export function decorateLid(title: string, picture: Artwork | null, lid: Size): Findings & { marks: Mark[] } {
  const width = 0.8 * lid.width;
  const titleRoom = title === '' ? 0 : Math.min(3 * TALLEST.letter, (picture ? 0.25 : 0.5) * lid.height);
  const pictureRoom = picture ? Math.min(TALLEST.picture, 0.75 * lid.height - titleRoom) : 0;
  const gap = picture && title !== '' ? 0.04 * lid.height : 0;
  const lines = title === '' ? [] : [lettering(title, { height: TALLEST.letter, box: { width, height: titleRoom } })];
  return {
    marks: [
      ...(picture ? [engravePicture(picture, { width, height: pictureRoom }, [0, (titleRoom + gap) / 2])] : []),
      ...translate(lines.map(letteringMark), 0, -(pictureRoom + gap) / 2),
    ],
    ...checkLettering(lines, { subject: 'The title on the lid', parameter: 'box.title' }),
  };
}
