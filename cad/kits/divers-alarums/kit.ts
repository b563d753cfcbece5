import { cached, defineKit, inches, type Get, type JointSample } from 'siegeworks/kit';
import { measureBoat } from './boat.ts';
import { cardParams, cards } from './cards.ts';
import { fleet } from './fleet.ts';
import { RULES, STEPS } from './guide.ts';
import { lighthouse } from './lighthouse/build.ts';
import { motorParams } from './lighthouse/motor/params.ts';
import { CHEEK_TAB } from './lighthouse/plan.ts';
import { shrinkToFit } from './lighthouse/shrink.ts';
import { migrations } from './migrations.ts';
import { fleetParams, jointParams, lighthouseParams, tileParams, torchParams, weatherParams } from './params.ts';
import { tiles } from './tiles.ts';
import { weatherbox } from './weatherbox/build.ts';

function joints(get: Get): JointSample[] {
  const tower = get(lighthouseParams.material);
  const { pawnSheet, sheet, well } = measureBoat(get);
  return [
    { label: 'Lighthouse tab', joint: 'peg', fit: 'press', pegSheet: tower, slotSheet: tower, width: CHEEK_TAB },
    {
      label: 'Diver in his boat',
      joint: 'peg',
      fit: 'slip',
      pegSheet: pawnSheet,
      slotSheet: sheet,
      width: well.pegWidth,
    },
  ];
}

export const diversAlarums = defineKit({
  id: 'divers-alarums',
  name: 'Divers Alarums',
  summary: 'Dive for treasure round a turning lighthouse, partly in the dark. For two to six players.',
  credit: 'Divers Alarums is by Scurra, for the Game Design Showdown of the Board Game Designers Forum, March 2006.',
  rules: RULES,
  params: {
    tileParams,
    fleetParams,
    lighthouseParams,
    jointParams,
    torchParams,
    motorParams,
    weatherParams,
    cardParams,
  },
  main: [
    fleetParams.players,
    tileParams.size,
    tileParams.material,
    lighthouseParams.height,
    lighthouseParams.drive,
    weatherParams.lampTurn,
    torchParams.diameter,
    torchParams.length,
    'box.style',
  ],
  // The tower is longer than the usual sheet of thin MDF, and so is its box.
  defaults: { 'box.material': 'ply-eighth' },
  presets: {
    original: { description: 'The designer’s 18 in lighthouse, on 60 mm tiles.', values: {} },
    travel: {
      label: 'Travel size',
      description: 'A 13 in lighthouse on 55 mm tiles, for a small table.',
      values: { 'tiles.size': 55, 'lighthouse.height': inches(13) },
    },
    large: {
      description: 'A 22 in lighthouse on 90 mm tiles, with boats for six.',
      values: { 'tiles.size': 90, 'lighthouse.height': inches(22), 'players.count': 6 },
    },
  },
  build: (_, { get }) => [[lighthouse, tiles, fleet, cards, weatherbox].map((family) => cached(family)(get)), STEPS],
  joints: (_, { get }) => joints(get),
  shrinkToFit,
  migrations,
});
