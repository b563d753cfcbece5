import { closed, path, type Get, type Material, type PegJoint, type Polyline, type Ring } from 'siegeworks/kit';
import { mirrored } from './art/pen.ts';
import { BOOTS, MAST_FOOT } from './art/pieces.ts';
import { tab } from './joints.ts';
import { fleetParams, jointParams } from './params.ts';

const CREW = 3;

/** So that a thick spot in the mast's peg cannot lift the boat off the tile. */
const KEEL_CLEARANCE = 0.2;

/** A boat as seen from above, with its stern on y = 0 and its bow towards +y. */
export interface Boat {
  readonly sheet: Material;
  readonly pawnSheet: Material;
  readonly pawnHeight: number;
  readonly sailHeight: number;
  readonly length: number;
  readonly beam: number;
  /** Its slot is the well that a diver's boots stand in. */
  readonly well: PegJoint;
  /** Its peg passes through the deck and the hull, and locks them together. */
  readonly mast: PegJoint;
  readonly wellsAt: readonly number[];
  readonly mastAt: number;
}

export function measureBoat(get: Get): Boat {
  const { boatMaterial: sheet, pawnMaterial: pawnSheet, pawnHeight } = get(fleetParams);
  const sailHeight = 1.5 * pawnHeight;
  const joinery = { fits: get.fits(), ...get(jointParams) };
  const well = tab(pawnSheet, sheet, joinery, { width: BOOTS.width * pawnHeight, fit: 'slip' });
  const mast = tab(sheet, sheet, joinery, {
    width: 0.55 * MAST_FOOT * sailHeight,
    recess: KEEL_CLEARANCE - sheet.thickness,
  });
  const web = Math.max(3.2, 0.12 * pawnHeight);
  const pitch = well.slotWidth + web;
  const transom = web + 1.5;
  const mastAt = transom + CREW * pitch + mast.slotWidth / 2;
  return {
    sheet,
    pawnSheet,
    pawnHeight,
    sailHeight,
    well,
    mast,
    mastAt,
    wellsAt: Array.from({ length: CREW }, (_, index) => transom + index * pitch + well.slotWidth / 2),
    length: mastAt + mast.slotWidth / 2 + 0.72 * pawnHeight,
    beam: well.slotLength + 4 * web,
  };
}

/** The line of the boat's side, drawn `inset` mm inside the deck's edge. */
export function sheer({ beam, length, mastAt }: Boat, inset: number): Ring {
  const half = beam / 2 - inset;
  const stem = length - 1.5 * inset;
  const widest = 0.6 * mastAt;
  const side = path(
    `M${0.5 * half} ${inset} Q${0.78 * half} ${inset} ${0.84 * half} ${inset + 0.25 * half} ` +
      `Q${half} ${0.6 * widest} ${half} ${widest} C${half} ${mastAt} ${0.8 * half} ${(mastAt + stem) / 2} 0.4 ${stem}`,
    undefined,
    0.04,
  );
  return mirrored(side.flat());
}

/** The gunwale, and the planks of the foredeck. */
export function deckLines(boat: Boat): Polyline[] {
  const { mast, mastAt, length, beam } = boat;
  const from = mastAt + mast.slotWidth / 2 + 1.5;
  const room = length - 2.4 - from;
  const plank = (x: number, share: number): Polyline => [
    [x * beam, from],
    [x * beam, from + share * room],
  ];
  return [
    closed(sheer(boat, 1.6)),
    plank(0, 0.85),
    plank(0.11, 0.55),
    plank(-0.11, 0.55),
    plank(0.22, 0.22),
    plank(-0.22, 0.22),
  ];
}
