import {
  brick,
  circle,
  count,
  dimension,
  follows,
  group,
  length,
  lying,
  material,
  materialKey,
  mm,
  move,
} from 'siegeworks/kit';
import { phrase, scoreLines, standee, step, SUPPLY, words } from 'siegeworks/kit';
import type { Fix, Get, JointSample, KitOutput, Size } from 'siegeworks/kit';
import { generalFigure, workerFigure } from './art/figures.ts';
import { paintFor, type Hue } from './hues.ts';
import { TEAM_LABELS, teamAcrylic, teamHue, type Team } from './teams.ts';

/** As shares of a figure's height. The stand is a little wider than the plinth. */
const STAND_RADIUS = 0.36;
const PEG_WIDTH = 0.28;
const WIDEST = 0.75;
const PITCH = 0.85;

const HEADING = 'Workers and generals';
const HEIGHT = { help: 'Above its stand.', min: 30, max: 200 };

const workers = group('workers', HEADING, {
  perPlayer: count(3, { label: 'Workers for each player', help: 'Each pays for one repair.', max: 12 }),
  height: length(50, { label: 'Worker height', ...HEIGHT }),
});
const generals = group('generals', HEADING, { height: length(70, { label: 'General height', ...HEIGHT }) });

const general = (id: Hue) => ({
  id,
  role: 'general',
  draw: generalFigure,
  hue: (): Hue => id,
  count: () => 1,
  height: generals.height,
  ...group(`generals.${id}`, HEADING, {
    material: material(`acrylic-${id}`, {
      label: `Material of the ${id} general`,
      help: `Anything but ${id} acrylic is painted.`,
      advanced: true,
    }),
  }),
});

const worker = (id: Team) => ({
  id,
  role: 'worker',
  draw: workerFigure,
  hue: (get: Get): Hue => teamHue(get, id),
  count: (get: Get) => get(workers.perPlayer),
  height: workers.height,
  ...group(`workers.${id}`, HEADING, {
    material: material(
      follows('the team’s colour', (get) => teamAcrylic(get, id)),
      {
        label: `Workers of the ${TEAM_LABELS[id]}`,
        help: 'Anything but acrylic of the team’s colour is painted.',
        advanced: true,
        when: (get) => get(workers.perPlayer) > 0,
      },
    ),
  }),
});

/** The near player's, then the far player's. */
const SIDES = [
  [general('black'), worker('red')],
  [general('white'), worker('blue')],
];
const TOKENS = SIDES.flat();
type Token = (typeof TOKENS)[number];

export const tokenParams = [workers, generals, TOKENS.map((token) => token.material)];

const inUse = (get: Get): Token[] => TOKENS.filter((token) => token.count(get) > 0);

function standJoint(get: Get, token: Token): JointSample & { joint: 'peg' } {
  const [sheet, width] = [get(token.material), PEG_WIDTH * get(token.height)];
  return {
    label: 'Figure in its stand',
    joint: 'peg',
    fit: brick.gluedFit(get),
    pegSheet: sheet,
    slotSheet: sheet,
    width,
  };
}

export const tokenJoints = (get: Get): JointSample[] => inUse(get).map((token) => standJoint(get, token));

/** Gives what places a figure in its stand, on the origin. */
function drawToken(get: Get, token: Token): (shownIn?: string) => KitOutput {
  const { id, role } = token;
  const [hue, height, sheet] = [token.hue(get), get(token.height), get(token.material)];
  const { fit, width: pegWidth } = standJoint(get, token);
  const { outline, holes, lines } = token.draw(height);
  const shared = {
    parameters: [token.height, token.material, materialKey(sheet, 'thickness')],
    ...paintFor(sheet, hue),
  };
  const disc = circle(STAND_RADIUS * height, [0, 0], 0.01);
  const { parts, instances } = standee(`${role}-${id}`, sheet, outline.toReversed(), {
    ...shared,
    label: `${words.capitalised(hue)} ${role}`,
    fits: get.fits(),
    fit,
    pegWidth,
    holes,
    marks: [scoreLines(lines)],
    // Its ankles and its peg bend when it is picked up.
    ...(brick.isForgiving(get) && { grain: 'y' }),
    dimensions: [dimension('Height', [0, 0], [0, height], 0.45 * height, token.height)],
    base: { ...shared, name: `stand-${id}`, label: `Stand of the ${hue} ${role}`, outline: disc },
  });
  return (shownIn) => ({ parts, instances: instances.map((one) => ({ ...one, ...(shownIn && { step: shownIn }) })) });
}

/** Each player's figures stand in a row, `clear` mm or more from the wall. `width` is the row's. */
export function buildTokens(get: Get, clear: number): { output: KitOutput; width: number } {
  const pitches = [PITCH * get(generals.height), PITCH * get(workers.height)] as const;
  const width = pitches[0] + get(workers.perPlayer) * pitches[1];
  const y = clear + Math.max(...pitches) / 2;
  const rows = SIDES.map((tokens, side) => {
    const row = tokens.map((token, rank) => {
      const standUp = drawToken(get, token);
      return Array.from({ length: token.count(get) }, (_, index) => {
        const x = rank * pitches[0] + (index + 0.5) * pitches[rank]! - width / 2;
        return move(standUp(side + index === 0 ? 'figures' : undefined), lying([x, -y, 0]));
      });
    });
    return move(row, lying([0, 0, 0], 180 * side));
  });
  const painted = inUse(get)
    .filter((token) => paintFor(get(token.material), token.hue(get)).paint)
    .map(({ role, hue }) => `${role === 'general' ? 'a general' : 'one team’s workers'} ${hue(get)}`);
  const standingUp = step(
    'Stand up the figures',
    `Glue each figure into its stand, and check that it is upright.${painted.length > 0 ? ` Paint ${words.list(painted)}.` : ''} Rub paint into the scored lines and wipe the face clean, to bring out the drawing.`,
    { id: 'figures', supplies: [SUPPLY.glue, SUPPLY.paint] },
  );
  return { output: [rows, standingUp], width };
}

/** A lower figure, where the named figure or stand then fits the room. */
export function shrinkToken(get: Get, name: string, room: Size): Fix | undefined {
  const token = TOKENS.find(({ role, id }) => name === `${role}-${id}` || name === `stand-${id}`);
  if (!token) return undefined;
  const [long, short] = [Math.max(room.width, room.height), Math.min(room.width, room.height)];
  const height = Math.floor(Math.min(long - get(token.material).thickness, short / WIDEST));
  if (height < HEIGHT.min) return undefined;
  return { label: phrase`Make the ${token.role}s ${mm(height)} tall`, changes: { [token.height.key]: height } };
}
