import { BRICK_STOCK } from '../bricks/stock.ts';
import { likelyKind } from '../trays/contents.ts';
import { addBox, boxJoints } from './build.ts';
import { buildInsert } from './insert.ts';
import { readList } from './list.ts';
import { boxParams, insertParams, keepDividers, LIDS } from './params.ts';
import { colourFor, deck, standIn } from './stand-in.ts';

export type { Item as BoxItem } from '../trays/contents.ts';

/** For a kit that is itself a box. Any other kit is given the choice of one. */
export const box = {
  lids: LIDS,
  params: boxParams,
  insertParams,
  keepDividers,
  around: addBox,
  insert: buildInsert,
  joints: boxJoints,
  stock: BRICK_STOCK,
  likelyKind,
  readList,
  standIn,
  deck,
  colour: colourFor,
};
