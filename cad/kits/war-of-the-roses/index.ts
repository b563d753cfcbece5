import { reusing } from '../../base/reuse.ts';
import { buildCannons, cannonJoints, cannonParams } from './cannon/index.ts';
import type { JointSample } from '../../model/design/joint-sample.ts';
import { sheetInInches } from '../../model/materials/catalogue.ts';
import { combineDesigns, type Design } from '../../model/design/design.ts';
import type { Kit, Preset } from '../../model/design/kit.ts';
import type { Param, Values } from '../../base/params/types.ts';
import { BALANCED } from './balanced.ts';
import { houseRuleParams } from './house-rules.ts';
import { rose } from './art/rose.ts';
import { battlefieldOf } from './battlefield.ts';
import { boardFault, boardWarnings } from './board-checks.ts';
import { boardOf } from './board.ts';
import { buildDice, diceParams } from './dice.ts';
import { buildFigures } from './figures.ts';
import { homePreset } from './home.ts';
import { lookAlikeFindings } from './look-alike.ts';
import { boardParams, houseParams, pieceParams, princessParams, soldierParams, wallParams } from './params.ts';
import { rulesText } from '../../model/design/rules-text.ts';
import { making } from './making.ts';
import { migrations } from './migrations.ts';
import { OWN_KINDS } from './own-params.ts';
import { buildOwnPieces } from './own-pieces.ts';
import { rulesFor } from './own-rules.ts';
import { buildPlates } from './plates.ts';
import { RULES } from './rules.ts';
import { setUpPieces } from './set-up.ts';
import { smallerPlates } from './smaller-plates.ts';
import { kitSteps } from './steps.ts';
import { buildUnderlay } from './underlay.ts';
import { buildWall } from './wall.ts';

function build(values: Values): Design {
  const board = boardOf(values);
  const fault = boardFault(board, values);
  if (fault) return combineDesigns({ findings: [fault] });
  const own = reusing(buildOwnPieces)(board, values);
  const pieces = combineDesigns(reusing(buildFigures)(board, values), reusing(buildWall)(board, values), own);
  return combineDesigns(
    reusing(buildPlates)(board, values),
    buildUnderlay(board),
    pieces,
    setUpPieces(board, pieces.parts, own.kinds, values),
    reusing(buildDice)(board, values),
    {
      findings: [...boardWarnings(board), ...reusing(lookAlikeFindings)(pieces.parts, values)],
      steps: kitSteps(board),
    },
    reusing(buildCannons)(values, battlefieldOf(board, pieces.parts, own.kinds, values), rose),
  );
}

function joints(values: Values): JointSample[] {
  const { sheet, peg, pegSheets } = boardOf(values);
  const [pegSheet, ...sharedWith] = pegSheets;
  const [width, depth] = [values.get(boardParams.jointWidth), values.get(boardParams.jointDepth)];
  return [
    {
      joint: 'peg',
      label: 'pegs in the board’s slots',
      fit: 'slip',
      pegSheet,
      sharedWith,
      slotSheet: sheet,
      width: peg.pegWidth,
    },
    { joint: 'dovetail', label: 'the joint between plates', sheet, width, depth },
    ...cannonJoints(values),
  ];
}

function preset(
  id: string,
  label: string,
  description: string,
  plateSize: number,
  plates: number,
  walls: number,
): Preset {
  const changes = {
    [boardParams.plateSize.key]: plateSize,
    [boardParams.squaresPerPlate.key]: plates === 2 ? 5 : 4,
    [boardParams.columns.key]: plates,
    [boardParams.rows.key]: plates,
    [wallParams.perPlayer.key]: walls,
  };
  return { id, label, description, changes };
}

const params: readonly Param[] = [
  ...[
    boardParams,
    houseParams.lancaster,
    houseParams.york,
    soldierParams,
    princessParams,
    pieceParams,
    wallParams,
    ...OWN_KINDS.map((kind) => kind.params),
    diceParams,
    { ...houseRuleParams, rulesText },
  ].flatMap((group) => Object.values<Param>({ ...group })),
  ...cannonParams,
];

export const warOfTheRoses: Kit = {
  id: 'war-of-the-roses',
  name: 'War of the Roses',
  summary: 'A siege for two, with pegged soldiers, walls and spring cannons on a press-fit board.',
  credit:
    'Designed by Albert Fan, Ellen Chang and Joseph Chan, with Andrew Guenin, for MEAM 101 at the University of Pennsylvania, 2010.',
  rules: RULES,
  rulesFor: (values) => rulesFor(values, warOfTheRoses.credit),
  presets: [
    preset('original', 'Original', 'The designers’ four 10 in plates. For a longer game, see Balanced.', 254, 2, 6),
    preset('travel', 'Travel size', 'The same game on a 300 mm board.', 150, 2, 6),
    preset('large', 'Large', 'Nine plates and twelve rows: a 30 in board with larger figures.', 254, 3, 8),
    homePreset(params),
    BALANCED,
  ],
  originalOrder: {
    year: 2010,
    price: 6.14,
    sheets: [
      { material: 'mdf-quarter', ...sheetInInches(10, 10), count: 1 },
      { material: 'mdf-quarter', ...sheetInInches(22, 12), count: 2 },
      { material: 'mdf-eighth', ...sheetInInches(16, 12), count: 1 },
      { material: 'acrylic-red', ...sheetInInches(10, 4), count: 1 },
      { material: 'acrylic-black', ...sheetInInches(10, 4), count: 1 },
    ],
  },
  params,
  migrations,
  making,
  build,
  joints,
  shrinkToFit: (values, part, room) => (/^(?:plate|underlay)/.test(part) ? smallerPlates(values, room) : undefined),
};
