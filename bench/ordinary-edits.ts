import { projectValues, paramsOf } from '../cad/project/params.ts';
import { findParam } from '../cad/base/params/read.ts';
import { withChanges, type Project } from '../cad/project/project.ts';

/** A key, and what is added to its present value. As values only move one way, none is ever repeated. */
export type Edit = readonly [key: string, step: number | string];

/** Ten that people make in any kit: they measure their sheets, tune the fit, and enter their prices and speeds. */
function inTheWorkshop(main: string, second: string): Edit[] {
  return [
    [`materials.${main}.thickness`, -0.004],
    [`materials.${main}.kerf`, 0.002],
    ['fit.press', 0.002],
    [`materials.${main}.pricePerSquareFoot`, 0.05],
    [`materials.${second}.thickness`, -0.003],
    ['fit.slip', 0.002],
    [`materials.${main}.cutSpeed`, 0.1],
    [`materials.${second}.kerf`, 0.001],
    ['layout.gap', 0.02],
    ['cost.laserRate', 1],
  ];
}

/** Ten of each kit's own, from the values that its form shows first. */
const KIT_EDITS: Readonly<Record<string, { readonly sheets: [string, string]; readonly own: readonly Edit[] }>> = {
  'war-of-the-roses': {
    sheets: ['mdf-quarter', 'mdf-eighth'],
    own: [
      ['board.plateSize', -0.5],
      ['houses.york.name', 'e'],
      ['pieces.soldier.height', 0.2],
      ['walls.perPlayer', 1],
      ['dice.size', 0.1],
      ['houses.lancaster.motto', 'a'],
      ['pieces.princess.height', 0.2],
      ['spring.coils', 0.05],
      ['cannon.efficiency', -0.005],
      ['materials.acrylic-red.thickness', -0.01],
    ],
  },
  'shot-in-the-dark': {
    sheets: ['mdf-eighth', 'mdf-eighth'],
    own: [
      ['screen.eyeHeight', 1],
      ['workers.height', 0.2],
      ['screen.height', 0.5],
      ['generals.height', 0.2],
      ['screen.tableDistance', 2],
      ['screen.width', 0.5],
      ['workers.perPlayer', 1],
      ['screen.towerDistance', 1],
      ['layout.margin', 0.02],
      ['time.booking', 1],
    ],
  },
  'divers-alarums': {
    sheets: ['mdf-eighth', 'mdf-quarter'],
    own: [
      ['tiles.size', -0.2],
      ['torch.diameter', 0.1],
      ['weather.sunny', 1],
      ['pawns.height', 0.1],
      ['lighthouse.height', -1],
      ['cards.pearl.count', 1],
      ['torch.length', 0.5],
      ['tiles.hiddenRocks', 1],
      ['torch.spread', 1],
      ['weather.lampTurn', 0.005],
    ],
  },
  bricks: {
    sheets: ['mdf-eighth', 'mdf-eighth'],
    // Its form is short, so some come twice.
    own: [
      ['brick.count', -1],
      ['fit.paint', 0.002],
      ['layout.margin', 0.02],
      ['machine.bedWidth', 1],
      ['time.booking', 1],
      ['brick.count', -1],
      ['materials.mdf-eighth.density', 1],
      ['machine.bedHeight', 1],
      ['machine.power', 1],
      ['materials.mdf-eighth.engraveSpeed', -1],
    ],
  },
  'own-game': {
    sheets: ['ply-eighth', 'ply-eighth'],
    own: [
      ['game.title', 'a'],
      ['layout.margin', 0.02],
      ['rules.text', 'a'],
      ['time.booking', 1],
      ['box.clearance', 0.05],
      ['machine.bedWidth', 1],
      ['fit.relief', 0.01],
      ['machine.power', 1],
      ['fit.paint', 0.005],
      ['materials.ply-eighth.engraveSpeed', -1],
    ],
  },
  'game-box': {
    sheets: ['mdf-eighth', 'mdf-eighth'],
    own: [
      ['contents.cards', 1],
      ['box.title', 'a'],
      ['contents.cardLength', 0.5],
      ['layout.margin', 0.02],
      ['contents.cardWidth', 0.5],
      ['time.booking', 1],
      ['contents.cardThickness', 0.002],
      ['machine.bedWidth', 1],
      ['box.clearance', 0.05],
      ['machine.power', 1],
    ],
  },
};

/** Twenty edits, with the workshop's and the kit's own in turn. */
export function ordinaryEdits(kit: string): Edit[] {
  const { sheets, own } = KIT_EDITS[kit]!;
  return inTheWorkshop(...sheets).flatMap((edit, index) => [edit, own[index]!]);
}

export function afterEdit(project: Project, [key, step]: Edit): Project {
  const now = projectValues(project).get(findParam(paramsOf(project), key));
  return withChanges(project, { [key]: typeof step === 'number' ? Number(now) + step : `${now as string}${step}` });
}
