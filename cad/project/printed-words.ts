import type { KitInfo } from '../model/design/kit.ts';
import type { Evaluation } from './evaluation.ts';

/** All of an evaluation that may hold the user's words, and that goes into a PDF. */
export function printedWords(
  kit: KitInfo,
  {
    design,
    orders,
    quotes,
    materials,
    machine,
  }: Pick<Evaluation, 'design' | 'orders' | 'quotes' | 'materials' | 'machine'>,
): unknown[] {
  return [
    kit,
    quotes,
    machine.name,
    Array.from(materials.values(), ({ name }) => name),
    orders.map(({ name, note, values }) => [
      name,
      note,
      Object.values(values).filter((value) => typeof value === 'string'),
    ]),
    design.parts.map(({ label }) => label),
    design.steps.map(({ title, text, table }) => [title, text, table]),
    design.hardware,
    design.tables,
    design.drawings.map(({ title, labels, notes }) => [title, labels, notes]),
    design.attachments.map((attachment) => [
      attachment.purpose,
      attachment.kind === 'leaflet' && attachment.title,
      attachment.kind === 'cards' && attachment.cards.map(({ texts, back }) => [texts, back?.texts]),
    ]),
  ];
}
