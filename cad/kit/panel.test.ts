import jscad from '@jscad/modeling';
import makerjs from 'makerjs';
import { expect, test } from 'vitest';
import { areaOf, boundsOf } from '../base/geometry/measure.ts';
import { assemble, circle, level, panel, rectangle, spanning, upright } from '../kit.ts';
import { FITS as fits, sheet } from '../model/panels/testing/workshop.ts';

const SHEET = sheet(3);
const flat = (outline, options) => panel('plate', SHEET, level(0, outline), options);
const { booleans, primitives, transforms } = jscad;

test.each([
  ['corners', () => flat(rectangle(10, 0, 40, 20), { holes: [circle(5, [30, 10])] })],
  [
    'a nested makerjs model',
    () => {
      const models = { edge: new makerjs.models.Rectangle(40, 20) };
      return flat({
        models: { inner: { origin: [10, 0], models, paths: { hole: new makerjs.paths.Circle([20, 10], 5) } } },
      });
    },
  ],
  [
    'makerjs models in centimetres',
    () => {
      const inCm = (model, at) => ({ units: 'cm', models: { model: makerjs.model.move(model, at) } });
      return flat(inCm(new makerjs.models.Rectangle(4, 2), [1, 0]), {
        holes: [inCm(new makerjs.models.Oval(1, 1), [2.5, 0.5])],
      });
    },
  ],
  [
    'a moved geom2',
    () => {
      const plate = booleans.subtract(
        primitives.rectangle({ size: [40, 20] }),
        primitives.circle({ radius: 5, segments: 96 }),
      );
      return flat(transforms.translate([30, 10], plate));
    },
  ],
])('a panel drawn as %s has the same shape', (_, make) => {
  const plate = make();
  expect(boundsOf(plate.outline)).toMatchObject({
    minX: expect.closeTo(10),
    maxX: expect.closeTo(50),
    minY: expect.closeTo(0),
  });
  expect(boundsOf(plate.holes[0])).toMatchObject({ minX: expect.closeTo(25, 1), width: expect.closeTo(10, 1) });
  expect(areaOf(plate)).toBeCloseTo(800 - 25 * Math.PI, 0);
});

test('a hole across the outline is a notch', () => {
  const plate = flat(rectangle(0, 0, 40, 20), { holes: [rectangle(10, 15, 10, 10)] });
  expect([areaOf(plate), plate.holes]).toEqual([750, []]);
});

test.each([
  [() => flat({ paths: { line: new makerjs.paths.Line([0, 0], [9, 0]) } }), /must be closed/],
  [() => flat(rectangle(0, 0, 40, 20), { holes: [rectangle(10, -1, 5, 30)] }), /falls into 2 pieces/],
  [() => flat(rectangle(0, 0, NaN, 20)), /not two numbers/],
  [() => flat(circle(9), { hoels: [] }), /Did you mean holes/],
  [() => flat(circle(9), { fit: 'tight' }), /'press' or 'slip'/],
  [() => panel('plate', SHEET, circle(9)), /third argument/],
  [() => upright([1, 1], [1, 1], 5), /two different points/],
  [() => spanning([0, 0, 0], [9, 0, 0], [9, 9, 0], [0, 9, 4]), /one plane/],
  [() => assemble('tray', [], { fits }), /list of panels/],
  [() => assemble('tray', [flat(circle(9))]), /needs the fits/],
])('an author’s mistake is named: %#', (make, message) => {
  expect(make).toThrow(message);
});
