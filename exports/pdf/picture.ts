import type { Point } from '../../cad/base/geometry/types.ts';
import { rgbOf } from '../../cad/base/colour.ts';
import type { Picture, Strokes } from '../picture/scene.ts';
import type { Pdf } from './document.ts';

/** In mm on the page. */
const LINE_WIDTHS: Record<Strokes['kind'], number> = { edge: 0.14, mark: 0.09, trail: 0.25 };
/** Lines are written in whole steps, which is shorter than decimals. */
const STEPS_PER_PIXEL = 4;

/** Skips points that are about a pixel from the last, since a distant curve has many more than can be seen. */
function pathOf(segments: readonly number[]): string {
  const steps = new Int32Array(segments.length);
  // A pixel's colour was taken at its centre.
  for (let at = 0; at < steps.length; at++) steps[at] = Math.round((segments[at]! + 0.5) * STEPS_PER_PIXEL);
  const path: string[] = [];
  let pen = 0;
  for (let at = 0, isJoined = false; at < steps.length; at += 4) {
    if (!isJoined) path.push(`${steps[(pen = at)]} ${steps[at + 1]} m`);
    const x = steps[at + 2]!;
    const y = steps[at + 3]!;
    isJoined = at + 4 < steps.length && steps[at + 4] === x && steps[at + 5] === y;
    if (isJoined && Math.abs(x - steps[pen]!) + Math.abs(y - steps[pen + 1]!) < 1.5 * STEPS_PER_PIXEL) continue;
    path.push(`${x} ${y} l`);
    pen = at + 2;
  }
  return path.join('\n');
}

const LONGEST_RUN = 128;

/** PDF's run-length code. It leaves a tenth as much to deflate, which is the slow step. */
function runLengths(pixels: Uint8Array): Uint8Array {
  const code = new Uint8Array(2 * pixels.length + 1);
  let size = 0;
  for (let at = 0, length = 1; at < pixels.length; at += length, length = 1) {
    while (length < LONGEST_RUN && at + length < pixels.length && pixels[at + length] === pixels[at]) length++;
    code[size++] = length === 1 ? 0 : 257 - length;
    code[size++] = pixels[at]!;
  }
  code[size++] = 128;
  return code.subarray(0, size);
}

/** Puts the picture's top left at `origin`, with pixels `pixelSize` mm across. */
export function placePicture(pdf: Pdf, picture: Picture, origin: Point, pixelSize: number): void {
  const { width, height, palette, pixels, strokes } = picture;
  const image = pdf.kit.ref({
    Type: 'XObject',
    Subtype: 'Image',
    Width: width,
    Height: height,
    BitsPerComponent: 8,
    Filter: 'RunLengthDecode',
    ColorSpace: ['Indexed', 'DeviceRGB', palette.length - 1, Uint8Array.from(palette.flatMap(rgbOf))],
  });
  image.end(runLengths(pixels));
  const name = `Picture${image.id}`;
  Object.assign(pdf.kit.page.xobjects as object, { [name]: image });
  pdf.within(origin, pixelSize, () => pdf.kit.addContent(`${width} 0 0 ${-height} 0 ${height} cm /${name} Do`));
  const step = pixelSize / STEPS_PER_PIXEL;
  pdf.within(origin, step, () => {
    for (const { kind, colour, segments } of strokes) {
      const dash = kind === 'trail' ? { dash: [0.9 / step, 0.9 / step] } : {};
      pdf.paint(pathOf(segments), { stroke: colour, width: LINE_WIDTHS[kind] / step, ...dash });
    }
  });
}
