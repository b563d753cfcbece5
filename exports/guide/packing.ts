import type { Design } from '../../cad/model/design/design.ts';
import { dividerStrips, nameLayer, packedPieces, traysSeen } from '../../cad/model/design/packing.ts';
import type { Compartment, Packing } from '../../cad/model/design/packing.ts';
import type { Box } from '../pdf/document.ts';
import type { Body } from '../picture/body.ts';
import { illustrate, place } from './illustration.ts';
import type { Pages } from './pages.ts';
import { COLOURS, lineHeight, STYLES } from './styles.ts';
import { drawTable, heightToKeep } from './table.ts';

const FROM_A_CORNER = { azimuth: 25, elevation: 40 };
const PICTURE_HEIGHT = 85;
const TALLEST_PLAN = 130;
const GUTTER = 6;
const WOOD = '#c9a66f';
const EMPTY = '#eadfc8';
const WORDS = { ...STYLES.small, size: 2.5, colour: COLOURS.ink, align: 'centre' } as const;

/** Its number, and what it holds if there is room to say. */
function drawWell(pages: Pages, { number, label: holds }: Compartment, box: Box): void {
  pages.pdf.box(box, { fill: COLOURS.paper });
  const isRoomy = holds.split(' ').every((word) => pages.type.widthOf(word, WORDS) <= box.width - 1);
  const wrapped = isRoomy ? pages.type.wrap(holds, box.width - 1, WORDS) : [];
  const lines = 5 + wrapped.length * lineHeight(WORDS) <= box.height ? wrapped : [];
  const [middle, top] = [box.x + box.width / 2, box.y + (box.height - 4 - lines.length * lineHeight(WORDS)) / 2];
  pages.badge(String(number), [middle, top + 2]);
  pages.lines(lines, [middle, top + 4.3], WORDS);
}

/** From above, with the near side at the bottom. */
function drawPlan(
  pages: Pages,
  packing: Packing,
  layer: number,
  [left, top]: readonly [number, number],
  scale: number,
): void {
  const { inside, wall, trays, wells } = packing;
  const onPage = ({ at, size }: Pick<Compartment, 'at' | 'size'>): Box => ({
    x: left + at[0] * scale,
    y: top + (inside[1] - at[1] - size[1]) * scale,
    width: size[0] * scale,
    height: size[1] * scale,
  });
  const within = ({ at, size }: Pick<Compartment, 'at' | 'size'>): Box =>
    onPage({ at: [at[0] + wall, at[1] + wall, 0], size: [size[0] - 2 * wall, size[1] - 2 * wall, 0] });
  pages.pdf.box(onPage({ at: [0, 0, 0], size: inside }), {
    fill: trays.length > 0 ? COLOURS.paper : WOOD,
    stroke: COLOURS.ink,
    width: 0.3,
  });
  for (const tray of traysSeen(trays, layer)) {
    const box = onPage(tray);
    pages.pdf.box(box, { fill: tray.layer === layer ? WOOD : COLOURS.tint, stroke: COLOURS.ink, width: 0.15 });
    if (tray.layer === layer) {
      pages.pdf.box(within(tray), { fill: EMPTY });
      for (const strip of dividerStrips(tray, wall)) pages.pdf.box(onPage(strip), { fill: WOOD });
    }
    if (tray.layer === layer && tray.compartments.length > 0) continue;
    const lines = pages.type.wrap(tray.layer === layer ? tray.name : `(${tray.name})`, box.width - 1, WORDS);
    const height = lines.length * lineHeight(WORDS);
    if (height < box.height) pages.lines(lines, [box.x + box.width / 2, box.y + (box.height - height) / 2], WORDS);
  }
  const shown = trays.length > 0 ? trays.flatMap((tray) => (tray.layer === layer ? tray.compartments : [])) : wells;

  for (const well of shown) drawWell(pages, well, onPage(well));
}

function drawPlans(pages: Pages, packing: Packing): void {
  const { inside, trays } = packing;
  const layers = Math.max(1, ...trays.map(({ layer }) => layer));
  // The map is to be cut out for the lid, so it is no wider than that.
  const room = Math.max(80, Math.min(pages.width, Math.max(inside[0], inside[1]) - 10));
  const abreast = layers > 1 && trays.length < 40 ? 2 : 1;
  const scale = Math.min((room - (abreast - 1) * GUTTER) / abreast / inside[0], TALLEST_PLAN / inside[1]);
  const caption = trays.length > 0 ? lineHeight(STYLES.label) + 1 : 0;
  for (let first = 1; first <= layers; first += abreast) {
    pages.need(caption + inside[1] * scale);
    for (let layer = first; layer < first + abreast && layer <= layers; layer++) {
      const left = pages.left + (layer - first) * (inside[0] * scale + GUTTER);
      if (caption > 0) pages.lines([nameLayer(layer, layers)], [left, pages.y], STYLES.label);
      drawPlan(pages, packing, layer, [left, pages.y + caption], scale);
    }
    pages.y += caption + inside[1] * scale + 4;
  }
}

function drawKey(pages: Pages, { trays, compartments }: Packing): void {
  if (trays.length === 0) {
    drawTable(pages, {
      columns: ['Compartment', 'Holds'],
      rows: compartments.map((holds, at) => [`No. ${at + 1}`, holds]),
    });
    return;
  }
  const rows = trays.flatMap(({ name, layer, compartments: wells }) =>
    wells.map(({ number, label, lying = '' }) => [`No. ${number}`, label, lying, name, String(layer)]),
  );
  drawTable(pages, { columns: ['Compartment', 'Holds', 'Lying', 'Tray', 'Layer'], rows });
}

/** A map of each layer with its key, and a picture of all that goes in. */
export function drawPacking(pages: Pages, { packing, instances }: Design, bodies: ReadonlyMap<string, Body>): void {
  if (!packing) return;
  const { boxes, trays, compartments, onTop, closing } = packing;
  const hasLeaflet = instances.some(({ part }) => part === 'box-leaflet');
  const over = [...onTop, ...(hasLeaflet ? ['the leaflet of rules'] : [])];
  const sharing = boxes > 1 ? `, sharing each kind of piece among the ${boxes} boxes` : '';
  const text = [
    `Fill the ${trays.length > 0 ? 'trays and put them in, a layer at a time,' : 'compartments'} as the map shows${sharing}.`,
    ...(over.length > 0 ? [`Lay these flat on top, in this order: ${over.join('; ')}.`] : []),
    closing,
    'Cut out the map, and keep it in the lid.',
  ].join(' ');
  pages.section(
    'Packing the box',
    pages.heightOf(text) + TALLEST_PLAN + heightToKeep(Math.min(8, compartments.length)),
  );
  pages.paragraph(text);
  drawPlans(pages, packing);
  drawKey(pages, packing);

  const pieces = packedPieces(instances).map(({ part, pose, explode }) => ({
    body: bodies.get(part)!,
    pose,
    shift: explode,
  }));
  const picture = illustrate(pieces, { width: pages.width, height: PICTURE_HEIGHT }, FROM_A_CORNER);
  pages.need(picture.height);
  place(pages, picture, { x: pages.left, y: pages.y, width: pages.width, height: picture.height });
  pages.y += picture.height + 2;
}
