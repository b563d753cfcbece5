import type { Attachment } from '../../cad/model/design/design.ts';
import type { Evaluation } from '../../cad/project/evaluation.ts';
import { paperFor, projectFont } from '../pdf/paper.ts';
import { bodyOf, type Body } from '../picture/body.ts';
import type { Load } from '../sheets/run.ts';
import type { Format } from '../types.ts';
import { drawCover, GUIDE_NAMES } from './cover.ts';
import { drawPacking } from './packing.ts';
import { Pages } from './pages.ts';
import {
  drawHours,
  drawLaserAdvice,
  drawOtherWork,
  drawShoppingList,
  drawSupplies,
  drawWarnings,
} from './preparation.ts';
import { drawReference, drawRules } from './reference.ts';
import { drawSheetCards } from './sheet-card.ts';
import { drawSteps } from './steps.ts';
import { countPieces } from '../../cad/model/design/design.ts';

/** What else is in the folder, for the guide to refer to. */
export interface Companions {
  readonly loads: readonly Load[];
  readonly sheetFormats: readonly Format[];
  readonly attachments: readonly Attachment[];
}

/** The document that the user carries to the lab. */
export async function writeGuide(
  evaluation: Evaluation,
  { loads: all, sheetFormats, attachments }: Companions,
): Promise<Uint8Array> {
  const loads = all.filter(({ sheet }) => !sheet.cut || evaluation.job.kind === 'sheet');
  const { kit, job, design, materials, project } = evaluation;
  const bodies = new Map<string, Body>();
  // Of a job of orders, only the first is drawn.
  const drawn = countPieces(design);
  for (const part of design.parts) if (drawn.has(part.name)) bodies.set(part.name, await bodyOf(part, materials));

  const title = `${kit.name}: ${GUIDE_NAMES[job.kind].toLowerCase()}`;
  const pages = new Pages(title, paperFor(project.units), projectFont(project));
  const drawContents = drawCover(pages, evaluation, bodies);
  pages.turn();
  drawShoppingList(pages, evaluation);
  drawSupplies(pages, evaluation, loads);
  drawHours(pages, evaluation);
  drawOtherWork(pages, evaluation, attachments);
  drawWarnings(pages, evaluation);
  if (loads.length > 0) drawLaserAdvice(pages, evaluation);
  drawSheetCards(pages, evaluation, loads, sheetFormats);
  if (job.kind === 'kit' || job.kind === 'fit-test') {
    drawSteps(pages, design, bodies, job.kind === 'kit' ? 'Assembly' : 'The test', project.units, project.build?.steps);
    drawPacking(pages, design, bodies);
    drawReference(pages, evaluation);
  }
  if (job.kind === 'kit') drawRules(pages, kit);
  drawContents();
  return pages.finish(title);
}
