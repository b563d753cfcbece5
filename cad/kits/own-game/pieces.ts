// Everything but boards.
import {
  arch,
  artworkDetail,
  bounds,
  cached,
  centredRectangle,
  circle,
  clipLines,
  combine,
  die,
  forGlue,
  hexagon,
  layOutCards,
  layOutFaces,
  lying,
  meeple,
  mm,
  move,
  note,
  offset,
  phrase,
  place,
  plaque,
  rotate,
  scale,
  standee,
  subtract,
  tile,
  translate,
  warning,
  type Artwork,
  type Mark,
  type PieceFace,
  type Region,
  type Ring,
  type Size,
} from 'siegeworks/kit';
import {
  checkSide,
  listBatches,
  NOTHING,
  ofRow,
  together,
  tooSmall,
  type Batch,
  type Made,
  type Order,
  type Output,
} from './batch.ts';
import { faceAt, sizeOf, type Kind } from './kinds.ts';
import { game } from './params.ts';

const parameters = [game.table];
const whole = (outline: Ring): Region => ({ outline, holes: [] });

/** A standee's size is its height as it stands, with its base. */
function standeeSize({ size: [first = 0, second] }: Kind): Size {
  return second === undefined ? { width: 0.62 * first, height: first } : { width: first, height: second };
}

const baseRadius = ({ width, height }: Size): number => Math.max(6, 0.5 * width, 0.25 * height);

function cutoutScale(kind: Kind, picture: Artwork): number {
  const { width, height } = sizeOf(kind);
  return kind.size.length > 1 ? Math.min(height, width / bounds(picture).width) : height;
}

/** What a piece covers on the table, about the origin. A cutout with no picture is shown as a square. */
export function footprint(kind: Kind, picture = kind.front.pictures[0]): Region {
  const size = sizeOf(kind);
  if (kind.shape === 'circle') return whole(circle(size.width / 2));
  if (kind.shape === 'hex') return whole(rotate(hexagon(size.width), 30));
  if (kind.shape === 'meeple') return whole(meeple(size.height));
  if (kind.shape === 'standee') return whole(circle(baseRadius(standeeSize(kind))));
  if (kind.shape !== 'cutout' || !picture) return whole(plaque(size));
  return scale(translate({ outline: picture.outline, holes: picture.holes }, 0, -0.5), cutoutScale(kind, picture));
}

/** The marks of each batch's two sides. A back is drawn on the outline as it is seen from behind. */
function markSides(
  { kind, alike }: Order,
  shape: Region,
  batches: readonly Batch[],
  fronts: readonly PieceFace[],
): { front: Mark[][]; back: Mark[][]; findings: Output['findings'] } {
  const front = layOutFaces(shape, [...fronts, ...alike.front]);
  const back = layOutFaces(scale(shape, -1, 1), [...batches.map((batch) => batch.back), ...alike.back]);
  return {
    front: front.marks,
    back: back.marks,
    findings: [checkSide(kind, 'front', front), checkSide(kind, 'back', back)],
  };
}

export function bothSides(
  shape: Region,
  front: readonly Mark[],
  back: readonly Mark[],
  material?: string,
): Made['faces'] {
  const side = (outline: Region, marks: readonly Mark[]): Made['faces'][number] => ({
    ...outline,
    marks,
    ...(material && { material }),
  });
  return [side(shape, front), ...(back.length > 0 ? [side(scale(shape, -1, 1), back)] : [])];
}

/** A cutout's own detail gives way to any words on it. */
function detailAround(kind: Kind, picture: Artwork, over: readonly Mark[]): Mark[] {
  const detail = scale(translate(artworkDetail(picture), 0, -0.5), cutoutScale(kind, picture));
  const points = over
    .flatMap((mark) => (mark.operation === 'score' ? mark.lines : mark.regions.map(({ outline }) => outline)))
    .flat();
  if (points.length === 0) return detail;
  const { minX, minY, width, height } = bounds(points);
  const clear = offset(centredRectangle(width, height, [minX + width / 2, minY + height / 2]), 1);
  return detail.map((mark) =>
    mark.operation === 'score'
      ? { ...mark, lines: clipLines(mark.lines, clear, 'outside') }
      : { ...mark, regions: subtract(mark.regions, clear) },
  );
}

function tiles(order: Order): Output {
  const { kind } = order;
  const outlinedBy = ({ front }: Batch): Artwork | undefined => (kind.shape === 'cutout' ? front.picture : undefined);
  const all = listBatches(order);
  const groups = [...new Set(all.map(outlinedBy))].map((picture) => {
    const [shape, batches] = [footprint(kind, picture), all.filter((batch) => outlinedBy(batch) === picture)];
    const { front, back, findings } = markSides(
      order,
      shape,
      batches,
      batches.map((batch) => (picture ? { ...batch.front, picture: undefined } : batch.front)),
    );
    const made = batches.map((batch, at): Made => {
      const marks = [...(picture ? detailAround(kind, picture, front[at]!) : []), ...front[at]!];
      const part = tile(batch.name, batch.sheet, shape, { label: batch.label, marks, back: back[at]!, parameters });
      return {
        batch,
        one: combine(place(part, lying([0, 0, 0]))),
        faces: bothSides(shape, marks, back[at]!, batch.sheet.id),
      };
    });
    const changes = (picture?.notes ?? []).map(({ severity, message, remedy }) =>
      severity === 'note'
        ? note(`${picture!.fileName}: ${message}`, 'To have it otherwise, change the picture.', kind.at.picture)
        : warning(
            `${picture!.fileName}: ${message}`,
            remedy.includes('cannot be used') ? remedy : 'Draw it as one closed shape.',
            kind.at.picture,
          ),
    );
    return { made, findings: [findings, changes] };
  });
  return together(groups);
}

