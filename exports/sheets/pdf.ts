import type { Point } from '../../cad/base/geometry/types.ts';
import { Pdf, type Paint } from '../pdf/document.ts';
import { OPERATIONS, type Operation } from '../../cad/model/machines/profiles.ts';
import { shapesWithTicks, type Path } from './paths.ts';
import type { Run } from './run.ts';

function paintOf({ machine }: Run, operation: Operation): Paint {
  const colour = machine.colours[operation];
  return operation === 'engrave' ? { fill: colour } : { stroke: colour, width: machine.stroke };
}

/** One page of the sheet's own size, holding nothing but the laser's paths, in running order. */
export function writeSheetPdf(run: Run): Promise<Uint8Array> {
  const pdf = new Pdf(run.title);
  pdf.printTrueSize();
  pdf.addPage(run.size);
  const onPage = ({ points }: Path): Point[] => points.map((point) => [point[0], run.size.height - point[1]]);
  for (const operation of OPERATIONS) {
    for (const shape of shapesWithTicks(run, operation)) {
      if (shape[0]?.closed) pdf.shapes(shape.map(onPage), paintOf(run, operation));
      else pdf.lines(shape.map(onPage), paintOf(run, operation));
    }
  }
  return pdf.finish();
}
