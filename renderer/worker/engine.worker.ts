import resvgUrl from '@resvg/resvg-wasm/index_bg.wasm?url';
import { expose } from 'comlink';
import { leftoversOf, type Leftovers } from '../../cad/studies/keep-offcuts.ts';
import { sharedCutsSaving } from '../../cad/studies/shared-cuts.ts';
import { compareOptions } from '../../cad/studies/compare.ts';
import type { PriceChoices } from '../../cad/shop/price-list/price-list.ts';
import type { PricePreview } from '../../cad/studies/apply-price-list.ts';
import { evaluate } from '../../cad/project/evaluate.ts';
import { couponRecords, fitQuestions, fitTestChanges } from '../../cad/studies/apply-fit-test.ts';
import { testCardChanges, testCardOf } from '../../cad/studies/test-card.ts';
import type { Timeline } from '../../cad/shop/laser-time/timeline.ts';
import { workshopPlans } from '../../cad/studies/workshop/plan.ts';
import { listKits } from '../../cad/kits/index.ts';
import type { Evaluation } from '../../cad/project/evaluation.ts';
import type { Job } from '../../cad/model/design/job.ts';
import type { Artwork, FontFile, StoredTable, TableControl } from '../../cad/base/params/types.ts';
import type { ArtworkPreview, ImportOptions } from '../../cad/model/artwork/import.ts';
import type { Project } from '../../cad/project/project.ts';
import { readWorkshop } from '../../cad/studies/workshop/file.ts';
import { readStoredWorkshop } from '../../cad/studies/workshop/stored.ts';
import { describeChanges, sheetChanges } from '../../cad/project/record-export.ts';
import { withSheetsSaved } from '../../cad/project/save-sheets.ts';
import { writeProject } from '../../cad/project/write.ts';
import type { ExportFile, ExportOptions } from '../../exports/types.ts';
import { refuseTakenId } from '../../cad/kits/taken-ids.ts';
import { outdatedKeys, ownKits, servingOwnKits, setOwnKits, withAnswers } from '../own-kit/stand-in.ts';
import { nextToDraw } from '../store/last-good.ts';
import { buildQuestions } from './build.ts';
import { deltaOf, type Delta } from './delta.ts';
import { holdLock } from './hold-lock.ts';
import { loadingFonts } from './loading-fonts.ts';
import { passTimeline, sheetPicture, type SheetPicture } from './sheet-picture.ts';
import { slicesOf } from './slices.ts';
import type { DecodedText } from '../../cad/base/text/decode.ts';
import type { OrderChoices, OrderTable } from '../../cad/project/order-table.ts';

/** What a dialog shows of a job that it is about to export. */
export type JobSummary = Pick<Evaluation, 'layout' | 'cutShapes' | 'materials' | 'time' | 'findings' | 'canExport'>;

export interface Made {
  readonly files: ExportFile[];
  /** For the project to keep, once the files are written. */
  readonly record?: Pick<Project, 'layouts' | 'build'>;
  /** Which sheets differ from those of the last export. */
  readonly news?: string;
}

/** Down to each part's outline and marks: evaluation, design, parts, part. */
const SHARING_DEPTH = 4;

/** A few milliseconds' work for the window. An ordinary edit fits in one. */
const SLICE_OBJECTS = 25_000;

let slices: readonly Delta[] = [];
let sent: Evaluation | undefined;
let drawn: Evaluation | undefined;

