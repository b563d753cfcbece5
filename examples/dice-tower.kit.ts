import { angle, assemble, count, cuboid, defineKit, engraveText, error, length } from 'siegeworks/kit';
import { material, panel, rectangle, roundCorners, spanning, text, upright } from 'siegeworks/kit';

export default defineKit({
  id: 'dice-tower',
  name: 'Dice tower',
  summary: 'Dice tumble down sloping baffles, and roll out into a tray.',
  params: {
    die: length(16, { min: 10, max: 25, label: 'Largest die', help: 'Along one edge. Every gap follows from it.' }),
    baffles: count(2, { min: 1, max: 4 }),
    slope: angle(35, { min: 25, max: 45, help: 'Dice can come to rest on a gentler one.' }),
    tray: length(80, { min: 50, max: 200, label: 'Length of the tray' }),
    title: text('ROLL'),
    sheet: material('mdf-eighth'),
  },
  build({ die, baffles, slope, tray, title, sheet }, { fits }) {
    const t = sheet.thickness;
    if (t > die / 2) return error('The sheet is too thick for so small a tower.', 'Use a thinner one.', 'sheet');

    // A die must pass every gap corner first.
    const gap = 2 * die;
    const [width, depth, rim] = [2 * gap + 2 * t, 2 * gap + 2 * t, die + 2 * t];
    const pitch = Math.tan((slope * Math.PI) / 180);
    const door = 1.3 * gap + 4 * t;
    const ramp = 3 * t + (depth - 3 * t) * pitch;
    const storey = gap * pitch + gap / 2 + 2 * t;
    const height = ramp + baffles * storey + gap;
    const [front, back] = [tray, tray + depth];
    const outside = cuboid(width, back, height);

    // Slopes are pegged into both sides, and stop just short of the front and back walls.
    const slopeFrom = (y: number, z: number, run: number) => {
      const [lowY, lowZ] = [y + run, z - Math.abs(run) * pitch];
      return spanning([0, y, z], [0, lowY, lowZ], [width, lowY, lowZ], [width, y, z]);
    };
    const slopes = Array.from({ length: baffles }, (_, index) => {
      const z = ramp + (index + 1) * storey + gap / 2;
      return index % 2 === 0 ? slopeFrom(front + 1.5 * t, z, gap - t) : slopeFrom(back - 1.5 * t, z, t - gap);
    });

    // oxfmt-ignore
    const corners = [[0, 0], [back, 0], [back, height], [front, height], [front, rim], [0, rim]] as const;
    const side = roundCorners(corners, [0, 0, 0, 0, die / 2, 0]);
    const wallAt = (y: number, from: number, to: number) =>
      upright([0, y], [width, y], rectangle(0, from, width, to - from));
    const marks = [engraveText(title, { height: 12, at: [width / 2, height - gap], maxWidth: width - 4 * t })];
    const panels = [
      panel('floor', sheet, outside.bottom),
      panel('left', sheet, upright([t / 2, 0], [t / 2, back], side)),
      panel('right', sheet, upright([width - t / 2, 0], [width - t / 2, back], side)),
      panel('back', sheet, outside.far),
      panel('front', sheet, wallAt(front + t / 2, door, height), { marks }),
      panel('rim', sheet, wallAt(t / 2, 0, rim)),
      panel('ramp', sheet, slopeFrom(back - 1.5 * t, ramp, 5 * t - depth)),
      ...slopes.map((place) => panel('baffle', sheet, place)),
    ];
    return assemble('dice-tower', panels, { fits, glued: true });
  },
});
