import { addVectors, applyPose, composePoses, lying } from '../../base/geometry/pose.ts';
import type { Pose, Vector } from '../../base/geometry/types.ts';
import type { Values } from '../../base/params/types.ts';
import { placeInstances } from '../../model/design/build.ts';
import { combineDesigns, type Design, type Table } from '../../model/design/design.ts';
import type { Finding } from '../../model/design/finding.ts';
import type { Packing } from '../../model/design/packing.ts';
import type { Instance } from '../../model/design/part.ts';
import { fitsOf } from '../../model/joints/fit.ts';
import { materialKey, materialOf } from '../../model/materials/material.ts';
import { boxCorners, boxOfPoints, type Box3 } from '../../model/solids/box.ts';
import { choosePlan, keptOutNote, thingsToPack, tooLargeFor } from './choose.ts';
import { lidMarks } from './lid-marks.ts';
import { liftOff } from './lift-off.ts';
import { describe, lotsOf } from './lots.ts';
import type { BoxParams, BoxStyle } from './params.ts';
import { compartmentsOf, type Compartment } from './plan.ts';
import type { Materials, Style } from './shell.ts';
import { sliding } from './sliding.ts';
import { PAPER_COLOUR, standIn } from './stand-in.ts';
import { stow } from './stow.ts';
import { byKind, thingsOf, type Thing } from './things.ts';

export interface BoxOptions {
  readonly params: BoxParams;
  readonly style: BoxStyle;
  /** Whether there are rules, which then get a leaflet and the room for it. */
  readonly hasRules: boolean;
  /** For a box of things that are not cut with it: each kind keeps to itself, and is shown in its place. */
  readonly isForOthers?: boolean;
  /** The parameter that says what goes in, where that is not the list of things to keep out. */
  readonly contentsKey?: string;
}

const STYLES: Readonly<Record<BoxStyle, Style>> = { sliding, 'lift-off': liftOff };

/** A quarter of A4 and of US Letter, less a printer's margins, and room for some 20 leaves. */
const LEAFLET = { width: 90, height: 125, thickness: 2.5, least: [60, 75] } as const;

/** Between the game and the box on the table, and between boxes. */
const APART = 50;

function boundsOfThings(things: readonly Thing[]): Box3 {
  return boxOfPoints(
    things.flatMap(({ frame, size }) => boxCorners({ min: [0, 0, 0], max: size }).map((at) => applyPose(frame, at))),
  );
}

function tableOf(overall: Vector, inside: Vector, depth: number, compartments: readonly Compartment[]): Table {
  const row = (name: string, size: Vector): Table['rows'][number] => [
    name,
    ...size.map((side) => ({ mm: Math.round(side * 10) / 10 })),
  ];
  const each = compartments.map(({ block, length, width }, at) =>
    row(`${at + 1}: ${describe(block.lot.things)}`, [length, width, depth]),
  );
  return {
    title: 'The box and its compartments',
    columns: ['', 'Length', 'Width', 'Height'],
    rows: [row('Outside, with the lid on', overall), row('Inside', inside), ...each],
  };
}

const unitOf = ({ pieces }: Thing): string => `thing-${pieces[0]}`;

function kindsOf(things: readonly Thing[]): Packing['kinds'] {
  return byKind(things).map((kin) => ({ label: describe(kin), unit: unitOf(kin[0]!) }));
}

function splitNote(boxes: number, { sheet }: Materials): Finding[] {
  const message = `One box for everything would be too large to cut, so the pieces are shared among ${boxes} boxes.`;
  const remedy = 'Larger sheets, on a bed that takes them, would need fewer.';
  return boxes === 1 ? [] : [{ severity: 'note', message, remedy, parameter: materialKey(sheet, 'stock') }];
}

