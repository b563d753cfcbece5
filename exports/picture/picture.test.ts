import { expect, test } from 'vitest';
import { lying, standing } from '../../cad/base/geometry/pose.ts';
import { rectangle } from '../../cad/base/geometry/shapes.ts';
import { materialOf } from '../../cad/model/materials/material.ts';
import { score } from '../../cad/model/design/build.ts';
import type { FlatPart } from '../../cad/model/design/part.ts';
import { valuesOf } from '../../cad/base/params/values.ts';
import { rgbOf } from '../../cad/base/colour.ts';
import { flatSample } from '../../cad/model/solids/testing/samples.ts';
import { bodyOf } from './body.ts';
import { drawPieces } from './picture.ts';
import type { Picture } from './scene.ts';

const materials = new Map([['sheet', materialOf(valuesOf({}), 'mdf-eighth')]]);
const panel = (rest: Partial<FlatPart>) => bodyOf(flatSample('panel', rectangle(-50, 0, 100, 40), rest), materials);
const room = { width: 400, height: 400 };
const countLines = ({ strokes }: Picture, kind: string): number =>
  strokes.filter((each) => each.kind === kind).reduce((sum, { segments }) => sum + segments.length / 4, 0);

test('of two crossed panels, each hides half of the other, in whichever order they come', async () => {
  const pieces = [
    { body: await panel({ paint: '#ff0000' }), pose: standing([0, 0, 0], 3.175, 45) },
    { body: await panel({ paint: '#0000ff' }), pose: standing([0, 0, 0], 3.175, -45) },
  ];
  for (const order of [pieces, pieces.toReversed()]) {
    const { pixels, palette, width, height } = drawPieces(order, { direction: { azimuth: 0, elevation: 0 }, room });
    const isRed = (share: number): boolean =>
      rgbOf(palette[pixels[Math.round(height / 2) * width + Math.round(share * width)]!]!)[0] > 128;
    expect([isRed(0.25), isRed(0.75)]).toEqual([true, false]);
  }
});

test('a block shows nine of its twelve edges', async () => {
  const picture = drawPieces([{ body: await panel({}), pose: lying([0, 0, 0]) }], {
    direction: { azimuth: 30, elevation: 30 },
    room,
  });
  const { segments } = picture.strokes[0]!;
  const lengths = Array.from({ length: segments.length / 4 }, (_, at) =>
    Math.hypot(segments[4 * at]! - segments[4 * at + 2]!, segments[4 * at + 1]! - segments[4 * at + 3]!),
  );
  expect(lengths.filter((length) => length > 3)).toHaveLength(9);
});

test('a mark shows only from its own side, and is broken where a piece lies over it', async () => {
  const line = [
    [-40, 20],
    [40, 20],
  ] as const;
  const marked = { body: await panel({ marks: [score([line])] }), pose: lying([0, 0, 0]) };
  const across = { body: await panel({}), pose: lying([20, 20, 3.175], 90) };
  const from = (elevation: number) => ({ direction: { azimuth: 0, elevation }, room });
  expect(countLines(drawPieces([marked], from(80)), 'mark')).toBe(1);
  expect(countLines(drawPieces([marked], from(-80)), 'mark')).toBe(0);
  expect(countLines(drawPieces([marked, across], from(80)), 'mark')).toBe(2);
});
