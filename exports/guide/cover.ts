import { finishedPieces } from '../../cad/model/design/part.ts';
import { piecesToMake, type Evaluation } from '../../cad/project/evaluation.ts';
import { type Job } from '../../cad/model/design/job.ts';
import { formatDuration } from '../../cad/base/units/format.ts';
import type { Body } from '../picture/body.ts';
import { bestDirection, illustrate, place } from './illustration.ts';
import type { Pages } from './pages.ts';
import { COLOURS, lineHeight, STYLES } from './styles.ts';
import { formatTotal } from '../../cad/shop/cost/totals.ts';

export const GUIDE_NAMES: Record<Job['kind'], string> = {
  kit: 'Cutting and assembly guide',
  'fit-test': 'Fit test',
  recut: 'Replacement parts',
  sheet: 'One sheet',
};

const SUMMARIES: Partial<Record<Job['kind'], string>> = {
  'fit-test': 'A small test of this kit’s own joints, to cut from the very sheets that you will use for the kit.',
  recut: 'Only these parts are cut again.',
  sheet: 'One sheet of the kit, with every piece where it was.',
};

const CONTENTS_ROWS = 4;
const ROW = 6.4;

/** Leaves room for the contents, and returns a function that writes them once they are known. */
export function drawCover(pages: Pages, evaluation: Evaluation, bodies: ReadonlyMap<string, Body>): () => void {
  const { kit, job, design, quantities, layout, time, cost } = evaluation;
  pages.pdf.box({ x: pages.left, y: pages.y, width: pages.width, height: 1.6 }, { fill: COLOURS.accent });
  pages.y += 6;
  pages.lines(['Siegeworks'], [pages.right, pages.y], { ...STYLES.subheading, colour: COLOURS.muted, align: 'right' });
  pages.paragraph(GUIDE_NAMES[job.kind], { ...STYLES.subheading, colour: COLOURS.accent });
  pages.y += 5;
  pages.paragraph(kit.name, { ...STYLES.title, size: 13 });
  pages.paragraph(SUMMARIES[job.kind] ?? kit.summary, STYLES.lead);

  const footHeight = 24 + CONTENTS_ROWS * ROW + pages.heightOf(kit.credit, STYLES.small) + 8;
  const box = { x: pages.left, y: pages.y + 2, width: pages.width, height: pages.room - footHeight - 8 };
  const finished = finishedPieces(design.instances);
  const pieces = design.parts.flatMap(({ name }) =>
    finished
      .filter(({ part }) => part === name)
      .slice(0, quantities.get(name))
      .map(({ pose }) => ({ body: bodies.get(name)!, pose })),
  );
  if (pieces.length > 0) place(pages, illustrate(pieces, box, bestDirection(pieces, [0, 35])), box);
  pages.y = box.y + box.height + 6;

  pages.rule();
  pages.y += 4;
  const laserFacts = [
    ['Sheets', String(layout.sheets.length)],
    ['Laser time, estimated', formatDuration(time.total)],
  ] as const;
  pages.facts(
    [
      ['Pieces to make', String(piecesToMake(evaluation))],
      ...(layout.sheets.length > 0 ? laserFacts : []),
      ['Cost', formatTotal(cost)],
    ],
    STYLES.heading,
  );
  pages.y += 1;
  pages.rule();
  const contentsTop = pages.y + 4;
  pages.y = contentsTop + CONTENTS_ROWS * ROW + 4;
  pages.paragraph(kit.credit, STYLES.small);
  return () => drawContents(pages, contentsTop);
}

function drawContents(pages: Pages, top: number): void {
  pages.pdf.kit.switchToPage(0);
  const columns = Math.max(2, Math.ceil(pages.sections.length / CONTENTS_ROWS));
  const rows = Math.ceil(pages.sections.length / columns);
  pages.sections.forEach(({ title, page }, at) => {
    const x = pages.left + (Math.floor(at / rows) * pages.width) / columns;
    const y = top + (at % rows) * ROW + (ROW - lineHeight(STYLES.body)) / 2;
    pages.lines([String(page)], [x, y], { ...STYLES.strong, colour: COLOURS.accent });
    pages.lines([title], [x + 8, y], STYLES.body);
  });
}