/** Adds to a design a box that holds it, and gives each of its pieces a place in that box. */
export function addBox(design: Design, values: Values, options: BoxOptions): Design {
  const { params, hasRules, isForOthers = false } = options;
  const style = STYLES[options.style];
  const sheet = materialOf(values, values.get(params.material));
  const parameters = [
    options.contentsKey ?? params.leaveOut.key,
    params.material.key,
    params.clearance.key,
    params.style.key,
  ];
  const materials: Materials = { sheet, fits: fitsOf(values), parameters };

  const all = thingsOf(design, values);
  const things = thingsToPack(all, values, params);
  if (!Array.isArray(things)) return combineDesigns(design, { findings: [things] });
  const [leastWidth, leastLength] = hasRules ? LEAFLET.least : [0, 0];
  const choice = choosePlan(lotsOf(things, isForOthers), style, materials, values, {
    divider: sheet.thickness,
    clearance: values.get(params.clearance),
    headroom: 0.5 + (hasRules ? LEAFLET.thickness : 0),
    least: [Math.max(50, leastLength + 4), Math.max(30, leastWidth + 4), Math.max(15, 3 * sheet.thickness)],
  });
  const tooLarge = (limit: 'bed' | 'sheets'): Finding[] => [tooLargeFor(limit, things, values, params, !isForOthers)];
  if (!choice) return combineDesigns(design, { findings: tooLarge('bed') });

  const { plan, boxes } = choice;
  const { inside } = plan;
  const { corner, overall } = style.measures(inside, materials);
  const rows = compartmentsOf(plan, sheet.thickness);
  const lettering: Finding[] = [];
  const { body, lid } = style.build(plan, rows, materials, (room) => {
    const { marks, findings } = lidMarks(values, params, room);
    lettering.push(...findings);
    return marks;
  });

  // On the table the boxes stand open, in a line to the right of the game, each with its lid behind it.
  const game = boundsOfThings(all);
  const siteOf = (box: number): Vector => [game.max[0] + APART + box * (overall[0] + APART), game.min[1], 0];
  const lidDrop = boundsOfThings(thingsOf(lid, values)).min[2];
  const behind: Vector = [0, overall[1] + APART, 0];
  const lifted = (share: number): Vector => [0, share * 1.1 * overall[1], share * (0.6 * overall[1] + overall[2])];
  const copies = ({ instances }: Design, shift: Vector, opening: Vector): Instance[] =>
    Array.from({ length: boxes }, (_, box) =>
      placeInstances(instances, lying(siteOf(box))).map(({ step, ...piece }): Instance => ({
        ...piece,
        ...(box === 0 && step && { step }),
        unit: `${piece.unit}-${box}`,
        pose: composePoses(lying(shift), piece.pose),
        packed: { pose: piece.pose, explode: opening },
      })),
    ).flat();

  const stowed = stow(plan, rows.flat(), boxes);
  const places = new Map(stowed.flatMap((one) => one.thing.pieces.map((index) => [index, one])));
  const into = (box: number): Pose => lying(addVectors(siteOf(box), corner));
  const contents = design.instances.map((instance, index): Instance => {
    const place = places.get(index);
    if (!place) return instance;
    const pose = composePoses(into(place.box), composePoses(place.move, instance.pose));
    const explode: Vector = place.compartment === undefined ? lifted(0.7) : [0, 0, 0];
    const packed = { pose, explode, ...(place.compartment !== undefined && { compartment: place.compartment + 1 }) };
    return {
      ...instance,
      unit: unitOf(place.thing),
      ...(isForOthers && { pose, explode: [0, 0, overall[2] + pose.origin[2]] }),
      packed,
    };
  });

  const page = { width: Math.min(LEAFLET.width, inside[1] - 4), height: Math.min(LEAFLET.height, inside[0] - 4) };
  const size: Vector = [page.height, page.width, LEAFLET.thickness];
  const onTable = addVectors(siteOf(0), [0, -page.width - APART, 0]);
  const booklet = standIn(
    { name: 'box-leaflet', label: 'Leaflet of rules', size, colour: PAPER_COLOUR, count: 1, parameters },
    onTable,
  );
  const underLid = lying([(inside[0] - size[0]) / 2, (inside[1] - size[1]) / 2, inside[2] - size[2] - 0.5]);
  const packed = { pose: composePoses(into(0), underLid), explode: lifted(0.85) };
  const purpose = 'The rules as a leaflet for the box. Print it at actual size, cut out the pages, and staple them.';
  const leaflet: Partial<Design> = {
    ...booklet,
    instances: booklet.instances?.map((instance) => ({ ...instance, packed })),
    attachments: [
      { kind: 'leaflet', fileName: 'rules-leaflet.pdf', purpose, size: page, title: values.get(params.title).trim() },
    ],
  };

  const onTop = plan.onTop.map((lot) => describe(lot.things));
  const box = combineDesigns(
    { ...body, instances: copies(body, [0, 0, 0], [0, 0, 0]) },
    { ...lid, instances: copies(lid, addVectors(behind, [0, 0, -lidDrop]), lifted(1)) },
    hasRules ? leaflet : {},
    {
      findings: [
        ...lettering,
        ...keptOutNote(all, things, params),
        ...splitNote(boxes, materials),
        ...(choice.needsLargerSheets ? tooLarge('sheets') : []),
      ],
      tables: [tableOf(overall, inside, plan.depth, rows.flat())],
    },
  );
  const twin = box.parts.find(({ name }) => design.parts.some((part) => part.name === name));
  if (twin) {
    const message = `This kit already has a part named “${twin.name}”, which the box needs for one of its own.`;
    const remedy = 'Rename that part in the kit file, or choose no box.';
    return combineDesigns(design, { findings: [{ severity: 'error', parameter: params.style.key, message, remedy }] });
  }
  return {
    ...combineDesigns({ ...design, instances: contents }, box),
    packing: {
      boxes,
      compartments: rows.flat().map(({ block }) => describe(block.lot.things)),
      onTop,
      kinds: kindsOf(things),
      closing: style.closing,
    },
  };
}
