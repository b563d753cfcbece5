import { assemble, clearance, cuboid, level, rectangle, type Panel, type Vector } from '../../kit/index.ts';
import { boxPanel, joining, type Measures, type Stuff, type Style } from './shell.ts';

/** On each side, besides the slip fit: glued walls are never quite square. */
const LID_PLAY = 0.3;

const overhang = ({ sheet, fits }: Stuff): number =>
  sheet.thickness + LID_PLAY + Math.max(0, clearance('slip', fits, [sheet]));

function measures([length, width, height]: Vector, stuff: Stuff): Measures {
  const { thickness } = stuff.sheet;
  const outside: Vector = [length + 2 * thickness, width + 2 * thickness, height + thickness];
  const overall: Vector = [outside[0] + 2 * overhang(stuff), outside[1] + 2 * overhang(stuff), outside[2] + thickness];
  const largest = [
    { width: overall[0], height: overall[1] },
    { width: Math.max(outside[0], outside[1]), height: outside[2] },
  ];
  return { outside, overall, largest, corner: [thickness, thickness, thickness] };
}

function walls({ near, far, left, right }: ReturnType<typeof cuboid>, stuff: Stuff): Panel[] {
  return [near, far, left, right].map((face, at) => boxPanel(at < 2 ? 'side' : 'end', face, stuff));
}

/** A shallow box, upside down, drops over a deep one. */
export const liftOff: Style = {
  measures,
  closing: 'Put the lid on.',
  build(inside, stuff, { dividers, marks }) {
    const sizes = measures(inside, stuff);
    const [length, width, height] = sizes.outside;
    const { thickness } = stuff.sheet;

    const floor = boxPanel('floor', level(0, rectangle(0, 0, length, width)), stuff);

    const skirt = Math.max(12, 2 * thickness, Math.min(25, 0.35 * height));
    const corner: Vector = [-overhang(stuff), -overhang(stuff), height - skirt];
    const lid = cuboid(sizes.overall[0], sizes.overall[1], skirt + thickness, corner);
    const top = boxPanel('top', lid.top, stuff, {
      marks: marks({ width: length, height: width }),
      note: 'Any engraving goes on the outside.',
    });
    return {
      body: assemble(
        'box',
        [floor, ...walls(cuboid(length, width, height), stuff), ...dividers(sizes, [])],
        joining(stuff),
      ),
      lid: assemble('box-lid', [top, ...walls(lid, stuff)], { ...joining(stuff), label: 'lid' }),
    };
  },
};
