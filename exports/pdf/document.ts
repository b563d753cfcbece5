import { sum } from 'd3-array';
import { zlibSync } from 'fflate';
import PdfKit from 'pdfkit';
import type { Point, Size } from '../../cad/base/geometry/types.ts';
import { rgbOf } from '../../cad/base/colour.ts';
import { MM_PER_INCH } from '../../cad/base/units/units.ts';
import { decimal, rounded } from '../rounding.ts';

const POINTS_PER_MM = 72 / MM_PER_INCH;

export interface Paint {
  readonly fill?: string;
  readonly stroke?: string;
  /** Of the stroke, in mm. */
  readonly width?: number;
  readonly dash?: readonly number[];
}

export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

type Paths = readonly (readonly Point[])[];

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(sum(chunks, (chunk) => chunk.length));
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}

/** pdfkit deflates with zlib in Node and with fflate in a browser, and their bytes differ. This always uses fflate. */
class PortableDocument extends PdfKit {
  override ref(data: { Filter?: unknown } = {}): PDFKit.PDFKitReference {
    const reference = super.ref(data);
    const [write, end] = [reference.write.bind(reference), reference.end.bind(reference)];
    const encoder = new TextEncoder();
    const chunks: Uint8Array[] = [];
    reference.write = (chunk: string | Uint8Array): void => {
      chunks.push(typeof chunk === 'string' ? encoder.encode(`${chunk}\n`) : chunk);
    };
    reference.end = (last?: string | Uint8Array): void => {
      if (last) reference.write(last);
      if (chunks.length > 0) {
        data.Filter = data.Filter ? ['FlateDecode', data.Filter] : 'FlateDecode';
        write(zlibSync(joined(chunks.splice(0)), { level: 1 }));
      }
      end(undefined);
    };
    return reference;
  }
}

function channels(colour: string): string {
  return rgbOf(colour)
    .map((value) => rounded(value / 255))
    .join(' ');
}

function trace(points: readonly Point[]): string {
  return points.map((point, at) => `${decimal(point[0])} ${decimal(point[1])} ${at === 0 ? 'm' : 'l'}`).join(' ');
}

/** A PDF that is drawn in mm from each page's top left, and has the same bytes whenever and wherever it is made. */
export class Pdf {
  readonly kit: PDFKit.PDFDocument;

  constructor(title: string) {
    this.kit = new PortableDocument({
      autoFirstPage: false,
      bufferPages: true,
      compress: false,

      font: '',
      lang: 'en-GB',
      info: { Title: title, Creator: 'Siegeworks', CreationDate: new Date(0) },
    });
    // The fixed date has made the file's id, and is not shown as if it were true.
    Object.defineProperty(this.kit.info, 'CreationDate', { enumerable: false });
  }

  /** Asks viewers to print at true size, where they would otherwise shrink a page to fit. */
  printTrueSize(): void {
    const { _root: catalogue } = this.kit as unknown as { _root: { data: object } };
    Object.assign(catalogue.data, { Version: '1.6', ViewerPreferences: this.kit.ref({ PrintScaling: 'None' }) });
  }

  addPage({ width, height }: Size): void {
    this.kit.addPage({ size: [width * POINTS_PER_MM, height * POINTS_PER_MM], margin: 0 });
    this.kit.addContent(`${POINTS_PER_MM.toFixed(9)} 0 0 ${POINTS_PER_MM.toFixed(9)} 0 0 cm 1 J 1 j`);
  }

  /** Paints a path given in PDF's own operators. Fills are even-odd. */
  paint(path: string, { fill, stroke, width = 0.2, dash }: Paint): void {
    if (path === '') return;
    const filling = fill ? `${channels(fill)} rg ` : '';
    const stroking = stroke ? `${channels(stroke)} RG ${rounded(width)} w ` : '';
    const dashing = dash ? `[${dash.map(rounded).join(' ')}] 0 d ` : '';
    const operator = fill ? (stroke ? 'B*' : 'f*') : 'S';
    this.kit.addContent(`q ${filling}${stroking}${dashing}\n${path}\n${operator} Q`);
  }

  shapes(rings: Paths, paint: Paint): void {
    this.paint(rings.map((ring) => `${trace(ring)} h`).join('\n'), paint);
  }

  lines(lines: Paths, paint: Paint): void {
    this.paint(lines.map(trace).join('\n'), paint);
  }

  box({ x, y, width, height }: Box, paint: Paint, radius = 0): void {
    const [right, bottom, handle] = [x + width, y + height, 0.448 * radius];
    const to = (operator: string, ...values: number[]): string => `${values.map(rounded).join(' ')} ${operator}`;
    const path = [
      to('m', x + radius, y),
      to('l', right - radius, y),
      to('c', right - handle, y, right, y + handle, right, y + radius),
      to('l', right, bottom - radius),
      to('c', right, bottom - handle, right - handle, bottom, right - radius, bottom),
      to('l', x + radius, bottom),
      to('c', x + handle, bottom, x, bottom - handle, x, bottom - radius),
      to('l', x, y + radius),
      to('c', x, y + handle, x + handle, y, x + radius, y),
    ];
    this.paint(`${path.join(' ')} h`, paint);
  }

  /** Draws in other units: `scale` mm each, from `origin`. */
  within(origin: Point, scale: number, draw: () => void): void {
    const factor = scale.toFixed(9);
    this.kit.addContent(`q ${factor} 0 0 ${factor} ${rounded(origin[0])} ${rounded(origin[1])} cm`);
    draw();
    this.kit.addContent('Q');
  }

  finish(): Promise<Uint8Array> {
    return new Promise((resolve, reject) => {
      const chunks: Uint8Array[] = [];
      this.kit.on('data', (chunk: Uint8Array) => chunks.push(chunk));
      this.kit.on('end', () => resolve(joined(chunks)));
      this.kit.on('error', reject);
      this.kit.end();
    });
  }
}
