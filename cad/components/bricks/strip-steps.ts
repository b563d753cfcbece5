import { step, SUPPLY, words, type Get, type KitOutput } from '../../kit/index.ts';
import type { MadeSet, MadeSets } from './brick.ts';
import { countLayers, describeLayers, markedSides } from './layers.ts';
import { play } from './params.ts';

/** How far glue is kept from a slit, in mm. It spreads under the weight, and must not reach it. */
const DRY_MARGIN = 5;

function addCard(get: Get, sets: MadeSets): string {
  const carded = ({ set, sticks = [] }: MadeSet): string =>
    `${sticks.filter((stick) => stick.length > countLayers(get, set.sheet)).length} of the ${sticks.length}${set.name ? ` ${set.name}` : ''} sticks`;
  const epoxy = sets.some(({ set }) => set.sheet.brittle)
    ? ' Cement does not hold card, so use epoxy for that layer.'
    : '';
  const counts = sets.every((made) => made.sticks?.length === 1) ? 'each stick' : words.list(sets.map(carded));
  return ` Glue a strip of ${words.length(get(play.card))} card, cut a little smaller than the stick, into the middle of ${counts}.${epoxy} The bricks from any others are thinner, and will lie loose in the tower.`;
}

export function stripSteps(get: Get, sets: MadeSets): KitOutput {
  const [{ set }] = sets;
  const sticks = words.count(sets.flatMap((made) => made.sticks ?? []).length, 'stick');
  const hasCard = get(play.card) > 0;
  const lid = set.bricks.some(({ top }) => top) ? ' A marked strip goes on top of each, face up.' : '';
  const hasEnds = set.bricks.some(({ ends }) => ends);
  const graded = hasEnds && set.bricks.some(({ grade }) => grade.thinnerBy > 0);
  const snaps = sets.some(({ sticks: own = [], bricks }) => own.length < bricks.length);
  const slits = ` Keep it ${words.length(DRY_MARGIN)} from the slits, and handle the strips gently: they are meant to snap there.`;
  const facings = [
    hasEnds && 'Glue a matching pair of ends onto each block, with their marks outside and the same way up.',
    graded && 'The table “Brick heights” says which go on the blocks with card (A) and without (B).',
    markedSides(set).length > 0 &&
      `Glue the long marked pieces onto the blocks’ sides${hasEnds ? ' first, so that the ends cover them' : ''}.`,
  ].filter(Boolean);
  return [
    step(
      'Glue the strips into sticks',
      `${describeLayers(sets)} Deal the strips out like cards into ${sticks}, so that thick and thin sheets even out.${lid} Spread the glue thinly.${snaps ? slits : ''}${hasCard ? addCard(get, sets) : ''} Square each stick by tapping its edge and its end on the table, tape it round, and dry it overnight under a flat weight.`,
      {
        id: 'brick-layers',
        supplies: [
          SUPPLY.glue,
          SUPPLY.tape,
          ...(hasCard ? [`Card ${words.length(get(play.card))} thick, such as a folder, and scissors`] : []),
        ],
      },
    ),
    snaps &&
      step(
        'Snap the sticks into blocks',
        `Score both sides of a stick at each slit with a knife. Lay the slit over the edge of the table, and press down until it snaps.${hasCard ? ' Cut through any card, and keep the blocks with card apart from those without.' : ''} Trim the stubs off the corners.`,
        { id: 'brick-snap', supplies: ['A craft knife'] },
      ),
    facings.length > 0 &&
      step(
        hasEnds ? 'Glue on the ends' : 'Glue on the sides',
        `${facings.join(' ')} Rub the soot off first, so that the glue holds. Each piece is a little smaller than the brick: centre it, so that it sticks out nowhere, and wipe off all glue.`,
        { id: 'brick-ends', supplies: [SUPPLY.glue, SUPPLY.sandpaper], buildsOn: snaps ? ['brick-snap'] : [] },
      ),
  ];
}
