import {
  angle,
  choice,
  count,
  follows,
  group,
  inches,
  length,
  material,
  number,
  price,
  quantity,
  text,
  toggle,
} from 'siegeworks/kit';
import { LONGEST_TURN_SECONDS } from './weatherbox/page.ts';

export const SMALLEST_TILE = 45;
export const MOST_RIBS = 8;
const SHORTEST_DIVER = 18;

export const tileParams = group('tiles', 'Tiles', {
  size: length(60, {
    label: 'Tile size',
    help: 'Across the flats. The board is seven tiles wide.',
    min: SMALLEST_TILE,
    max: 120,
  }),
  material: material('mdf-eighth', {
    label: 'Tile material',
    help: 'Plain MDF keeps the sea’s secret best: grain lets players learn the tiles.',
  }),
  rocks: count(6, {
    key: 'tiles.hiddenRocks',
    label: 'Hidden rocks',
    help: 'How many of the 30 sea tiles hide rocks. They hold more treasure than most.',
    max: 20,
  }),
  krakens: count(1, {
    label: 'Hidden Krakens',
    help: 'How many of the 30 sea tiles hide the Kraken. Each gives one card more than the richest dive.',
    max: 5,
    advanced: true,
  }),
  richest: count(3, {
    key: 'tiles.mostCards',
    label: 'Cards for the richest dive',
    help: 'The tiles without a hazard are shared evenly from no cards up to this many.',
    min: 1,
    max: 4,
    advanced: true,
  }),
});

/** In proportion to the tiles, unless his sheet is too thin for him to stand at that height. */
export function usualDiver(tileSize: number, thickness = Infinity): number {
  return Math.max(SHORTEST_DIVER, Math.min(Number((0.4 * tileSize).toPrecision(12)), Math.floor(6.3 * thickness)));
}

export const fleetParams = group('fleet', 'Boats and divers', {
  players: count(4, {
    key: 'players.count',
    label: 'Players',
    help: 'Each gets a boat, three divers and three damage counters.',
    min: 2,
    max: 6,
  }),
  pawnHeight: length(
    follows('the tile size and the divers’ sheet', (get): number =>
      usualDiver(get(tileParams.size), get(fleetParams.pawnMaterial).nominalThickness),
    ),
    {
      key: 'pawns.height',
      label: 'Diver’s height',
      help: 'The boats, sails and counters are sized from it.',
      min: SHORTEST_DIVER,
      max: 60,
    },
  ),
  pawnMaterial: material('mdf-quarter', {
    key: 'pawns.material',
    label: 'Diver material',
    help: 'A diver stands on his own boots, so he needs a thick sheet.',
  }),
  boatMaterial: material('mdf-eighth', {
    key: 'boats.material',
    label: 'Boat material',
    help: 'For hulls, decks, sails and damage counters.',
  }),
});

export const lighthouseParams = group('lighthouse', 'Lighthouse', {
  drive: choice(
    'motor',
    { motor: 'A motor', hand: 'Hand' },
    {
      label: 'Lamp is turned by',
      help: 'With a motor, pressing the top starts and stops it. By hand, it needs nothing but the torch.',
    },
  ),
  height: length(inches(18), {
    label: 'Lighthouse height',
    help: 'From the table to the tip of the lantern.',
    min: 280,
    max: 700,
    given: true,
  }),
  material: material('mdf-eighth', {
    label: 'Lighthouse material',
    help: 'It must be opaque. The base is cut from the tiles’ material, so that it lies level with them.',
  }),
  ribs: count(4, {
    label: 'Ribs in the tower',
    help: 'Each slots crosswise into the one below. From four upward, more ribs are shorter and fit a smaller bed.',
    min: 2,
    max: MOST_RIBS,
    advanced: true,
  }),
  overshoot: length(12, {
    label: 'Beam past the rim',
    help: 'How far the light reaches beyond the board’s outermost corners.',
    max: 60,
    advanced: true,
  }),
  hood: length(28, {
    label: 'Hood length',
    help: 'Between the torch’s seat and the mask. A longer hood gives the beam a sharper edge.',
    min: 15,
    max: 60,
    advanced: true,
  }),
});

export const jointParams = group('joints', 'Lighthouse', {
  allowance: length(0.15, {
    label: 'Room for error',
    help: 'Added to every slot, so that the lighthouse and the boats go together although the sheet or the kerf is a little off.',
    max: 0.3,
    advanced: true,
  }),
});

export const torchParams = group('torch', 'Torch', {
  diameter: length(20, {
    label: 'Torch diameter',
    help: 'At its widest. Use a small single-LED torch that zooms to a flood, or one whose reflector comes off.',
    min: 12,
    max: 40,
  }),
  length: length(90, { label: 'Torch length', help: 'With any tail switch.', min: 50, max: 150 }),
  spread: angle(60, {
    label: 'Flood angle',
    help: 'The full angle of its light. A pool as wide as the torch is far from the wall is 53°.',
    min: 10,
    max: 150,
  }),
  ledDepth: length(6, {
    label: 'LED’s depth',
    help: 'How far the LED lies behind the front of the torch.',
    max: 25,
    advanced: true,
  }),
  sourceSize: length(2, {
    label: 'Width of the light source',
    help: 'Of the LED, or of the reflector if it has one. It decides how soft the beam’s edge is.',
    min: 0.5,
    max: 40,
    advanced: true,
  }),
  mass: quantity('mass', 45, {
    label: 'Torch mass',
    help: 'With its battery, for the check against tipping.',
    min: 5,
    max: 400,
    advanced: true,
  }),
  price: price(6, { label: 'Torch price', help: 'With its battery.', advanced: true }),
});

const odds = (weather: string, start: number) =>
  number(start, {
    label: `Odds of ${weather} weather`,
    help: 'At each press. The three odds are weighed against one another: 3, 2 and 1 are the same as 30, 20 and 10.',
  });

export const weatherParams = group('weather', 'Weatherbox', {
  sunny: odds('sunny', 5),
  cloudy: odds('cloudy', 3),
  stormy: odds('stormy', 2),
  windChange: number(0.5, { label: 'Chance of a new wind', help: 'At each press.', max: 1, unit: '%', advanced: true }),
  stormIsDark: toggle(false, {
    label: 'A storm puts the lights out',
    help: 'The rules give no order for the lights in a storm. Unless this is on, they stay as they were.',
    advanced: true,
  }),
  lampTurn: quantity('duration', 1, {
    label: 'Time for a turn of the lamp',
    help: 'In the dark, a player has a sixth of it to move. Gears and cells, or a speed knob, are chosen to suit.',
    max: LONGEST_TURN_SECONDS / 60,
  }),
  title: text('Divers Alarums', {
    label: 'Weatherbox title',
    help: 'Shown at the top of its page.',
    maxLength: 60,
    advanced: true,
  }),
});
