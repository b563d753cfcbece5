import { expose } from 'comlink';
import { playtestEngine } from '../../../../cad/kits/war-of-the-roses/playtest/engine.ts';
import { holdLock } from '../../../worker/hold-lock.ts';

const worker = { ...playtestEngine(), holdLock };
export type PlaytestWorker = typeof worker;

expose(worker);
