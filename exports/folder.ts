import { InputError } from '../cad/base/input-error.ts';
import type { Attachment } from '../cad/model/design/design.ts';
import { refuseUnmakeable, type Evaluation } from '../cad/project/evaluation.ts';
import { isMade, type Part } from '../cad/model/design/part.ts';
import { afterExport, asRecorded } from '../cad/project/record-export.ts';
import type { Project } from '../cad/project/project.ts';
import { writeProject } from '../cad/project/write.ts';
import { thicknessOf } from '../cad/model/solids/solid.ts';
import { writeBom } from './bom.ts';
import { writeCsv } from './csv.ts';
import { framePath, manifestOf, partDxfPath, sheetPath, stlPath } from './manifest.ts';
import { projectFont } from './pdf/paper.ts';
import { writeLbrn2 } from './sheets/lbrn2.ts';
import { loadsOf, type Run } from './sheets/run.ts';
import { writeSvg } from './sheets/svg.ts';
import { fileNameOf, utf8 } from './text.ts';
import {
  defaultFormats,
  FORMATS,
  type ExportFile,
  type ExportOptions,
  type Format,
  type PlannedFile,
} from './types.ts';
import { planOrderFiles } from './orders/files.ts';
import { copyToShare } from './orders/private.ts';

// A library is loaded only when its format is asked for, which keeps a plain SVG export quick.
const SHEET_WRITERS: Record<Exclude<Format, 'stl'>, (run: Run) => Uint8Array | Promise<Uint8Array>> = {
  svg: writeSvg,
  dxf: async (run) => (await import('./sheets/dxf.ts')).writeDxf(run),
  pdf: async (run) => (await import('./sheets/pdf.ts')).writeSheetPdf(run),
  lbrn2: writeLbrn2,
  gcode: async (run) => (await import('./sheets/gcode.ts')).writeSheetGcode(run),
};

function checkedFormats(asked: readonly Format[]): Format[] {
  const unknown = asked.find((format) => !FORMATS.includes(format));
  if (unknown !== undefined) throw new InputError(`"${unknown}" is not a format. Choose from ${FORMATS.join(', ')}.`);
  return FORMATS.filter((format) => asked.includes(format));
}

function partsToMake({ design, quantities }: Evaluation): Part[] {
  return design.parts.filter((part) => (quantities.get(part.name) ?? 0) > 0 && isMade(part));
}

function planAttachment(attachment: Attachment, evaluation: Evaluation): PlannedFile {
  const write: PlannedFile['write'] = async () => {
    if (attachment.kind === 'text') return utf8(attachment.text);
    if (attachment.kind === 'csv') return writeCsv(attachment.rows);
    if (attachment.kind === 'paper')
      return (await import('./print-and-play.ts')).writePrintAndPlay(attachment, evaluation);
    if (attachment.kind === 'leaflet') return (await import('./leaflet.ts')).writeLeaflet(attachment, evaluation);
    return (await import('./cards.ts')).writeCards(
      attachment,
      evaluation.project.units,
      projectFont(evaluation.project),
    );
  };
  return { path: fileNameOf(attachment.fileName), write };
}

function planFiles(evaluation: Evaluation, formats: readonly Format[], project: Project): PlannedFile[] {
  const { design, job, cost, materials } = evaluation;
  const sheetFormats = formats.filter((format) => format !== 'stl');
  const loads = sheetFormats.length > 0 ? loadsOf(evaluation) : [];
  const made = job.kind === 'sheet' ? [] : partsToMake(evaluation);
  const solids = formats.includes('stl') ? made : [];
  const profiles = formats.includes('dxf') ? made.filter((part) => part.kind === 'flat') : [];
  const withPdf = formats.includes('pdf');
  const attachments =
    job.kind === 'recut' ? [] : design.attachments.filter(({ kind }) => withPdf || kind === 'text' || kind === 'csv');
  const guide: PlannedFile = {
    path: 'guide.pdf',
    write: async () => (await import('./guide/guide.ts')).writeGuide(evaluation, { loads, sheetFormats, attachments }),
  };
  const files: PlannedFile[] = [
    { path: 'project.siege.json', write: () => writeProject(copyToShare(project)) },
    { path: 'bom.csv', write: () => writeBom(cost) },
    ...loads
      .flatMap(({ runs }) => runs)
      .flatMap((run) =>
        sheetFormats.map((format) => ({ path: sheetPath(run, format), write: () => SHEET_WRITERS[format](run) })),
      ),
    ...(formats.includes('gcode') ? loads : []).map((load) => ({
      path: framePath(load),
      write: async () => (await import('./sheets/gcode.ts')).writeSheetFrame(load),
    })),
    ...profiles.map((part) => ({
      path: partDxfPath(part),
      write: async () => (await import('./sheets/dxf.ts')).writePartDxf(part, evaluation.machine),
    })),
    ...solids.map((part) => ({
      path: stlPath(part),
      write: async () => (await import('./stl.ts')).writeStl(part, thicknessOf(part, materials)),
    })),
    ...attachments.map((attachment) => planAttachment(attachment, evaluation)),
    ...planOrderFiles(evaluation, withPdf),
    ...(withPdf ? [guide] : []),
  ];
  const manifest = manifestOf(evaluation, {
    loads,
    sheetFormats,
    solids,
    profiles,
    paths: files.map(({ path }) => path),
  });
  return [...files, { path: 'manifest.json', write: () => utf8(`${JSON.stringify(manifest, undefined, 2)}\n`) }];
}

export interface Exported {
  readonly files: ExportFile[];
  /** With the record of these sheets, which the caller should keep. */
  readonly project: Project;
}

/**
 * The files of the export folder, the manifest last. The same evaluation gives the same bytes.
 * Throws an `InputError` if the design cannot be made.
 */
export async function exportJob(evaluation: Evaluation, options: ExportOptions = {}): Promise<Exported> {
  refuseUnmakeable(evaluation);
  const formats = checkedFormats(options.formats ?? defaultFormats(evaluation.machine));
  const project = afterExport(evaluation);
  const planned = planFiles(asRecorded(evaluation), formats, project);
  const files = new Map<string, ExportFile>();
  for (const file of planned) {
    const { path } = file;
    if (files.has(path)) throw new Error(`Two files of the export are both named ${path}.`);
    await options.onProgress?.(files.size, planned.length, path);
    files.set(path, { path, bytes: await file.write() });
  }
  return { files: [...files.values()], project };
}

export async function exportFiles(evaluation: Evaluation, options: ExportOptions = {}): Promise<ExportFile[]> {
  return (await exportJob(evaluation, options)).files;
}