const engine = {
  /** Answers with what has changed since its last answer, of which `slice` gives any further slices. */
  evaluate(project: Project): { first: Delta; further: number } {
    const evaluation = evaluate(project);
    slices = slicesOf(deltaOf(sent, evaluation, SHARING_DEPTH), SLICE_OBJECTS);
    sent = evaluation;
    drawn = nextToDraw(drawn, evaluation);
    return { first: slices[0], further: slices.length - 1 };
  },

  slice: (index: number): { delta: Delta } => ({ delta: slices[index] }),

  /** The project is evaluated only by a worker that has just replaced a crashed one. */
  sheetPicture(project: Project, index: number): SheetPicture | undefined {
    drawn ??= evaluate(project);
    return sheetPicture(drawn, index);
  },

  passTimeline(project: Project, index: number, key: string): Timeline | undefined {
    drawn ??= evaluate(project);
    return passTimeline(drawn, index, key);
  },

  async testCardFiles(project: Project, material: string): Promise<ExportFile[]> {
    const { testCardFiles } = await import('../../exports/test-card.ts');
    return testCardFiles(testCardOf(project, material));
  },

  summarise(project: Project, job: Job): JobSummary {
    const { layout, cutShapes, materials, time, findings, canExport } = evaluate(project, job);
    return { layout, cutShapes, materials, time, findings, canExport };
  },

  leftovers: (project: Project, job: Job): Leftovers => leftoversOf(evaluate(project, job)),

  async exportFiles(
    project: Project,
    job: Job,
    formats: ExportOptions['formats'],
    onProgress: ExportOptions['onProgress'],
  ): Promise<Made> {
    const { exportJob } = await import('../../exports/folder.ts');
    // The window's own search for a sheet to save may not have ended yet.
    const evaluation = evaluate(job.kind === 'kit' ? withSheetsSaved(project) : project, job);
    const { files, project: after } = await exportJob(evaluation, { formats, onProgress });
    const changes = job.kind === 'kit' && sheetChanges(project, after);
    const record = { layouts: after.layouts, build: after.build };
    return { files, record, ...(changes && { news: describeChanges(changes) }) };
  },

  async previewArtwork(bytes: Uint8Array, fileName: string, options: ImportOptions): Promise<ArtworkPreview> {
    const { previewArtwork } = await import('../../cad/model/artwork/import.ts');
    return previewArtwork(bytes, fileName, () => fetch(resvgUrl), options);
  },

  async importFont(bytes: Uint8Array, fileName: string): Promise<FontFile> {
    return (await import('../../cad/model/lettering/font-file.ts')).importFont(bytes, fileName);
  },

  async readProject(bytes: Uint8Array): Promise<Project> {
    const { readProject } = await import('../../cad/kits/read-project.ts');
    return withAnswers((kits) => readProject(bytes, kits));
  },

  /** The id of a project's kit, if it is neither built in nor open. */
  async missingKit(bytes: Uint8Array): Promise<string | undefined> {
    const id = (await import('../../cad/project/read.ts')).kitNamedIn(bytes);
    return [...listKits(), ...ownKits()].some((kit) => kit.id === id) ? undefined : id;
  },

  async decodeFile(bytes: Uint8Array, encoding?: string): Promise<DecodedText> {
    return (await import('../../cad/base/tables/table-file.ts')).decodeTableFile(bytes, encoding);
  },

  async importTable(text: string, fileName: string, control: TableControl): Promise<StoredTable> {
    return (await import('../../cad/base/tables/import-table.ts')).importTable(text, fileName, control);
  },

  async importTablePicture(bytes: Uint8Array, fileName: string): Promise<Artwork> {
    const { importTablePicture } = await import('../../cad/model/artwork/import.ts');
    return importTablePicture(bytes, fileName, () => fetch(resvgUrl));
  },

  async readOrders(table: Uint8Array | string, project: Project, choices: OrderChoices): Promise<OrderTable> {
    return (await import('../../cad/project/order-table.ts')).readOrders(table, project, choices);
  },

  async writeOrders(project: Project): Promise<string> {
    return (await import('../../cad/project/order-table.ts')).writeOrders(project);
  },

  async previewPriceList(project: Project, table: Uint8Array | string, choices: PriceChoices): Promise<PricePreview> {
    const { previewPriceList } = await import('../../cad/studies/apply-price-list.ts');
    return previewPriceList(project, table, choices);
  },

  holdLock,
  listKits,
  writeProject,
  compareOptions,
  sharedCutsSaving,
  fitQuestions,
  fitTestChanges,
  testCardOf,
  testCardChanges,
  setOwnKits,
  refuseTakenId,
  outdatedKeys,
  couponRecords,
  readWorkshop,
  readStoredWorkshop,
  ...workshopPlans,
  ...buildQuestions,
};

export type Engine = typeof engine;

expose(loadingFonts(servingOwnKits(engine)));
