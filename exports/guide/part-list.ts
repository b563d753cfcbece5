import type { Design } from '../../cad/model/design/design.ts';
import { partLetter } from '../../cad/model/design/part-names.ts';
import type { Pages } from './pages.ts';
import { COLOURS, lineHeight, STYLES } from './styles.ts';

const COLUMNS = 3;
const STYLE = { ...STYLES.small, colour: COLOURS.ink };

interface Row {
  readonly height: number;
  readonly entries: readonly { readonly letter: string; readonly lines: readonly string[] }[];
}

export interface PartList {
  readonly height: number;
  draw(): void;
}

/** The key to a picture: each part's letter, its name, and how many of it `names` holds. */
export function partList(pages: Pages, design: Design, names: readonly string[]): PartList {
  const width = pages.width / COLUMNS;
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  const entries = design.parts.flatMap(({ name, label }) => {
    const count = counts.get(name);
    if (!count) return [];
    return [
      {
        letter: partLetter(design, name),
        lines: pages.type.wrap(count > 1 ? `${count} × ${label}` : label, width - 9, STYLE),
      },
    ];
  });
  const rows: Row[] = [];
  while (entries.length > 0) {
    const row = entries.splice(0, COLUMNS);
    rows.push({ entries: row, height: Math.max(...row.map(({ lines }) => lines.length)) * lineHeight(STYLE) + 1 });
  }
  return {
    height: rows.reduce((sum, row) => sum + row.height, 2),
    draw: () => {
      for (const row of rows) {
        pages.need(row.height);
        row.entries.forEach(({ letter, lines }, column) => {
          const x = pages.left + column * width;
          pages.badge(letter, [x + 2.4, pages.y + lineHeight(STYLE) / 2]);
          pages.lines(lines, [x + 6.4, pages.y], STYLE);
        });
        pages.y += row.height;
      }
      pages.y += 2;
    },
  };
}
