import { combine, error, lying, move, note, space, words } from '../../kit/index.ts';
import type { Design, Get, Instance, JointSample, Pose, Size, Table, Vector } from '../../kit/index.ts';
import { withDividers } from './dividers.ts';
import { inFewestBoxes, type Interior } from './interior.ts';
import { chooseThings, tooLarge } from './keep-out.ts';
import { liftOff } from './lift-off.ts';
import { describe, sortIntoLots } from './lots.ts';
import type { BoxParams, Lid } from './params.ts';
import { decorateLid, type Stuff, type Style } from './shell.ts';
import { sliding } from './sliding.ts';
import { standIn } from './stand-in.ts';
import { boundsOfThings, byKind, findThings, type Thing } from './things.ts';

export interface BoxOptions {
  /** Whether there are rules, which then get a leaflet and the room for it. */
  readonly hasRules?: boolean;
  /**
   * For a box of things that are not cut with it, the key of the parameter that lists them. Each kind then keeps to
   * itself, and is shown in its place.
   */
  readonly listedIn?: string;
}

const STYLES: Readonly<Record<Lid, Style>> = { sliding, 'lift-off': liftOff };

/** A quarter of A4 and of US Letter, less a printer's margins, and room for some 20 leaves. */
const LEAFLET = { width: 90, height: 125, thickness: 2.5, least: [79, 64] } as const;

/** Between the game and the box on the table, and between boxes. */
const APART = 50;

const unitName = ({ pieces }: Thing): string => `thing-${pieces[0]}`;

function sizesTable(overall: Vector, { inside, compartments }: Interior): Table {
  const rows: [string, Vector][] = [
    ['Outside, with the lid on', overall],
    ['Inside', inside],
    ...compartments.map(({ holds, size }, at): [string, Vector] => [`${at + 1}: ${holds}`, size]),
  ];
  return {
    title: 'The box and its compartments',
    columns: ['', 'Length', 'Width', 'Height'],
    rows: rows.map(([name, size]) => [name, ...size.map((side) => ({ mm: Math.round(side * 10) / 10 }))]),
  };
}

/** The rules lie in front of the box on the table, and under its lid when it is packed. */
function leaflet(title: string, inside: Vector, site: Vector, packedIn: Pose, explode: Vector): Partial<Design> {
  const page: Size = { width: Math.min(LEAFLET.width, inside[1] - 4), height: Math.min(LEAFLET.height, inside[0] - 4) };
  const size: Vector = [page.height, page.width, LEAFLET.thickness];
  const onTable = space.add(site, [0, -page.width - APART, 0]);
  const { parts, instances } = standIn(
    { name: 'box-leaflet', label: 'Leaflet of rules', size, count: 1, parameters: ['box.title'] },
    onTable,
  );
  const underLid = lying([(inside[0] - size[0]) / 2, (inside[1] - size[1]) / 2, inside[2] - size[2] - 0.5]);
  const purpose = 'The rules as a leaflet for the box. Print it at actual size, cut out the pages, and staple them.';
  return {
    parts,
    instances: instances.map((one) => ({ ...one, packed: { pose: space.compose(packedIn, underLid), explode } })),
    attachments: [{ kind: 'leaflet', fileName: 'rules-leaflet.pdf', purpose, size: page, title }],
  };
}

export function boxJoints(get: Get, { material }: BoxParams): JointSample[] {
  const sheet = get(material);
  return [{ joint: 'peg', label: 'the box’s joints', fit: 'press', pegSheet: sheet, slotSheet: sheet, width: 10 }];
}

