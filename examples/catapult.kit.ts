import { angle, assemble, band, circle, defineKit, length, material, panel, pivot, polar, price } from 'siegeworks/kit';
import { rectangle, roundCorners, spanning, step, translate, upright, type Shape, type Vector } from 'siegeworks/kit';

export default defineKit({
  id: 'catapult',
  name: 'Rubber-band catapult',
  summary: 'Draw the arm back, let go, and it throws a ball of paper. Never aim at a face.',
  params: {
    launch: angle(40, { min: 30, max: 50, label: 'Launch angle', help: 'Above level, as the arm meets its stop.' }),
    width: length(40, { min: 36, max: 60 }),
    sheet: material('ply-3mm'),
    boltPrice: price(0.6),
    bandPrice: price(0.05),
  },
  build({ launch, width, sheet, boltPrice, bandPrice }, { fits, get }) {
    const [t, middle, lean] = [sheet.thickness, width / 2, 90 + launch];
    // A point so far along the arm, so far ahead of it and so far to one side, as it rests on its stop.
    const onArm = (along: number, ahead: number, aside = 0): Vector => {
      const [x, z] = polar(ahead, lean - 90, polar(along, lean, [90, 16]));
      return [x, middle + aside, z];
    };
    const crosswise = (from: [number, number], to: [number, number], half: number) =>
      spanning(onArm(...from, -half), onArm(...to, -half), onArm(...to, half), onArm(...from, half));
    const lengthwise = (y: number, outline: Shape) => upright([0, y], [1, y], outline);

    const [x, , z] = onArm(58, 13);
    // oxfmt-ignore
    const side = [[0, 0], [160, 0], [160, 30], [x + 44, 30], [x + 13, z + 13], [x - 13, z + 13], [x - 13, 18], [0, 18]] as const;
    const post = [rectangle(0, 0, width, 24), rectangle(middle - 3, 0, 6, 44), circle(6, [middle, 46])];
    const frame = [
      ...[t / 2, width - t / 2].map((y) => panel('side', sheet, lengthwise(y, roundCorners(side, 5)), { grain: 'x' })),
      panel('tie', sheet, upright([10, 0], [10, width], 8)),
      panel('post', sheet, upright([150, 0], [150, width], post), { grain: 'y' }),
      panel('stop', sheet, crosswise([58, 7], [58, 19], middle)),
    ];
    // oxfmt-ignore
    const corners = [[-8, -7], [98, -7], [98, -15], [104, -15], [104, 7], [-8, 7]] as const;
    const beam = translate({ outline: roundCorners(corners, 2), holes: [circle(2.5, [36, 0])] }, 90, 16, lean);
    const arm = [
      panel('beam', sheet, lengthwise(middle, beam)),
      panel('cup', sheet, crosswise([74, 7 - t / 2], [96, 7 - t / 2], 11)),
    ];
    const moving = [
      assemble('arm', arm, { fits, glued: true }),
      band('band', [150 + t / 2, middle, 38], onArm(36, 0), { price: bandPrice, step: 'Fit the band' }),
    ];
    const through = assemble('frame', frame, { fits, glued: true });
    const hinge = { at: onArm(0, 0), axis: [0, -1, 0], travel: [0, 90 - launch] } as const;
    const text = 'Push it through the hole in the arm, then through its own loop, and hook it over the post.';
    return [
      pivot('Arm', moving, { ...hinge, through, bolt: 'M4', price: boltPrice, get }),
      step('Fit the band', text, { buildsOn: ['arm-pivot'] }),
    ];
  },
});
