import { brick, choice, follows, group, material, warning, words } from 'siegeworks/kit';
import type { Get, KeyedParam, KitOutput, Material } from 'siegeworks/kit';
import { hueOf, HUES, PAINTS, type Hue } from './hues.ts';

const BRICKS_PER_TOWER = 27;

/** Named for their usual colours, which is how parts and keys are known whatever colour is chosen. */
const TEAMS = ['red', 'blue'] as const;
export type Team = (typeof TEAMS)[number];

export const TEAM_LABELS: Readonly<Record<Team, string>> = { red: 'near team', blue: 'far team' };

const { colouring } = group('brick', 'Bricks', {
  colouring: choice(
    'stain',
    { stain: 'One material, stained', material: 'A material for each side' },
    { help: 'How the two sets of bricks get their colours.', when: brick.isLaserCut },
  ),
});

const byMaterial = (get: Get): boolean => brick.isLaserCut(get) && get(colouring) === 'material';
const sharedSheet = brick.material((get) => brick.isLaserCut(get) && !byMaterial(get));
const COLOURS = HUES.map((hue) => ({ value: hue, label: words.capitalised(hue), colour: PAINTS[hue] }));

function askAbout(team: Team): { colour: KeyedParam<Hue, Hue>; sheet: KeyedParam<Material, string> } {
  return group(`teams.${team}`, 'Bricks', {
    colour: choice<Hue>(team, COLOURS, {
      label: `Colour of the ${TEAM_LABELS[team]}`,
      help: 'Of its bricks and its workers. Bricks cut from acrylic give the team their own colour instead.',
      when: (get) => !get.isSet(teams[team].sheet) || acrylicHue(get, team) === undefined,
    }),
    sheet: material(
      follows('the team’s colour', (get) => `acrylic-${get(teams[team].colour)}`),
      {
        key: `brick.${team}.material`,
        label: `Bricks of the ${TEAM_LABELS[team]}`,
        help: 'Acrylic keeps its own colour; anything else is stained.',
        when: byMaterial,
      },
    ),
  });
}

const teams = { red: askAbout('red'), blue: askAbout('blue') };

export const teamParams = [
  teams.red.colour,
  teams.blue.colour,
  colouring,
  sharedSheet,
  teams.red.sheet,
  teams.blue.sheet,
];

const sheetParam = (get: Get, team: Team) => (byMaterial(get) ? teams[team].sheet : sharedSheet);

export const teamSheets = (get: Get): Material[] => TEAMS.map((team) => get(sheetParam(get, team)));

function acrylicHue(get: Get, team: Team): Hue | undefined {
  return byMaterial(get) ? hueOf(get(teams[team].sheet)) : undefined;
}

export const teamHue = (get: Get, team: Team): Hue => acrylicHue(get, team) ?? get(teams[team].colour);

/** The id of the acrylic that is the team's colour with no paint. */
export const teamAcrylic = (get: Get, team: Team): string =>
  acrylicHue(get, team) ? get(teams[team].sheet).id : `acrylic-${teamHue(get, team)}`;

export function checkTeams(get: Get): KitOutput {
  const [hue, { colour, sheet }] = [teamHue(get, 'blue'), teams.blue];
  const message = `Both teams are ${hue}, so their bricks and workers will look alike.`;
  return (
    hue === teamHue(get, 'red') &&
    warning(message, 'Give one of them another colour.', get.applies(colour) ? colour : sheet)
  );
}

/** Both have the same thin bricks, so that neither tower is the easier. */
export function brickSets(get: Get): [brick.BrickSet, brick.BrickSet] {
  const bricks = brick.grade(get, brick.numbered(BRICKS_PER_TOWER));
  const setFor = (id: Team): brick.BrickSet => {
    const [name, param] = [teamHue(get, id), sheetParam(get, id)];
    return {
      id,
      name,
      sheet: get(param),
      sheetParameter: param.key,
      bricks,
      ...(!acrylicHue(get, id) && { colour: PAINTS[name] }),
    };
  };
  return [setFor('red'), setFor('blue')];
}

/** Of the taller tower. */
export const towerHeight = (get: Get): number =>
  (BRICKS_PER_TOWER / brick.PER_LAYER) * Math.max(...teamSheets(get).map((sheet) => brick.height(get, sheet)));
