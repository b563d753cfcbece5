import { cached, combine, error, lying, note, space, words } from '../../kit/index.ts';
import type { Design, Get, Instance, JointSample, Pose, Size, Vector } from '../../kit/index.ts';
import { inOrder, type Item } from '../trays/contents.ts';
import { forGlue } from '../trays/tray.ts';
import { withDividers } from './dividers.ts';
import {
  allowingForPins,
  describePacking,
  exportedPlans,
  inFewestBoxes,
  LIFT,
  lifted,
  type Interior,
  type Planner,
} from './interior.ts';
import { chooseThings, tooLarge } from './keep-out.ts';
import { describe, sortIntoLots } from './lots.ts';
import { listContents, needsTrays, STYLES, withTrays } from './made-to-measure.ts';
import type { BoxParams, Lid, Listing } from './params.ts';
import { decorateLid, type Stuff } from './shell.ts';
import { standIn } from './stand-in.ts';
import { boundsOfThings, byKind, findThings, type Thing } from './things.ts';
import { hasBackMarks } from '../../model/design/part.ts';

export interface BoxOptions {
  /** Whether there are rules, which then get a leaflet and the room for it. */
  readonly hasRules?: boolean;
  /** For a box of things that are not cut with it. Each kind then keeps to itself, and is shown in its place. */
  readonly listing?: Listing;
  /** For such a box with trays: those things, in place of a design. */
  readonly items?: readonly Item[];
}

/** A quarter of A4 and of US Letter, less a printer's margins, and room for some 20 leaves. */
const LEAFLET = { width: 90, height: 125, thickness: 2.5, least: [79, 64] } as const;

/** Between the game and the box on the table, and between boxes. */
const APART = 50;

const unitName = ({ pieces }: Thing): string => `thing-${pieces[0]}`;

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

function planInterior(
  design: Design,
  things: readonly Thing[],
  stuff: Stuff,
  get: Get,
  params: BoxParams,
  options: BoxOptions,
): Interior | undefined {
  const { clearance, arrangement: seed } = get(params);
  const [lid, { thickness }] = [get(params.style) as Lid, stuff.sheet];
  const [length, width] = options.hasRules ? LEAFLET.least : [50, 30];
  const demands = {
    divider: thickness,
    clearance,
    papers: options.hasRules ? LEAFLET.thickness : 0,
    least: [length, width, Math.max(15, 3 * thickness)] as const,
  };
  const planners: Planner[] = [];
  const contents =
    stuff.isForTrays &&
    (options.items ? { items: options.items.map(inOrder), made: new Map() } : listContents(things, design));
  if (contents && (options.items ?? needsTrays(contents))) {
    const inTrays =
      (exported?: readonly string[]): Planner =>
      (limits, rooms) =>
        withTrays(contents, { ...demands, ...limits }, { lid, rooms, seed, exported }, stuff);
    planners.push(inTrays(exportedPlans(get)), inTrays());
  }
  // Trays take more room, so dividers may yet do where they will not.
  if (!options.items) {
    const lots = sortIntoLots(things, options.listing !== undefined);
    planners.push((limits) => withDividers(lots, { ...demands, ...limits }, stuff));
  }
  const isPinned = design.parts.some(
    (part) => part.kind === 'flat' && part.material === stuff.sheet.id && hasBackMarks(part),
  );
  return inFewestBoxes(STYLES[lid], stuff, isPinned ? allowingForPins(get, stuff.sheet) : get, planners);
}

const thingsIn = ({ parts, instances }: Design, get: Get): Thing[] => cached(findThings)({ parts, instances }, get);

