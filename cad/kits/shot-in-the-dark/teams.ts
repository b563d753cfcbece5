import { capitalised } from '../../base/text/words.ts';
import { MATERIAL_OPTIONS, materialOf, type Material } from '../../model/materials/material.ts';
import type { Finding } from '../../model/design/finding.ts';
import type { Param, Values } from '../../base/params/types.ts';
import { brickHeight } from '../../components/bricks/build.ts';
import { gradeBricks } from '../../components/bricks/grades.ts';
import { numbered } from '../../components/bricks/legends.ts';
import { brickGroup, brickMaterialParam, isLaserCut } from '../../components/bricks/params.ts';
import { BRICKS_PER_LAYER } from '../../components/bricks/size.ts';
import type { BrickSet } from '../../components/bricks/types.ts';
import { hueOf, HUES, PAINTS, type Hue } from './hues.ts';

const BRICKS_PER_TOWER = 27;

/** Named for their usual colours, which is how parts and keys are known whatever colour is chosen. */
const TEAMS = ['red', 'blue'] as const;
export type Team = (typeof TEAMS)[number];

export const TEAM_LABELS: Readonly<Record<Team, string>> = { red: 'near team', blue: 'far team' };

const colouring = brickGroup.choice(
  'brick.colouring',
  [
    { value: 'stain', label: 'One material, stained' },
    { value: 'material', label: 'A material for each side' },
  ],
  {
    label: 'Colouring',
    help: 'How the two sets of bricks get their colours.',
    default: 'stain',
    applies: isLaserCut,
  },
);

const byMaterial = (values: Values): boolean => isLaserCut(values) && values.get(colouring) === 'material';
const material = brickMaterialParam((values) => isLaserCut(values) && !byMaterial(values));

interface TeamParams {
  readonly colour: Param<Hue>;
  readonly material: Param<string>;
}

function paramsFor(team: Team): TeamParams {
  const options = HUES.map((hue) => ({ value: hue, label: capitalised(hue), colour: PAINTS[hue] }));
  const colour = brickGroup.choice(`teams.${team}.colour`, options, {
    label: `Colour of the ${TEAM_LABELS[team]}`,
    help: 'Of its bricks and its workers. Bricks cut from acrylic give the team their own colour instead.',
    default: team,
    applies: (values): boolean => !values.isSet(own) || acrylicHue(values, team) === undefined,
  });
  const own: Param<string> = brickGroup.choice(`brick.${team}.material`, MATERIAL_OPTIONS, {
    label: `Bricks of the ${TEAM_LABELS[team]}`,
    help: 'Acrylic keeps its own colour; anything else is stained.',
    default: { follows: 'the team’s colour', value: (values) => `acrylic-${values.get(colour)}` },
    applies: byMaterial,
  });
  return { colour, material: own };
}

const teams = { red: paramsFor('red'), blue: paramsFor('blue') };

export const teamParams: readonly Param[] = [
  teams.red.colour,
  teams.blue.colour,
  colouring,
  material,
  teams.red.material,
  teams.blue.material,
];

function materialParamOf(values: Values, team: Team): Param<string> {
  return byMaterial(values) ? teams[team].material : material;
}

function sheetOf(values: Values, team: Team): Material {
  return materialOf(values, values.get(materialParamOf(values, team)));
}

function acrylicHue(values: Values, team: Team): Hue | undefined {
  return byMaterial(values) ? hueOf(sheetOf(values, team)) : undefined;
}

export function teamHue(values: Values, team: Team): Hue {
  return acrylicHue(values, team) ?? values.get(teams[team].colour);
}

/** The id of the acrylic that is the team's colour with no paint. */
export function teamAcrylic(values: Values, team: Team): string {
  return acrylicHue(values, team) ? sheetOf(values, team).id : `acrylic-${teamHue(values, team)}`;
}

export function teamSheets(values: Values): Material[] {
  return TEAMS.map((team) => sheetOf(values, team));
}

export function teamFindings(values: Values): Finding[] {
  const hue = teamHue(values, 'blue');
  if (hue !== teamHue(values, 'red')) return [];
  const { colour, material: own } = teams.blue;
  return [
    {
      severity: 'warning',
      parameter: colour.applies?.(values) ? colour.key : own.key,
      message: `Both teams are ${hue}, so their bricks and workers will look alike.`,
      remedy: 'Give one of them another colour.',
    },
  ];
}

/** Both have the same thin bricks, so that neither tower is the easier. */
export function brickSets(values: Values): [BrickSet, BrickSet] {
  const bricks = gradeBricks(values, numbered(BRICKS_PER_TOWER));
  const setOf = (team: Team): BrickSet => {
    const name = teamHue(values, team);
    return {
      id: team,
      name,
      sheet: sheetOf(values, team),
      sheetParameter: materialParamOf(values, team).key,
      bricks,
      ...(!acrylicHue(values, team) && { colour: PAINTS[name] }),
    };
  };
  return [setOf('red'), setOf('blue')];
}

/** Of the taller tower. */
export function towerHeight(values: Values): number {
  const tallest = Math.max(...teamSheets(values).map((sheet) => brickHeight(values, sheet)));
  return (BRICKS_PER_TOWER / BRICKS_PER_LAYER) * tallest;
}
