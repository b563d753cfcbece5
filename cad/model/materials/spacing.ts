import { paramGroup } from '../../base/params/define.ts';
import type { Rule } from '../../base/params/types.ts';
import { machineParams } from '../machines/machine.ts';

const group = paramGroup('Layout');

/** Other laser software reorders the cuts, and might cut a piece that has already come loose. */
const whereOrderIsKept: Rule<boolean> = {
  follows: 'whether the laser takes G-code',
  value: (values) => values.get(machineParams.takesGcode),
};

export const layoutParams = {
  margin: group.length('layout.margin', {
    label: 'Margin',
    help: 'Left clear round the edge of every sheet. One that is marked on both faces keeps 8 mm at least, for its pins.',
    default: 3,
    min: 0,
    max: 50,
  }),
  gap: group.length('layout.gap', {
    label: 'Gap between parts',
    help: 'Measured between the paths of the beam. Narrow strips between cuts can scorch.',
    default: 2,
    min: 0.2,
    max: 30,
  }),
  sharedCuts: group.toggle('layout.sharedCuts', {
    label: 'Shared cuts',
    help: 'Lays straight-sided parts edge to edge and cuts each edge between them once. The Cost view shows what it saves.',
    default: whereOrderIsKept,
    advanced: true,
  }),
  fillHoles: group.toggle('layout.fillHoles', {
    label: 'Small parts in large holes',
    help: 'Cuts small parts from what would drop out of larger ones. The laser must then cut in the file’s order.',
    default: whereOrderIsKept,
    advanced: true,
  }),
  refine: group.toggle('layout.refine', {
    label: 'Refine the layout',
    help: 'Shares more kinds of edge, looks for a sheet to save, and puts first what can be glued first. It is off in projects from before version 2, which keep their sheets.',
    default: true,
    advanced: true,
  }),
  steadyFingers: group.toggle('layout.steadyFingers', {
    label: 'Steady fingers',
    help: 'Spaces fingers and pegs by a sheet’s nominal thickness, so that measuring it again moves none. It is off in projects from before version 2, which keep their parts.',
    default: true,
    advanced: true,
  }),
  mirror: group.toggle('layout.mirror', {
    label: 'Let Optimise flip unmarked parts',
    help: 'A part with no marks may be cut as its mirror image, and turned over afterwards. Leave it off if your sheet has one good face.',
    default: false,
    advanced: true,
  }),
};