/** Adds to a design a box that holds it, and gives each of its pieces a place in that box. */
export function addBox(design: Design, get: Get, params: BoxParams, options: BoxOptions): Design {
  const { hasRules, listing, items } = options;
  const { material: sheet, picture, title } = get(params);
  const style = STYLES[get(params.style) as Lid];
  const parameters = [listing?.key ?? params.leaveOut.key, params.material.key, params.clearance.key, params.style.key];
  const isForTrays = get(params.interior) === 'trays';
  const stuff: Stuff = { sheet, fits: isForTrays ? forGlue(get.fits()) : get.fits(), parameters, isForTrays };

  const all = thingsIn(design, get);
  const { things, findings } = items ? { things: [], findings: [] } : chooseThings(all, get, params);
  if (things.length === 0 && !items) return combine(design, { findings });
  const bulky = items?.map(({ name, size }) => ({ family: name, label: name, size })) ?? things;
  const interior = planInterior(design, things, stuff, get, params, options);
  if (!interior) return combine(design, tooLarge('bed', bulky, get, params, listing));

  const { inside, boxes, stowed, trays, furniture = combine() } = interior;
  const { corner, overall } = style.measures(inside, stuff);
  let decoration: ReturnType<typeof decorateLid> | undefined;
  const { body, lid } = style.build(
    inside,
    { ...stuff, isLined: trays.length > 0 },
    {
      dividers: interior.dividers,
      marks: (room) => (decoration = cached(decorateLid)(title.trim(), picture, room)).marks,
    },
  );

  // On the table the boxes stand open, in a line to the right of the game, each with its lid behind it.
  const [right, near] = items ? [0, 0] : [boundsOfThings(all).max[0], boundsOfThings(all).min[1]];
  const site = (box: number): Vector => [right + APART + box * (overall[0] + APART), near, 0];
  const into = (box: number): Pose => lying(space.add(site(box), corner));
  const copies = (
    one: Design,
    placed: (piece: Instance, box: number) => Pick<Instance, 'pose' | 'packed'>,
  ): Design => ({
    ...one,
    instances: Array.from({ length: boxes }, (_, box) =>
      one.instances.map(({ step, ...piece }): Instance => ({
        ...(box === 0 && step && { step }),
        ...piece,
        unit: `${piece.unit}-${box}`,
        ...placed(piece, box),
      })),
    ).flat(),
  });
  const shell = (one: Design, shift: Vector, explode: Vector): Design =>
    copies(one, ({ pose }, box) => ({
      pose: space.compose(lying(space.add(site(box), shift)), pose),
      packed: { pose: space.compose(lying(site(box)), pose), explode },
    }));
  // Each box's trays lie in a row in front of the boxes, and of the rules.
  const row = (box: number): Vector => [
    0,
    -(box + 1) * (1.25 * inside[1] + APART) - (hasRules ? LEAFLET.width + APART : 0),
    0,
  ];

  const places = new Map(stowed.flatMap((one) => one.thing.pieces.map((index) => [index, one])));
  const contents = design.instances.map((instance, index): Instance => {
    const place = places.get(index);
    if (!place) return instance;
    const pose = space.compose(into(place.box), space.compose(place.move, instance.pose));
    return {
      ...instance,
      unit: unitName(place.thing),
      ...(listing && { pose, explode: [0, 0, overall[2] + pose.origin[2]] }),
      packed: { pose, explode: place.explode },
    };
  });

  const box = combine(
    shell(body, [0, 0, 0], [0, 0, 0]),
    shell(lid, [0, overall[1] + APART, -boundsOfThings(thingsIn(lid, get)).min[2]], lifted(inside, LIFT.lid)),
    copies(furniture, ({ pose, packed }, box) => ({
      pose: space.compose(lying(space.add(site(0), row(box))), pose),
      packed: { ...packed!, pose: space.compose(into(box), packed!.pose) },
    })),
    hasRules && leaflet(title.trim(), inside, site(0), into(0), lifted(inside, LIFT.rules)),
    { findings: [...decoration!.findings, ...findings] },
    boxes > 1 &&
      note(
        `One box for everything would be too large to cut, so the pieces are shared among ${boxes} boxes.`,
        'Larger sheets, on a bed that takes them, would need fewer.',
        `materials.${sheet.id}.stock`,
      ),
    isForTrays &&
      trays.length === 0 &&
      interior.wells.length > 1 &&
      note(
        'A box with trays would be too large to cut, so this one has fixed dividers.',
        'Larger sheets, or fewer things in the box, would leave room for trays.',
        params.interior,
      ),
    interior.needsLargerSheets && tooLarge('sheets', bulky, get, params, listing),
  );
  const twin = box.parts.find(({ name }) => design.parts.some((part) => part.name === name));
  if (twin) {
    const message = `This kit already has a part named ${words.quoted(twin.name)}, which the box needs for one of its own.`;
    return combine(design, error(message, 'Rename that part in the kit file, or choose no box.', params.style));
  }
  const kinds = byKind(things).map((kin) => ({ label: describe(kin), unit: unitName(kin[0]!) }));
  return combine(
    { ...design, instances: contents },
    box,
    describePacking(
      interior,
      { boxes, kinds, closing: style.closing, ownParts: box.parts.map(({ name }) => name) },
      overall,
    ),
  );
}
