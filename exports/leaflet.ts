import { sum } from 'd3-array';
import type { Point, Size } from '../cad/base/geometry/types.ts';
import type { Attachment } from '../cad/model/design/design.ts';
import { familyOf, type Instance } from '../cad/model/design/part.ts';
import type { Evaluation } from '../cad/project/evaluation.ts';
import { setOnPages, type Leaf } from './cards.ts';
import { bestDirection, illustrate, place } from './guide/illustration.ts';
import { baselineAt, COLOURS, lineHeight } from './guide/styles.ts';
import { Pdf } from './pdf/document.ts';
import { paperFor, projectFont } from './pdf/paper.ts';
import { Typesetter, type TextStyle } from './pdf/typesetter.ts';
import { bodyOf, type Body } from './picture/body.ts';

/** The left one is wider, for the staples. */
const MARGIN = { left: 9, right: 6, top: 7, bottom: 9 };
const THUMBNAIL = { width: 25, height: 17 };

/** A strip across a leaf, which is never split between two. */
interface Strip {
  readonly height: number;
  /** The height that must be free for it to start, where that is more than its own. */
  readonly needs?: number;
  readonly draw?: Leaf;
}

interface Press {
  readonly pdf: Pdf;
  readonly type: Typesetter;
  /** Inside the margins. */
  readonly room: Size;
  readonly bodies: ReadonlyMap<string, Body>;
  readonly body: TextStyle;
}

function textStrips({ type, room }: Press, text: string, style: TextStyle, bullet = false): Strip[] {
  const [height, indent] = [lineHeight(style), bullet ? 3.5 : 0];
  const lines = type.wrap(text, room.width - indent, style);
  const strips = lines.map((line, at): Strip => ({
    height,
    ...(at === 0 && { needs: Math.min(lines.length, 4) * height }),
    draw([x, y]) {
      const baseline = baselineAt(y + height / 2, style);
      if (bullet && at === 0) type.write('•', [x, baseline], { ...style, colour: COLOURS.accent });
      type.write(line, [x + (style.align === 'centre' ? room.width / 2 : indent), baseline], style);
    },
  }));
  return [...strips, { height: 0.4 * style.size }];
}

function headingStrips(press: Press, text: string, keep = 14): Strip[] {
  const [first, ...rest] = textStrips(press, text, { size: 1.3 * press.body.size, bold: true, colour: COLOURS.accent });
  return [{ height: 2 }, { ...first!, needs: first!.height + keep }, ...rest];
}

function picture({ pdf, bodies }: Press, instances: readonly Instance[], room: Size): Leaf {
  const pieces = instances.map(({ part, pose }) => ({ body: bodies.get(part)!, pose }));
  const illustration = illustrate(pieces, room, bestDirection(pieces, [0, 35]));
  return ([x, y]) => void place({ pdf }, illustration, { x, y, ...room });
}

function coverStrips(press: Press, title: string, { kit, design }: Evaluation): Strip[] {
  const { room, body } = press;
  const words = [
    ...textStrips(press, title || kit.name, {
      size: room.width / 11,
      bold: true,
      colour: COLOURS.ink,
      align: 'centre',
    }),
    ...textStrips(press, kit.summary, { ...body, colour: COLOURS.muted, align: 'centre' }),
  ];
  const game = design.instances.filter(({ part, interim }) => !interim && !['box', 'jig'].includes(familyOf(part)));
  const height = Math.max(20, room.height - sum(words, (strip) => strip.height) - 5);
  return [{ height: 4 }, ...words, { height, draw: picture(press, game, { width: room.width, height }) }];
}

/** A picture of each kind of piece, with how many there should be. */
function contentsStrips(press: Press, { design }: Evaluation): Strip[] {
  const { room, type } = press;
  const kinds = design.packing?.kinds ?? [];
  const columns = Math.max(1, Math.floor(room.width / THUMBNAIL.width));
  const width = room.width / columns;
  const style: TextStyle = { ...press.body, size: 0.9 * press.body.size, align: 'centre' };
  const rows = Array.from({ length: Math.ceil(kinds.length / columns) }, (_, row): Strip => {
    const cells = kinds.slice(row * columns, (row + 1) * columns).map(({ label, unit }) => ({
      lines: type.wrap(label, width - 1, style),
      draw: picture(
        press,
        design.instances.filter((piece) => piece.unit === unit),
        { width: width - 4, height: THUMBNAIL.height },
      ),
    }));
    return {
      height: THUMBNAIL.height + 3 + Math.max(...cells.map(({ lines }) => lines.length)) * lineHeight(style),
      draw([x, y]) {
        cells.forEach(({ lines, draw }, column) => {
          draw([x + column * width + 2, y]);
          const at = (line: number): Point => [
            x + (column + 0.5) * width,
            y + THUMBNAIL.height + (line + 1) * lineHeight(style),
          ];
          lines.forEach((line, index) => type.write(line, at(index), style));
        });
      },
    };
  });
  return [...headingStrips(press, 'In the box', THUMBNAIL.height + 12), ...rows, { height: 1 }];
}

function leavesOf({ room, type }: Press, strips: readonly Strip[]): Leaf[] {
  const leaves: { top: number; draw: Leaf }[][] = [[]];
  let top = 0;
  for (const { height, needs = height, draw } of strips) {
    if (draw && top > 0 && top + needs > room.height + 1e-6) {
      leaves.push([]);
      top = 0;
    }
    if (draw) leaves.at(-1)!.push({ top, draw });
    top += height;
  }
  return leaves.map((onLeaf, index) => ([x, y]) => {
    for (const strip of onLeaf) strip.draw([x + MARGIN.left, y + MARGIN.top + strip.top]);
    const foot: Point = [x + MARGIN.left + room.width, y + MARGIN.top + room.height + 4.5];
    if (index > 0) type.write(String(index + 1), foot, { size: 2.3, colour: COLOURS.muted, align: 'right' });
  });
}

/** The rules, with pictures of the game and its pieces, on leaves that are small enough for the box. */
export async function writeLeaflet(
  { size, title }: Extract<Attachment, { kind: 'leaflet' }>,
  evaluation: Evaluation,
): Promise<Uint8Array> {
  const { kit, design, materials, project } = evaluation;
  const bodies = new Map<string, Body>();
  for (const part of design.parts) {
    if (familyOf(part.name) !== 'box') bodies.set(part.name, await bodyOf(part, materials));
  }
  const pdf = new Pdf(`${title || kit.name}: rules`);
  const room = { width: size.width - MARGIN.left - MARGIN.right, height: size.height - MARGIN.top - MARGIN.bottom };
  const body = { size: room.width < 65 ? 2.5 : 2.9, colour: COLOURS.ink };
  const press: Press = { pdf, type: new Typesetter(pdf, projectFont(project)), room, bodies, body };
  const strips = [
    ...coverStrips(press, title, evaluation),
    ...contentsStrips(press, evaluation),
    ...kit.rules.flatMap(({ heading, points }) => [
      ...headingStrips(press, heading),
      ...points.flatMap((point) => textStrips(press, point, body, true)),
    ]),
    ...(kit.credit ? [{ height: 2 }, ...textStrips(press, kit.credit, { size: 2.2, colour: COLOURS.muted })] : []),
  ];
  const note = 'Print at actual size and cut between the marks. Stack the leaves in order, and staple their left edge.';
  setOnPages(pdf, press.type, leavesOf(press, strips), size, paperFor(project.units), note);
  return pdf.finish();
}
