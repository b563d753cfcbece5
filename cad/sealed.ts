// All that runs beside a kit file, in the window's sealed worker or a command's sealed process. Neither can load more.
import jscad from '@jscad/modeling';
import makerjs from 'makerjs';
import * as kitApi from './kit.ts';
import { runKitFile, type CompiledKit, type RunningKit } from './kit/kit-file.ts';
import { provideShaper } from './model/lettering/own-font.ts';
import { shapeLine } from './model/lettering/shaping.ts';

/** Runs it with all the rights of the thread that calls this, which must first have given them up. */
export function startKit(file: CompiledKit): RunningKit {
  provideShaper(shapeLine);
  return runKitFile(file, { 'siegeworks/kit': kitApi, makerjs, '@jscad/modeling': jscad });
}
