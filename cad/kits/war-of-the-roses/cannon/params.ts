import { angle, choice, count, follows, group, length, material, type Get } from 'siegeworks/kit';
import { ballastFor, LONGEST_DRAW, MOST_WASHERS, reachingDraw, turnedDraw } from './reach.ts';

export const cannon = group('cannon', 'Cannon', {
  action: choice(
    'turned',
    { turned: 'Turned plunger (needs a lathe)', latched: 'Latched, with a trigger (laser only)' },
    {
      label: 'Cannon',
      help: 'The designers’ cannon has a metal plunger made on a lathe. The latched one is all cut from sheet, and has a trigger.',
    },
  ),
  drawStop: length(
    follows('the kind of cannon, its spring, its ball and the board', (get): number =>
      isTurned(get) ? turnedDraw(get) : reachingDraw(get, get(cannon.barrelMaterial), get(plungerWashers)),
    ),
    {
      help: 'The longest draw, which on a latched cannon is its last notch. It limits both the range and the energy.',
      min: 2,
      max: LONGEST_DRAW,
    },
  ),
  barrelMaterial: material('mdf-eighth', { help: 'For the barrel and its works, the pointers and the range tag.' }),
  baseMaterial: material(
    follows('the kind of cannon: a latched one is all of one sheet', (get): string =>
      isTurned(get) ? 'mdf-quarter' : get(cannon.barrelMaterial).id,
    ),
    { help: 'For the carriage and its wheels.' },
  ),
  maxElevation: angle(
    follows('the kind of cannon', (get): number => (isTurned(get) ? 55 : 45)),
    {
      label: 'Greatest elevation',
      help: 'A steeper barrel can drop a ball behind a wall, and needs a taller carriage.',
      min: 30,
      max: 70,
      advanced: true,
    },
  ),
});

export function isTurned(get: Get): boolean {
  return get(cannon.action) === 'turned';
}

export const { washers: plungerWashers } = group('plunger', 'Plunger', {
  washers: count(
    follows('the spring, the ball and the board', (get): number => ballastFor(get, get(cannon.barrelMaterial))),
    {
      label: 'Washers on the plunger',
      help: 'One presses on the rubber stop. More weigh the plunger down, so that a stiff spring gets a longer and steadier draw.',
      min: 1,
      max: MOST_WASHERS,
      advanced: true,
      when: (get): boolean => !isTurned(get),
    },
  ),
});