/** Adds to a design a box that holds it, and gives each of its pieces a place in that box. */
export function addBox(design: Design, get: Get, params: BoxParams, { hasRules, listedIn }: BoxOptions): Design {
  const { material: sheet, clearance, picture, title } = get(params);
  const style = STYLES[get(params.style) as Lid];
  const parameters = [listedIn ?? params.leaveOut.key, params.material.key, params.clearance.key, params.style.key];
  const stuff: Stuff = { sheet, fits: get.fits(), parameters };

  const all = findThings(design, get);
  const { things, findings } = chooseThings(all, get, params);
  if (things.length === 0) return combine(design, { findings });
  const lots = sortIntoLots(things, listedIn !== undefined);
  const [length, width] = hasRules ? LEAFLET.least : [50, 30];
  const demands = {
    divider: sheet.thickness,
    clearance,
    headroom: 0.5 + (hasRules ? LEAFLET.thickness : 0),
    least: [length, width, Math.max(15, 3 * sheet.thickness)] as const,
  };
  const interior = inFewestBoxes(style, stuff, get, (limits) => withDividers(lots, { ...demands, ...limits }, stuff));
  if (!interior) return combine(design, tooLarge('bed', things, get, params, !listedIn));

  const { inside, boxes, stowed } = interior;
  const { corner, overall } = style.measures(inside, stuff);
  let decoration: ReturnType<typeof decorateLid> | undefined;
  const { body, lid } = style.build(inside, stuff, {
    dividers: interior.dividers,
    marks: (room) => (decoration = decorateLid(title.trim(), picture, room)).marks,
  });

  // On the table the boxes stand open, in a line to the right of the game, each with its lid behind it.
  const game = boundsOfThings(all);
  const site = (box: number): Vector => [game.max[0] + APART + box * (overall[0] + APART), game.min[1], 0];
  const into = (box: number): Pose => lying(space.add(site(box), corner));
  const lifted = (share: number): Vector => [0, share * 1.1 * overall[1], share * (0.6 * overall[1] + overall[2])];
  const copies = (one: Design, shift: Vector, opening: Vector): Design => ({
    ...one,
    instances: Array.from({ length: boxes }, (_, box) =>
      move(one, lying(site(box))).instances.map(({ step, ...piece }): Instance => ({
        ...piece,
        ...(box === 0 && step && { step }),
        unit: `${piece.unit}-${box}`,
        pose: space.compose(lying(shift), piece.pose),
        packed: { pose: piece.pose, explode: opening },
      })),
    ).flat(),
  });

  const places = new Map(stowed.flatMap((one) => one.thing.pieces.map((index) => [index, one])));
  const contents = design.instances.map((instance, index): Instance => {
    const place = places.get(index);
    if (!place) return instance;
    const pose = space.compose(into(place.box), space.compose(place.move, instance.pose));
    const { compartment } = place;
    return {
      ...instance,
      unit: unitName(place.thing),
      ...(listedIn && { pose, explode: [0, 0, overall[2] + pose.origin[2]] }),
      packed:
        compartment === undefined
          ? { pose, explode: lifted(0.7) }
          : { pose, explode: [0, 0, 0], compartment: compartment + 1 },
    };
  });

  const box = combine(
    copies(body, [0, 0, 0], [0, 0, 0]),
    copies(lid, [0, overall[1] + APART, -boundsOfThings(findThings(lid, get)).min[2]], lifted(1)),
    hasRules && leaflet(title.trim(), inside, site(0), into(0), lifted(0.85)),
    { findings: [...decoration!.findings, ...findings], tables: [sizesTable(overall, interior)] },
    boxes > 1 &&
      note(
        `One box for everything would be too large to cut, so the pieces are shared among ${boxes} boxes.`,
        'Larger sheets, on a bed that takes them, would need fewer.',
        `materials.${sheet.id}.stock`,
      ),
    interior.needsLargerSheets && tooLarge('sheets', things, get, params, !listedIn),
  );
  const twin = box.parts.find(({ name }) => design.parts.some((part) => part.name === name));
  if (twin) {
    const message = `This kit already has a part named ${words.quoted(twin.name)}, which the box needs for one of its own.`;
    return combine(design, error(message, 'Rename that part in the kit file, or choose no box.', params.style));
  }
  const packing = {
    boxes,
    compartments: interior.compartments.map(({ holds }) => holds),
    onTop: interior.onTop,
    kinds: byKind(things).map((kin) => ({ label: describe(kin), unit: unitName(kin[0]!) })),
    closing: style.closing,
  };
  return combine({ ...design, instances: contents }, box, { packing });
}
