import { formatNumber, formatSize } from '../cad/base/units/format.ts';
import type { TestCard } from '../cad/shop/test-card/card.ts';
import { writeFrameGcode, writeGcode } from './sheets/gcode-program.ts';
import { writeLightBurnProject } from './sheets/lbrn2.ts';
import { pathOf } from './sheets/paths.ts';
import { fileNameOf } from './text.ts';
import type { ExportFile } from './types.ts';

/** The card in the formats that carry settings: a LightBurn project, and G-code for a machine that takes it. */
export function testCardFiles({ material, machine, size, stages }: TestCard): ExportFile[] {
  const stem = fileNameOf(`test-card-${material.id}`);
  const notes = [
    `Siegeworks: test card for ${material.name}`,
    `Scrap: ${formatSize(size)}, ${formatNumber(material.thickness)} mm thick.`,
    `${machine.source === 'diode' ? 'Wear goggles, run' : 'Run'} the extraction, and keep an extinguisher within reach.`,
    'These settings are untested. Stay with the machine, and stop it if a square flames or chars: each burns more than the last.',
  ];
  const lightBurn = writeLightBurnProject({
    machine,
    layers: stages.map((stage, index) => ({ ...stage, index })),
    groups: [
      stages.flatMap(({ shapes }, layer) =>
        shapes
          .flat()
          .flatMap((line) => pathOf(line))
          .map((path) => ({ ...path, layer })),
      ),
    ],
    frame: size,
    notes,
  });
  const job = { machine, sheet: size, stages, notes };
  return [
    ...(machine.takesGcode
      ? [
          { path: `${stem}.gcode`, bytes: writeGcode(job) },
          { path: `${stem}-frame.gcode`, bytes: writeFrameGcode({ ...job, notes: notes.slice(0, 1) }) },
        ]
      : []),
    { path: `${stem}.lbrn2`, bytes: lightBurn },
  ];
}
