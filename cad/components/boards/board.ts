import {
  area,
  bounds,
  cached,
  centredRectangle,
  clipLines,
  combine,
  intersect,
  lying,
  offset,
  onBack,
  part,
  pegJoint,
  place,
  rotate,
  standing,
  subtract,
  translate,
  type Design,
  type Fits,
  type Get,
  type Mark,
  type Material,
  type PartOptions,
  type Point,
  type Region,
  type Size,
} from '../../kit/index.ts';
import { valuesBehind } from '../../kit/settings.ts';
import { STYLE_KEY } from '../box/params.ts';
import { markedAreas, type BoardFace } from './face.ts';
import { splitBoard } from './split.ts';
import { forGlue } from '../trays/tray.ts';
import { allowingForPins } from '../box/interior.ts';

export interface BoardOptions extends Pick<PartOptions, 'parameters'> {
  readonly label: string;
  readonly fits: Fits;
  /** The largest section, from `boardRoom`. */
  readonly room: Size;
  /** As they are seen when the board is turned over. */
  readonly back?: readonly Mark[];
  /** Lays a whole layer under it, so that its holes are recesses. */
  readonly backed?: boolean;
}

/** What a box's walls, trays and clearances take from each side of the sheet that it is cut from. */
const BOX_ALLOWANCE = 36;
const KEY = { length: 10, wall: 2.5 };

/** The largest section that the sheet gives, and that any box could hold. That is cut from `usual`, unless the user says. */
export function boardRoom(get: Get, sheet: Material, usual: Material, hasBacks: boolean): Size {
  const [style, chosen] = valuesBehind(get)!.inspect((stored) => [stored[STYLE_KEY], stored['box.material']]);
  const room = (material: Material, lost: number): Size => {
    const { width, height } = (hasBacks ? allowingForPins(get, material) : get).rooms(material)[0]!;
    return { width: width - lost, height: height - lost };
  };
  const own = room(sheet, 0);
  const boxed =
    (style ?? 'none') === 'none' ? own : room(typeof chosen === 'string' ? get.sheet(chosen) : usual, BOX_ALLOWANCE);
  return { width: Math.min(own.width, boxed.width), height: Math.min(own.height, boxed.height) };
}

function marksWithin(marks: readonly Mark[], section: Region): Mark[] {
  // A line that lies along a seam is shown by the seam.
  const inside = offset(section, -0.2);
  return marks.map((mark) =>
    mark.operation === 'score'
      ? { ...mark, lines: clipLines(mark.lines, inside) }
      : { ...mark, regions: intersect(mark.regions, inside) },
  );
}

/** Two places for keys, near opposite corners. The keys stand along y, clear of edges, openings and markings. */
function keyPlaces(section: Region, keepClear: readonly Region[], thickness: number): Point[] {
  const { minX, minY, width, height } = bounds(section);
  const [across, up] = [thickness + 2 * KEY.wall, KEY.length + 2 * KEY.wall];
  const steps = (from: number, span: number, size: number): number[] =>
    Array.from({ length: 21 }, (_, step) => from + size / 2 + 0.1 + ((span - size - 0.2) * step) / 20);
  const places = steps(minX, width, across)
    .flatMap((x) => steps(minY, height, up).map((y): Point => [x, y]))
    .toSorted((a, b) => a[0] + a[1] - b[0] - b[1]);
  const free = subtract(section, keepClear);
  const isFree = (at: Point): boolean => area(subtract(centredRectangle(across, up, at), free)) < 0.01;
  const first = places.find(isFree);
  const last =
    first &&
    places.findLast((at) => (Math.abs(at[0] - first[0]) > across || Math.abs(at[1] - first[1]) > up) && isFree(at));
  return [first, last].filter((at) => at !== undefined);
}

/**
 * A board lying about the origin, in sections where it is too large. The pieces of each section have its number as
 * their `unit`. Nothing if the room is too small for any section.
 */
export function board(name: string, sheet: Material, face: BoardFace, options: BoardOptions): Design | undefined {
  const { label, fits, room, backed = false, parameters = [] } = options;
  const back = (options.back ?? []).map((mark) => onBack(mark));
  const masks = splitBoard(face.shape, {
    sheet,
    fits,
    room,
    seams: face.seams,
    keepClear: [...face.keepClear, ...markedAreas(back)],
  });
  // Another sheet size seldom moves the seams.
  return masks && cached(cutBoard, (own) => own)(name, sheet, face, masks, { label, fits, back, backed, parameters });
}

function cutBoard(
  name: string,
  sheet: Material,
  face: BoardFace,
  masks: readonly Region[][],
  { label, fits, back, backed, parameters }: Required<Omit<BoardOptions, 'room'>>,
): Design {
  const under = { outline: face.shape.outline, holes: [] };
  const sections =
    masks.length === 0
      ? [{ upper: [face.shape], lower: [under] }]
      : masks.flatMap((mask) =>
          backed
            ? { upper: intersect(face.shape, mask), lower: intersect(under, mask) }
            : intersect(face.shape, mask).map((one) => ({ upper: [one], lower: [] })),
        );
  const { thickness } = sheet;
  const joint = pegJoint({ pegSheet: sheet, slotSheet: sheet, width: KEY.length, fit: 'press', fits: forGlue(fits) });
  // A little short of both faces, so that the board lies flat.
  const key =
    backed &&
    part(`${name}-key`, sheet, centredRectangle(KEY.length, 2 * thickness - 0.3), {
      label: `${label}: key`,
      parameters,
      noTabs: true,
    });

  const placed = sections.map(({ upper, lower }, index) => {
    const [suffix, words] = masks.length === 0 ? ['', ''] : [`-${index + 1}`, `, section ${index + 1}`];
    const keys = key ? upper.map((one) => keyPlaces(one, face.keepClear, thickness)) : [];
    const slots = (places: readonly Point[] = []): Point[][] =>
      places.map((at) => translate(rotate(joint.slot, 90), ...at));
    const { minX, minY, width, height } = bounds(upper);
    const apart = (lift: number): [number, number, number] => [
      0.25 * (minX + width / 2),
      0.25 * (minY + height / 2),
      lift,
    ];
    const unit = String(index + 1);
    const layer = (
      shape: Region,
      ending: string,
      called: string,
      marks: readonly Mark[],
      places: readonly Point[] | undefined,
      z: number,
    ): Pick<Design, 'parts' | 'instances'> =>
      place(
        part(
          name + ending,
          sheet,
          { ...shape, holes: [...shape.holes, ...slots(places)] },
          { label: label + called, parameters, marks: masks.length > 0 ? marksWithin(marks, shape) : marks },
        ),
        lying([0, 0, z]),
        { unit, explode: apart(z > 0 ? 30 : 0) },
      );
    if (!key) return layer(upper[0]!, suffix, words, [...face.marks, ...back], [], 0);
    return [
      layer(lower[0]!, `-base${suffix}`, `: base${words}`, back, keys.flat(), 0),
      upper.map((one, at) =>
        layer(one, `-top${suffix}${at > 0 ? `-${at + 1}` : ''}`, `: top${words}`, face.marks, keys[at], thickness),
      ),
      place(
        key,
        keys.flat().map(([x, y]) => standing([x, y, thickness], thickness, 90)),
        { unit, explode: apart(15) },
      ),
    ];
  });
  const joints = key
    ? [
        {
          joint: 'peg',
          label: 'Key of a player board',
          fit: 'press',
          pegSheet: sheet,
          slotSheet: sheet,
          width: KEY.length,
        } as const,
      ]
    : [];
  return combine(placed, { joints });
}
