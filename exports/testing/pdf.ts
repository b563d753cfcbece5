import { inflateSync } from 'node:zlib';

const latin1 = (bytes: Uint8Array): string => Buffer.from(bytes).toString('latin1');

/** Just enough of a PDF reader to check ours: objects by number, with their streams inflated by Node's zlib. */
function objectsOf(bytes: Uint8Array): Map<number, { dictionary: string; stream: string }> {
  const text = latin1(bytes);
  const table = text.slice(Number(/startxref\n(\d+)/.exec(text)![1]));
  const offsets = [...table.matchAll(/^(\d{10}) 00000 n/gm)].map(([, offset]) => Number(offset));
  return new Map(
    offsets.map((offset) => {
      const [head, id, dictionary = '', end] = /^(\d+) 0 obj\n([^]*?)\n(stream|endobj)\n/.exec(text.slice(offset))!;
      const length = end === 'stream' ? Number(/\/Length (\d+)/.exec(dictionary)![1]) : 0;
      const stream = length > 0 ? latin1(inflateSync(bytes.subarray(offset + head.length).subarray(0, length))) : '';
      return [Number(id), { dictionary, stream }];
    }),
  );
}

export interface PdfPage {
  /** In mm. */
  readonly width: number;
  readonly height: number;
  readonly content: string;
  /** What a search would find, with a space between lines. */
  readonly text: string;
}

export function readPdf(bytes: Uint8Array): PdfPage[] {
  const objects = objectsOf(bytes);
  const follow = (dictionary: string, key: string) =>
    objects.get(Number(new RegExp(`/${key} (\\d+) 0 R`).exec(dictionary)![1]))!;
  const lettersOf = (font: string): string[] =>
    [...follow(font, 'ToUnicode').stream.matchAll(/\[([^\]]*)\]/g)].flatMap(([, range]) =>
      [...range!.matchAll(/<([^>]*)>/g)].map(([, codes]) =>
        String.fromCharCode(...codes!.split(' ').map((code) => parseInt(code, 16))),
      ),
    );
  const pages = [...objects.values()].filter(({ dictionary }) => /\/Type \/Page\n/.test(dictionary));
  return pages.map(({ dictionary }) => {
    const [width = 0, height = 0] = /\/MediaBox \[0 0 (\S+) (\S+)\]/
      .exec(dictionary)!
      .slice(1)
      .map((points) => (Number(points) * 25.4) / 72);
    const content = follow(dictionary, 'Contents').stream;
    let [text, baseline] = ['', ''];
    for (const [, y, font, shown] of content.matchAll(/(\S+) Tm\n\/(\w+) \S+ Tf\n\[(.*)\] TJ/g)) {
      const letters = lettersOf(follow(follow(dictionary, 'Resources').dictionary, font!).dictionary);
      const glyphs = [...shown!.matchAll(/<([^>]*)>/g)].flatMap(([, codes]) => codes!.match(/.{4}/g) ?? []);
      text += (y === baseline ? '' : ' ') + glyphs.map((glyph) => letters[parseInt(glyph, 16)]).join('');
      baseline = y!;
    }
    return { width, height, content, text };
  });
}
