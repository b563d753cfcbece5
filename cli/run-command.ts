import { CommanderError } from 'commander';
import { isInputError, messageOf } from '../cad/base/input-error.ts';
import { EXIT, tell } from './output.ts';
import { run } from './program.ts';

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    // Commander has already printed its message, or the help that was asked for.
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.badInput;
  } else if (isInputError(error)) {
    tell(`error: ${error.message}`);
    process.exitCode = EXIT.badInput;
  } else {
    tell(
      `error: Siegeworks itself failed: ${messageOf(error)}\nSet SIEGEWORKS_DEBUG=1 for details to put in a report.`,
    );
    if (process.env.SIEGEWORKS_DEBUG) console.error(error);
    process.exitCode = EXIT.ourFault;
  }
}

/** Whatever goes wrong ends as a message and `process.exitCode`. */
export function runCommand(args: readonly string[]): Promise<void> {
  return run(args).catch(fail);
}
