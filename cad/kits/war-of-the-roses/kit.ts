import { cached, defineKit, inches, type Get, type JointSample, type KitOutput, type Material } from 'siegeworks/kit';
import { battlefield } from './battlefield.ts';
import { measureBoard, type Board } from './board/board.ts';
import { boardFault, boardWarnings, smallerPlates } from './board/checks.ts';
import { boardParams } from './board/params.ts';
import { plates } from './board/plates.ts';
import { boardSteps } from './board/steps.ts';
import { underlay } from './board/underlay.ts';
import { drawAsBuilt, showingBuilt } from './cannon/drive/built.ts';
import { buildCannons, cannonParams } from './cannon/index.ts';
import { scoresDetail } from './detail.ts';
import { rose } from './figures/art/rose.ts';
import { dice, diceParams } from './figures/dice.ts';
import { figureParams, figures } from './figures/figures.ts';
import { lookAlike } from './figures/look-alike.ts';
import { ownPieceParams, ownPieces } from './figures/own-pieces.ts';
import { setUp, setUpStep } from './figures/set-up.ts';
import { wall, wallParams } from './figures/wall.ts';
import { houseParams, HOUSES } from './houses.ts';
import { making } from './making.ts';
import { migrations } from './migrations.ts';
import { presets } from './presets.ts';
import { houseRuleParams, rules } from './rules.ts';

/** With slots that take every sheet that stands in them. */
function boardForPieces(get: Get): Board {
  const hasOwnWall = get(ownPieceParams).some(({ name, role }) => name.trim() !== '' && role === 'wall');
  const walls: Material[] = get(wallParams.perPlayer) > 0 || hasOwnWall ? [get(wallParams.material)] : [];
  const armies = HOUSES.map((house) => get(houseParams[house].material));
  return measureBoard(get(boardParams), [...armies, ...walls], get.fits());
}

function build(get: Get): KitOutput {
  const board = boardForPieces(get);
  const fault = cached(boardFault)(board);
  if (fault) return fault;
  const own = cached(ownPieces)(board, get);
  const drawn = [cached(figures)(board, get), cached(wall)({ ...get(wallParams) }, board), own];
  const pieces = drawn.flatMap((kind) => kind.pieces);
  const parts = pieces.map(({ part }) => part);
  const field = battlefield(board, parts, own.kinds, get);
  return [
    cached(plates)(board, get),
    cached(underlay)(board),
    boardSteps(board),
    drawn.map(({ findings }) => findings),
    setUp(board, pieces, get),
    cached(dice)({ ...get(diceParams) }, board, get.fits(), scoresDetail(get)),
    setUpStep,
    boardWarnings(board),
    cached(lookAlike)(parts, get),
    drawAsBuilt(get, cannonParams, (built, earlier) => cached(buildCannons)(built, field, rose, earlier)),
  ];
}

function joints(get: Get): JointSample[] {
  const { material: sheet, pegSheets, pegWidth, jointWidth: width, jointDepth: depth, onBattens } = boardForPieces(get);
  const [pegSheet, ...sharedWith] = pegSheets;
  const label = 'pegs in the board’s slots';
  return [
    { joint: 'peg', label, fit: 'slip', pegSheet: pegSheet!, sharedWith, slotSheet: sheet, width: pegWidth },
    ...(onBattens ? [] : [{ joint: 'dovetail', label: 'the joint between plates', sheet, width, depth } as const]),
  ];
}

const sheets = (count: number, material: string, width: number, height: number) =>
  ({ material, width: inches(width), height: inches(height), count }) as const;

export const warOfTheRoses = defineKit({
  id: 'war-of-the-roses',
  name: 'War of the Roses',
  summary: 'A siege for two, with pegged soldiers, walls and spring cannons on a press-fit board.',
  credit:
    'Designed by Albert Fan, Ellen Chang and Joseph Chan, with Andrew Guenin, for MEAM 101 at the University of Pennsylvania, 2010.',
  params: {
    boardParams,
    houseParams,
    figureParams,
    wallParams,
    ownPieceParams,
    diceParams,
    houseRuleParams,
    cannonParams: showingBuilt(cannonParams),
  },
  main: [
    boardParams.plateSize,
    boardParams.squaresPerPlate,
    boardParams.columns,
    boardParams.rows,
    boardParams.material,
    HOUSES.map((house) => [houseParams[house].name, houseParams[house].material]),
    figureParams.soldier.artwork,
    wallParams.perPlayer,
    'cannon.action',
    'spring.type',
    'ball.diameter',
    'box.style',
  ],
  rules: (_, { get }) => rules(get),
  editableRules: true,
  presets,
  migrations,
  making,
  originalOrder: {
    year: 2010,
    price: 6.14,
    sheets: [
      sheets(1, 'mdf-quarter', 10, 10),
      sheets(2, 'mdf-quarter', 22, 12),
      sheets(1, 'mdf-eighth', 16, 12),
      sheets(1, 'acrylic-red', 10, 4),
      sheets(1, 'acrylic-black', 10, 4),
    ],
  },
  build: (_, { get }) => build(get),
  joints: (_, { get }) => joints(get),
  shrinkToFit: (part, room, get) => (/^(?:plate|underlay)/.test(part) ? smallerPlates(get, room) : undefined),
});
