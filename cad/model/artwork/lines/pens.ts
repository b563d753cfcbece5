/** What a line's name or colour says of it. Red and blue are the colours that most laser programs give a meaning. */
export type Pen = 'cut' | 'mark' | 'red' | 'blue' | 'other';

const MARKING_NAME = /engrav|score|scoring|etch(?<!sketch)|raster/i;
const CUTTING_NAME = /cut|hole|outline/i;
const GUIDE_NAME = /construct|cent(?:er|re)[ _-]?(?:line|mark)|guides?\b/i;

/** Whether a layer of this name holds a draughtsman's aids. */
export const isGuideName = (name: string): boolean => GUIDE_NAME.test(name);

/** `name` holds the names of the line's layer or group. The channels run from 0 to 255. */
export function choosePen(name: string, [red = 0, green = 0, blue = 0]: readonly number[]): Pen {
  if (MARKING_NAME.test(name) !== CUTTING_NAME.test(name)) return MARKING_NAME.test(name) ? 'mark' : 'cut';
  if (red > 100 + Math.max(green, blue)) return 'red';
  return blue > 100 + red && blue > 60 + green ? 'blue' : 'other';
}

/** Whether a line inside the outline is only marked. Beside a red outline, every other colour is. */
export function isMarking(pen: Pen, outline: Pen): boolean {
  if (pen === outline || pen === 'cut') return false;
  return pen === 'mark' || pen === 'blue' || outline === 'red' || (outline === 'blue' && pen === 'red');
}
