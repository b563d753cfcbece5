import { BRICK_STOCK } from '../bricks/stock.ts';
import { addBox, boxJoints } from './build.ts';
import { readList } from './list.ts';
import { boxParams, LIDS } from './params.ts';
import { deck, standIn } from './stand-in.ts';

/** For a kit that is itself a box. Any other kit is given the choice of one. */
export const box = {
  lids: LIDS,
  params: boxParams,
  around: addBox,
  joints: boxJoints,
  stock: BRICK_STOCK,
  readList,
  standIn,
  deck,
};
