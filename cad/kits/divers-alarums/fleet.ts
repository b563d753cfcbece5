import {
  dimension,
  error,
  lying,
  mm,
  move,
  part,
  phrase,
  place,
  polar,
  range,
  scoreLines,
  standing,
  translate,
  warning,
} from 'siegeworks/kit';
import type { FlatPart, Get, KitOutput } from 'siegeworks/kit';
import { penOf } from './art/pen.ts';
import { BOOTS, damageCounter, diver, EMBLEMS, sail } from './art/pieces.ts';
import { boardRadius } from './board.ts';
import { deckLines, measureBoat, sheer, type Boat } from './boat.ts';
import { fleetParams, tileParams } from './params.ts';

const CREWS = [
  { emblem: 'anchor', paint: '#D0453A' },
  { emblem: 'star', paint: '#EDBE35' },
  { emblem: 'moon', paint: '#F2EFE6' },
  { emblem: 'fish', paint: '#3F86CF' },
  { emblem: 'trident', paint: '#3FA368' },
  { emblem: 'diamond', paint: '#9A68C4' },
] as const;

const DAMAGE_TO_SINK = 3;
/** A diver any more slender than this falls at a touch. */
const MOST_SLENDER = 7;

const { pawnHeight: HEIGHT, boatMaterial, pawnMaterial } = fleetParams;
const parameters = [HEIGHT, boatMaterial, pawnMaterial];
const measure = (label: string, to: number, offset: number) => [dimension(label, [0, 0], [0, to], offset, HEIGHT)];

function hullAndDeck(boat: Boat): [hull: FlatPart, deck: FlatPart] {
  const mastSlot = translate(boat.mast.slot, 0, boat.mastAt);
  return [
    part('boat-hull', boat.sheet, sheer(boat, 1.2), { label: 'Boat’s hull', holes: [mastSlot], parameters }),
    part('boat-deck', boat.sheet, sheer(boat, 0), {
      label: 'Boat’s deck',
      holes: [mastSlot, ...boat.wellsAt.map((y) => translate(boat.well.slot, 0, y))],
      marks: [scoreLines(deckLines(boat))],
      dimensions: measure('Length', boat.length, 0.7 * boat.beam),
      parameters,
    }),
  ];
}

/** One boat with its crew aboard, about its own middle. The guide shows only the first being made. */
function crewedBoat(boat: Boat, [hull, deck]: readonly [FlatPart, FlatPart], player: number): KitOutput {
  const { sheet, pawnSheet, pawnHeight, sailHeight } = boat;
  const { emblem, paint } = CREWS[player]!;
  const [canvas, figure] = [sail(sailHeight), diver(pawnHeight)];
  const mast = part(`boat-sail-${emblem}`, sheet, [...canvas.outline, ...boat.mast.peg], {
    label: `Sail (${emblem})`,
    paint,
    marks: [scoreLines([...canvas.lines, ...penOf(0.34 * sailHeight, canvas.middle).lines(EMBLEMS[emblem])])],
    dimensions: measure('Height', sailHeight, 0.5 * sailHeight),
    parameters,
  });
  const pawn = part(`pawn-${emblem}`, pawnSheet, figure.outline, {
    label: `Diver (${emblem})`,
    paint,
    marks: [scoreLines([...figure.lines, ...penOf(0.18 * pawnHeight, figure.chest).lines(EMBLEMS[emblem])])],
    dimensions: measure('Height', pawnHeight, 0.5 * pawnHeight),
    parameters: [HEIGHT, pawnMaterial],
  });
  const [t, stern] = [sheet.thickness, -boat.length / 2];
  const lifted = (by: number, step: string) => ({ explode: [0, 0, by] as const, ...(player === 0 && { step }) });
  // The divers face the stern, ready to go over it.
  const aboard = boat.wellsAt.map((y) => standing([0, stern + y, t], pawnSheet.thickness));
  return [
    place(hull, lying([0, stern, 0]), lifted(0, 'boats')),
    place(deck, lying([0, stern, t]), lifted(12, 'boats')),
    place(mast, standing([0, stern + boat.mastAt, 2 * t], t, 180), lifted(22 + 2 * t, 'boats')),
    place(pawn, aboard, lifted(16 + 2 * t, 'crew')),
  ];
}

function checkBoat({ sheet, pawnSheet, pawnHeight, length }: Boat, tileSize: number): KitOutput {
  return [
    sheet.thickness > BOOTS.depth * pawnHeight &&
      error(
        phrase`A deck ${mm(sheet.thickness)} thick would reach above the hands of a diver ${mm(pawnHeight)} tall.`,
        phrase`Cut the boats from a thinner sheet, or make the divers at least ${mm(Math.ceil(sheet.thickness / BOOTS.depth))} tall.`,
        { part: 'boat-deck', parameter: boatMaterial },
      ),
    pawnHeight > MOST_SLENDER * pawnSheet.thickness &&
      warning(
        phrase`A diver ${mm(pawnHeight)} tall and ${mm(pawnSheet.thickness)} thick will fall over easily on a tile.`,
        phrase`Cut the divers from a sheet at least ${mm(pawnHeight / MOST_SLENDER)} thick, or make them shorter.`,
        { part: `pawn-${CREWS[0].emblem}`, parameter: pawnMaterial },
      ),
    length > (2 * tileSize) / Math.sqrt(3) &&
      // Past twice its size, nobody could tell which tile a boat is on.
      (length > 2 * tileSize ? error : warning)(
        phrase`A boat ${mm(length)} long overhangs a tile, even from corner to corner.`,
        'Make the tiles larger, or the divers shorter or thinner.',
        { part: 'boat-deck', parameter: tileParams.size },
      ),
  ];
}

export function fleet(get: Get): KitOutput {
  const boat = measureBoat(get);
  const players = get(fleetParams.players);
  const { size, material: sea } = get(tileParams);
  const shared = hullAndDeck(boat);
  const skull = damageCounter(0.64 * boat.pawnHeight);
  const counter = part('counter-damage', boat.sheet, skull.outline, {
    label: 'Damage counter',
    marks: [scoreLines(skull.lines)],
    parameters,
  });
  // Each boat is shown on a corner tile of its own, with its counters ashore behind it.
  const bearings = range(players).map((player) => 270 + 60 * Math.round((6 * player) / players));
  const ashore = Math.max(boardRadius(size), 3 * size + boat.length / 2) + 0.6 * boat.pawnHeight;
  return [
    bearings.map((bearing, player) =>
      move(crewedBoat(boat, shared, player), lying([...polar(3 * size, bearing), sea.thickness], bearing + 60)),
    ),
    bearings.map((bearing) =>
      range(DAMAGE_TO_SINK).map((index) => {
        const [x, y] = polar((index - 1) * 0.75 * boat.pawnHeight, bearing + 90, polar(ashore, bearing));
        return place(counter, lying([x, y, 0], bearing + 90), { explode: [0.25 * x, 0.25 * y, 0] });
      }),
    ),
    checkBoat(boat, size),
  ];
}
