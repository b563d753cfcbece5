// Draws the start screen's picture of each kit. Run it when a kit's looks change: `npx tsx scripts/kit-pictures.ts`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { evaluate } from '../cad/project/evaluate.ts';
import { KITS, newProject } from '../cad/kits/index.ts';
import { bodyOf } from '../exports/picture/body.ts';
import { drawPieces } from '../exports/picture/picture.ts';
import type { Picture } from '../exports/picture/scene.ts';
import { loadResvg } from '../platform/resvg.ts';
import { ROOT } from './folders.ts';
import { familyOf, isMade } from '../cad/model/design/part.ts';

const FOLDER = join(ROOT, 'renderer/public/kits');
/** Drawn larger than it is kept, which smooths its edges. */
const OVERSIZE = 3;
const ROOM = { width: 400 * OVERSIZE, height: 240 * OVERSIZE };

/** Each run of pixels is a thin rectangle. The first colour is the paper, which is left clear. */
function svgOf({ width, height, palette, pixels, strokes }: Picture): string {
  const runs = palette.map((): string[] => []);
  for (let y = 0; y < height; y++) {
    for (let x = 0, length = 1; x < width; x += length, length = 1) {
      const shade = pixels[y * width + x]!;
      while (x + length < width && pixels[y * width + x + length] === shade) length++;
      runs[shade]!.push(`M${x} ${y}h${length + 1}v2h${-length - 1}z`);
    }
  }
  const fills = palette.map((colour, shade) => `<path fill="${colour}" d="${runs[shade]!.join('')}"/>`).slice(1);
  const lines = strokes.map(({ colour, segments }) => {
    const path = segments.map((number, at) => `${at % 4 === 0 ? 'M' : ' '}${number}`).join('');
    return `<path fill="none" stroke="${colour}" d="${path}"/>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${[...fills, ...lines].join('')}</svg>`;
}

await initWasm(loadResvg());
mkdirSync(FOLDER, { recursive: true });
for (const { id } of KITS) {
  const { design, materials } = evaluate(newProject(id));
  const bodies = await Promise.all(design.parts.map((part) => bodyOf(part, materials)));
  // A box and its trays would crowd out the game, if there is one.
  const hasGame = design.parts.some((part) => isMade(part) && familyOf(part.name) !== 'box');
  const pieces = design.instances
    .filter(({ part, interim }) => !interim && !part.startsWith('jig') && !(hasGame && familyOf(part) === 'box'))
    .map(({ part, pose }) => ({ body: bodies.find((body) => body.part.name === part)!, pose }));
  const picture = drawPieces(pieces, { direction: { azimuth: 67, elevation: 28 }, room: ROOM });
  const png = new Resvg(svgOf(picture), { fitTo: { mode: 'zoom', value: 1 / OVERSIZE } }).render().asPng();
  writeFileSync(join(FOLDER, `${id}.png`), png);
}
