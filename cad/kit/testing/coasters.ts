/** A kit file's text. Tests name its lines: `build` begins on line 12, and the line after it is free for a mistake. */
export function coastersKit(mistake = '', params = ''): string {
  return `import { circle, count, defineKit, engraveText, length, material, piece, text, warning } from 'siegeworks/kit';

interface Unused {
  readonly takes: 'lines';
}

export default defineKit({
  id: 'coasters',
  name: 'Coasters',
  params: { across: length(90, { min: 40, max: 200 }), pieces: count(4), word: text('Tea'), sheet: material('mdf-eighth'), ${params} },
  presets: { large: { values: { across: 120 } } },
  build({ across, pieces, word, sheet }) {
    ${mistake}
    const marks = [engraveText(word, { height: 10 })];
    return [
      piece('coaster', sheet, circle(across / 2), { count: pieces, marks }),
      across < 60 && warning('A mug will overhang it.', 'Make it wider.', 'across'),
    ];
  },
});
`;
}
