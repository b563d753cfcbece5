import { assemble, centredRectangle, clearance, combine, cuboid, level, piece } from '../../kit/index.ts';
import { rectangle, scoreLines, step, SUPPLY, upright, type Design, type Vector } from '../../kit/index.ts';
import { GLUE_GAP } from '../trays/tray.ts';
import { boxPanel, joining, type Fittings, type Measures, type Stuff, type Style } from './shell.ts';

/** Besides the slip fit: a lid is long, and never quite flat. */
const LID_PLAY = 0.35;
const GRIP = 12;

const lidPlay = ({ sheet, fits }: Stuff): number => LID_PLAY + Math.max(0, clearance('slip', fits, [sheet]));
/** Over the lid. A sheet may be a tenth thicker in one place than where it was measured. */
const headroom = (stuff: Stuff): number =>
  Math.max(lidPlay(stuff), stuff.isForTrays ? 0.1 * stuff.sheet.thickness + 0.4 + stuff.fits.paint : 0);
const railHeight = ({ sheet }: Stuff): number => Math.max(6, 1.5 * sheet.thickness);

/** The rails stand out from the sides, so the room inside is only what can pass between them. */
function measures([length, width, height]: Vector, stuff: Stuff): Measures {
  const { thickness } = stuff.sheet;
  const tall = height + 2 * thickness + headroom(stuff) + railHeight(stuff);
  const outside: Vector = [length + 2 * thickness, width + 4 * thickness, tall];
  const largest = [
    { width: outside[0], height: outside[1] },
    { width: Math.max(outside[0], outside[1]), height: tall },
  ];
  return { outside, overall: outside, largest, corner: [thickness, 2 * thickness, thickness] };
}

/** `seat` is the height of the lid's underside. */
function walls(sizes: Measures, seat: number, stuff: Stuff, { dividers }: Fittings): Design {
  const [length, width, height] = sizes.outside;
  const { thickness } = stuff.sheet;
  const [near, far] = [thickness / 2, width - thickness / 2];
  // Each side has its front inward, so that the line for its lower rail is scored without turning the sheet over.
  const side = {
    marks: [scoreLines([rectangle(2 * thickness, seat, length - 4 * thickness, 0).slice(0, 2)])],
    note: 'The scored line on each side faces inward.',
  };
  const railRoom = [0, width - 2 * thickness - GLUE_GAP].map((y) =>
    rectangle(y, seat - railHeight(stuff) - 0.5, 2 * thickness + GLUE_GAP, height),
  );
  const panels = [
    boxPanel('floor', level(0, rectangle(0, 0, length, width)), stuff),
    boxPanel('near-side', upright([length, near], [0, near], height), stuff, side),
    boxPanel('far-side', upright([0, far], [length, far], height), stuff, side),
    boxPanel('high-end', cuboid(length, width, height).left, stuff),
    boxPanel('low-end', cuboid(length, width, seat).right, stuff),
    ...dividers(sizes, railRoom),
  ];
  return assemble('box', panels, joining(stuff));
}

function rails([length, width, height]: Vector, seat: number, stuff: Stuff, { steps }: Design): Design {
  const { sheet, parameters } = stuff;
  const [t, rail] = [sheet.thickness, railHeight(stuff)];
  // Trays would slide about under narrow rails, so for them the lower ones reach the floor.
  const lower = stuff.isLined ? seat - t - 2 * GLUE_GAP : rail;
  const pair = (name: string, bottom: number, reach: number, tall = rail): Design =>
    combine(
      piece(name, sheet, rectangle(0, bottom, reach, tall), {
        poses: [2 * t, width - t].map((y) => upright([t + GLUE_GAP, y], [length, y], rail).pose),
        explode: [0, 0, height + 2 * (bottom + tall - rail - seat) + 40],
        step: 'box-rails',
        unit: 'box',
        parameters,
      }),
    );
  return combine(
    pair('box-lower-rail', seat - lower, length - 2 * t - 2 * GLUE_GAP, lower),
    pair('box-upper-rail', height - rail, length - t - GLUE_GAP),
    step(
      'Glue in the rails for the lid',
      'Glue a lower rail, the shorter kind, inside each side, with its top edge on the scored line. Glue an upper rail above it, level with the top of the side. Wipe all glue out of the groove between them, and check that the lid slides before it sets.',
      { id: 'box-rails', buildsOn: steps.map(({ id }) => id), supplies: [SUPPLY.glue] },
    ),
  );
}

function lid([length, width]: Vector, seat: number, stuff: Stuff, { marks }: Fittings): Design {
  const { sheet, parameters } = stuff;
  const t = sheet.thickness;
  const [long, wide] = [length - t - GLUE_GAP, width - 2 * t - 2 * lidPlay(stuff)];
  const glued = { step: 'box-grip', unit: 'box-lid', parameters };
  return combine(
    piece('box-lid', sheet, centredRectangle(long, wide), {
      ...glued,
      marks: marks({ width: long - 2 * GRIP, height: wide - 2 * t }),
      at: [length - long / 2, width / 2, seat],
      explode: [0, 0, 0],
    }),
    piece('box-grip', sheet, centredRectangle(GRIP, wide - 2 * t - 2 * lidPlay(stuff)), {
      ...glued,
      at: [length - GRIP / 2, width / 2, seat + t],
      explode: [0, 0, 25],
    }),
    step(
      'Glue the grip to the lid',
      'Glue the grip on top of the lid, level with its right-hand edge. Centre it, so that it passes between the upper rails.',
      { id: 'box-grip', supplies: [SUPPLY.glue] },
    ),
  );
}

/** The lid runs between rails that are glued inside the sides, and leaves over the right-hand end, which is lower. */
export const sliding: Style = {
  measures,
  closing: 'Slide the lid in over the low end.',
  build(inside, stuff, fittings) {
    const sizes = measures(inside, stuff);
    const seat = stuff.sheet.thickness + inside[2];
    const body = walls(sizes, seat, stuff, fittings);
    return {
      body: combine(body, rails(sizes.outside, seat, stuff, body)),
      lid: lid(sizes.outside, seat, stuff, fittings),
    };
  },
};
