import { expose } from 'comlink';
import { findFewerSheets } from '../../cad/shop/stock/fewer-sheets.ts';
import { holdLock } from '../worker/hold-lock.ts';

const searcher = { holdLock, findFewerSheets };
export type SheetSearcher = typeof searcher;

expose(searcher);