function standees(order: Order): Output {
  const { kind, fits } = order;
  const [size, batches] = [standeeSize(kind), listBatches(order)];
  const thickest = Math.max(...batches.map(({ sheet }) => sheet.thickness));
  if (size.width < 8 || size.height < 4 * thickest) {
    const height = Math.max(size.height, 13, 4 * thickest);
    return tooSmall(
      'That is too small to stand in a base.',
      ...(kind.size.length > 1 ? [Math.max(size.width, 8)] : []),
      height,
    );
  }
  const figure = arch({ ...size, height: size.height - thickest });
  const { front, back, findings } = markSides(
    order,
    whole(figure),
    batches,
    batches.map((batch) => batch.front),
  );
  const radius = Math.max(baseRadius(size), thickest + 3);
  const made = batches.map((batch, at): Made => {
    const { name, label, sheet } = batch;
    const base = { name: `${name}-base`, label: `${label}: base`, outline: circle(radius), parameters };
    const one = standee(name, sheet, figure, {
      fits: forGlue(fits),
      label,
      parameters,
      base,
      pegWidth: Math.min(30, 0.45 * size.width),
      marks: front[at]!,
      back: back[at]!,
    });
    const faces = bothSides(whole(figure), front[at]!, back[at]!, sheet.id);
    return { batch, one, faces };
  });
  return { made, findings };
}

function dice(order: Order): Output {
  const { kind, fits } = order;
  const { width: size } = sizeOf(kind);
  const shown = Array.from({ length: 6 }, (_, turn) => faceAt(kind.front, turn));
  const isPlain = kind.front.pictures.length + kind.front.texts.length === 0;
  const outputs = listBatches(order, NOTHING).map((batch): Output => {
    const { name, label, sheet, front } = batch;
    const inside = size - 2 * sheet.thickness;
    // A player's emblem takes the place of the single pip, or joins the first face.
    const faces = shown.with(0, { ...shown[0], emblem: front.emblem });
    const laid = layOutFaces(centredRectangle(Math.max(inside, 0.1), Math.max(inside, 0.1)), faces, {
      margin: 0.05 * inside,
    });
    const cube = die(name, sheet, size, {
      fits: forGlue(fits),
      label,
      parameters,
      faces: isPlain ? laid.marks.slice(0, front.emblem === undefined ? 0 : 1) : laid.marks,
    });
    if (!cube) {
      const message = phrase`A die of ${mm(size)} has no room for fingers in a sheet ${mm(sheet.thickness)} thick.`;
      return tooSmall(message, Math.max(12, 5 * Math.max(...order.owners.map((owner) => owner.sheet.thickness))));
    }
    const sides = cube.parts.map((part) => ({
      ...whole(centredRectangle(size, size)),
      marks: part.kind === 'flat' ? part.marks : [],
      material: sheet.id,
    }));
    return {
      made: [{ batch, one: move(cube, lying([0, 0, size / 2])), faces: sides }],
      findings: checkSide(kind, 'front', laid),
    };
  });
  return together(outputs);
}

function cards(order: Order): Output {
  const { kind, alike } = order;
  const [size, batches] = [sizeOf(kind), listBatches(order)];
  if (Math.min(size.width, size.height) < 20)
    return tooSmall('That is too small for a card.', ...kind.size.map((side) => Math.max(side, 20)));
  const hasBacks = kind.back.pictures.length + kind.back.texts.length > 0;
  const front = layOutCards(size, [...batches.map((batch) => batch.front), ...alike.front]);
  const back = layOutCards(size, hasBacks ? [...batches.map((batch) => batch.back), ...alike.back] : []);
  const made = batches.map((batch, at): Made => ({
    batch,
    card: { ...front.printed[at]!, count: batch.count, ...(hasBacks && { back: back.printed[at]! }) },
    faces: bothSides(whole(plaque(size)), front.marks[at]!, back.marks[at] ?? []),
  }));
  // Print is finer than a laser, so its text may be as small as 5 points.
  return { made, findings: [checkSide(kind, 'front', front, 1.3), checkSide(kind, 'back', back, 1.3)] };
}

const MAKERS: Partial<Record<Kind['shape'], typeof tiles>> = { standee: standees, die: dice, card: cards };

export const makePieces = cached(
  (order: Order): Output => ofRow(order, (MAKERS[order.kind.shape] ?? tiles)(order)),
  ({ stem }) => stem,
);
