import exifr from 'exifr';
import { imageMeta } from 'image-meta';
import { Base64 } from 'js-base64';
import { boundsOf } from '../../../base/geometry/measure.ts';
import type { Bounds } from '../../../base/geometry/types.ts';
import { InputError } from '../../../base/input-error.ts';
import { note, type Drawing } from '../drawing.ts';
import { findPaper } from './paper.ts';
import type { Picture } from './raster.ts';
import { render, startResvg, type LoadResvg } from './resvg.ts';
import { BACKDROP_NOTE, GLANCE, gridFor, see } from './see.ts';

const MOST_MEGAPIXELS = 50;

/** A camera saves its pixels as the sensor lay, and says how to turn them. By EXIF orientation, from 1, about the centre. */
const UPRIGHT = [
  '',
  'scale(-1 1)',
  'rotate(180)',
  'scale(1 -1)',
  'rotate(90) scale(1 -1)',
  'rotate(90)',
  'rotate(-90) scale(1 -1)',
  'rotate(-90)',
];

/** The start of a JPEG's frame that has four inks. */
// oxlint-disable-next-line no-control-regex
const CMYK_FRAME = /\xff[\xc0-\xc2].\x14.{5}\x04/s;

const PAPER_NOTE = note(
  'The paper or card that the figure is on was left out.',
  'Choose Invert if it is part of the piece.',
);

const damaged = (): InputError =>
  new InputError('it is damaged or cut short. Open it in a paint program and save it again.');

function headerOf(bytes: Uint8Array): { width: number; height: number; type: string } {
  try {
    const { width, height, type } = imageMeta(bytes);
    if (width && height) return { width, height, type: type === 'png' ? 'png' : 'jpeg' };
  } catch {
    // A header that cannot be read gets the same error as one with no size.
  }
  throw damaged();
}

/** resvg draws nothing, and says nothing, for a file that it cannot decode. */
function blankPicture(bytes: Uint8Array, type: string): InputError {
  if (type === 'jpeg' && CMYK_FRAME.test(new TextDecoder('latin1').decode(bytes))) {
    return new InputError('it is in CMYK colours, for printing. Open it in a paint program and save it as RGB.');
  }
  return type === 'jpeg'
    ? damaged()
    : new InputError(
        'it is damaged or cut short, or else wholly see-through. Open it in a paint program and save it again.',
      );
}

/** Traces a PNG or a JPEG. */
export async function readBitmap(bytes: Uint8Array, invert: boolean, loadResvg: LoadResvg): Promise<Drawing> {
  const { width, height, type } = headerOf(bytes);
  if (width * height > MOST_MEGAPIXELS * 1e6) {
    throw new InputError(
      `it has more than ${MOST_MEGAPIXELS} million pixels, which is the limit. Crop it or scale it down.`,
    );
  }
  await startResvg(loadResvg);
  // A picture whose tags cannot be read is still a picture.
  const orientation = (await exifr.orientation(bytes).catch(() => undefined)) ?? 1;
  const [across, up] = orientation > 4 ? [height, width] : [width, height];
  const link = `data:image/${type};base64,${Base64.fromUint8Array(bytes)}`;
  const pictureWithin = (page: Bounds, turn: number): Picture => {
    const image = `<image x="${-width / 2}" y="${-height / 2}" width="${width}" height="${height}" transform="rotate(${turn}) ${UPRIGHT[orientation - 1] ?? ''}" href="${link}"/>`;
    const draw: Picture['draw'] = (window, grid) => {
      const viewBox = [window.minX, -window.maxY, window.width, window.height].join(' ');
      return render(
        `<svg xmlns="http://www.w3.org/2000/svg" width="${grid.width}" height="${grid.height}" viewBox="${viewBox}" preserveAspectRatio="none">${image}</svg>`,
      );
    };
    return { page, used: page, grain: 1, draw };
  };
  const whole = pictureWithin(
    boundsOf([
      [-across / 2, -up / 2],
      [across / 2, up / 2],
    ]),
    0,
  );
  const raster = whole.draw(whole.page, gridFor(whole.page, GLANCE));
  if (raster.pixels.every((value) => value === 0)) throw blankPicture(bytes, type);
  const paper = findPaper(raster);
  if (!paper || invert) return see(whole, invert && !paper);

  const [{ minX, minY, maxX, maxY }, scale] = [paper.inside, across / raster.width];
  const sheet = boundsOf([
    [minX * scale, -minY * scale],
    [maxX * scale, -maxY * scale],
  ]);
  const drawing = see(pictureWithin(sheet, paper.turn), false);
  return {
    ...drawing,
    notes: [PAPER_NOTE, ...drawing.notes.filter((one) => one !== BACKDROP_NOTE)],
    view: { png: raster.png },
  };
}
