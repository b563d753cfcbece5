import type { Point, Vector } from '../../../base/geometry/types.ts';
import { InputError } from '../../../base/input-error.ts';
import { quoted } from '../../../base/text/suggest.ts';
import { refuseIfMore, SKETCH_LIMITS } from '../sketch.ts';

/** A group code and its value, with the line of the file that the value is on. */
export interface Tag {
  readonly code: number;
  readonly value: string;
  readonly line: number;
}

/** An entity or a table's entry: a tag with code 0, and those that follow it. */
export interface DxfRecord {
  readonly type: string;
  readonly line: number;
  readonly tags: readonly Tag[];
}

export function damaged(line: number, cause: string): InputError {
  return new InputError(`it is damaged at line ${line}: ${cause}. Open it in a CAD program and save it again.`);
}

/** Some programs write numbers with the decimal comma of their locale. */
function numberIn({ value, line }: Tag): number {
  const number = value === '' ? Number.NaN : Number(value.replace(',', '.'));
  if (!Number.isFinite(number)) throw damaged(line, `${quoted(value)} is not a number`);
  return number;
}

export function textOf({ tags }: Pick<DxfRecord, 'tags'>, code: number): string | undefined {
  return tags.find((tag) => tag.code === code)?.value;
}

export function numberOf({ tags }: Pick<DxfRecord, 'tags'>, code: number, fallback = 0): number {
  const tag = tags.find((candidate) => candidate.code === code);
  return tag ? numberIn(tag) : fallback;
}

export function numbersOf({ tags }: Pick<DxfRecord, 'tags'>, code: number): number[] {
  return tags.filter((tag) => tag.code === code).map(numberIn);
}

/** A point's y has the code of its x plus ten. */
export function pointOf(record: Pick<DxfRecord, 'tags'>, code: number): Point {
  return [numberOf(record, code), numberOf(record, code + 10)];
}

/** And its z, plus twenty. */
export function vectorAt(record: Pick<DxfRecord, 'tags'>, code: number): Vector {
  return [...pointOf(record, code), numberOf(record, code + 20)];
}

export function vectorsAt(record: Pick<DxfRecord, 'tags'>, code: number): Vector[] {
  const [ys, zs] = [numbersOf(record, code + 10), numbersOf(record, code + 20)];
  return numbersOf(record, code).map((x, index) => [x, ys[index] ?? 0, zs[index] ?? 0]);
}

/** The runs of tags that each begin with this code. */
export function splitAt(tags: readonly Tag[], code: number): { tags: Tag[] }[] {
  const runs: { tags: Tag[] }[] = [];
  for (const tag of tags) {
    if (tag.code === code) runs.push({ tags: [] });
    runs.at(-1)?.tags.push(tag);
  }
  return runs;
}

const WANTED = new Set(['TABLES', 'BLOCKS', 'ENTITIES']);

/** The records of the sections that hold shapes and layers, by the section's name. */
export function sectionsOf(text: string): Map<string, DxfRecord[]> {
  const lines = text.split('\n');
  const sections = new Map<string, DxfRecord[]>();
  let section: DxfRecord[] | undefined;
  let tags: Tag[] = [];
  let records = 0;
  for (let at = lines.findIndex((line) => line.trim() !== ''); at + 1 < lines.length; at += 2) {
    // A value may be blank, but never a code.
    while (at + 2 < lines.length && lines[at]!.trim() === '') at++;
    const [code, value, line] = [lines[at]!.trim(), lines[at + 1]!.trim(), at + 2];
    if (code === '') break;
    if (!/^\d{1,4}$/.test(code)) throw damaged(at + 1, `${quoted(code)} is not a group code`);
    if (Number(code) !== 0) {
      if (section)
        refuseIfMore(tags.push({ code: Number(code), value, line }), SKETCH_LIMITS.points, 'values in one entity');
      continue;
    }
    const type = value.toUpperCase();
    if (type === 'EOF') break;
    if (type === 'SECTION') {
      const name = lines[at + 3]?.trim().toUpperCase() ?? '';
      if (WANTED.has(name)) sections.set(name, (section = sections.get(name) ?? []));
      tags = [];
    } else if (type === 'ENDSEC') section = undefined;
    else if (section) {
      if (type !== 'VERTEX') refuseIfMore(++records, SKETCH_LIMITS.elements, 'entities');
      section.push({ type, line, tags: (tags = []) });
    }
  }
  if (section) throw damaged(lines.length, 'it stops in the middle of the drawing');
  return sections;
}
