import type { Point } from '../../cad/geometry/types.ts';
import { rgbOf } from '../../cad/solids/colour.ts';
import type { Picture, Strokes } from '../picture/picture.ts';
import type { Pdf } from './document.ts';

/** In mm on the page. */
const LINE_WIDTHS: Record<Strokes['kind'], number> = { edge: 0.16, mark: 0.11, trail: 0.25 };
/** Lines are written in whole steps, which is shorter than decimals. */
const STEPS_PER_PIXEL = 8;

function pathOf(segments: readonly number[]): string {
  // A pixel's colour was taken at its centre.
  const place = (at: number): string =>
    `${Math.round((segments[at]! + 0.5) * STEPS_PER_PIXEL)} ${Math.round((segments[at + 1]! + 0.5) * STEPS_PER_PIXEL)}`;
  const path: string[] = [];
  let pen = '';
  for (let at = 0; at < segments.length; at += 4) {
    const [from, to] = [place(at), place(at + 2)];
    path.push(from === pen ? `${to} l` : `${from} m ${to} l`);
    pen = to;
  }
  return path.join('\n');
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
    ColorSpace: ['Indexed', 'DeviceRGB', palette.length - 1, Uint8Array.from(palette.flatMap(rgbOf))],
  });
  image.end(pixels);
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
