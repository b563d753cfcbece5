import { stagesOf } from '../../cad/shop/toolpaths/strokes.ts';
import { writeFrameGcode, writeGcode } from './gcode-program.ts';
import { describeSetUp, FRONT, settingsAdvice, type Load, type Run } from './run.ts';

export function writeSheetGcode(run: Run): Uint8Array {
  const { machine, material, size } = run;
  const notes = [
    `Siegeworks: ${run.title}`,
    describeSetUp(run),
    run.instructions,
    settingsAdvice(material),
    'Stay with the machine while it runs.',
  ];
  // Whatever the machine's own software would do, this file does the sweeping and must stay on the bed.
  const job = { machine: { ...machine, takesGcode: true }, sheet: size, stages: stagesOf(run, material), notes };
  return writeGcode({ ...job, needsNewHeight: run.height !== undefined });
}

/** One frame serves all the sheet's passes. */
export function writeSheetFrame({ runs, material }: Load): Uint8Array {
  const front = runs.find(({ key }) => key === FRONT)!;
  const stages = runs.flatMap((run) => stagesOf(run, material));
  const notes = [`Siegeworks: ${front.title}`, describeSetUp(front), 'Nothing may stand on the sheet.'];
  return writeFrameGcode({ machine: front.machine, sheet: front.size, stages, notes });
}
