import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { playtestEngine } from '../cad/kits/war-of-the-roses/playtest/engine.ts';

expose(playtestEngine(), nodeEndpoint(parentPort!));
