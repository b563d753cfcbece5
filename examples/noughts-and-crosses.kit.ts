import makerjs from 'makerjs';
import { assemble, cuboid, defineKit, length, level, material, panel, roundedRectangle } from 'siegeworks/kit';
import { scoreLines, upright, type Point } from 'siegeworks/kit';

/** Each piece has a base that reaches through the board. `assemble` trims that to a peg, and cuts its slot. */
function onBase(head: makerjs.IModel, size: number, depth: number): makerjs.IModel {
  const base = makerjs.model.move(new makerjs.models.Rectangle(0.9 * size, depth + 0.15 * size), [
    -0.45 * size,
    -depth,
  ]);
  return makerjs.model.combineUnion(makerjs.model.move(head, [0, 0.52 * size]), base);
}

function nought(size: number): makerjs.IModel {
  return new makerjs.models.Ring(0.5 * size, 0.3 * size);
}

function cross(size: number): makerjs.IModel {
  const bar = (degrees: number): makerjs.IModel =>
    makerjs.model.rotate(makerjs.model.center(new makerjs.models.Rectangle(1.1 * size, 0.24 * size)), degrees);
  return makerjs.model.combineUnion(bar(45), bar(-45));
}

export default defineKit({
  id: 'noughts-and-crosses',
  name: 'Noughts and crosses',
  summary: 'Pegged pieces on a raised board, for playing in the car.',
  rules: [
    { heading: 'A turn', points: ['Crosses go first.', 'Stand one of your pieces in any empty slot.'] },
    { heading: 'The end', points: ['Three in a line wins. If the board fills first, it is a draw.'] },
  ],
  params: {
    square: length(32, { min: 26, max: 80, help: 'The side of one of the nine squares.' }),
    board: material('mdf-eighth'),
    pieces: material('acrylic-red'),
  },
  build({ square, board, pieces }, { fits }) {
    const margin = 3 * board.thickness;
    const side = 3 * square + 2 * margin;
    const height = 5 * board.thickness;
    const [near, far] = [margin, side - margin];

    const grid = [1, 2].flatMap((line): Point[][] => {
      const at = margin + line * square;
      // oxfmt-ignore
      return [[[at, near], [at, far]], [[near, at], [far, at]]];
    });
    const top = level(height - board.thickness, roundedRectangle(0, 0, side, side, margin));

    // The frame stands in from the board's edge, so it is pegged into the board and finger-jointed at its corners.
    const inset = 1.5 * board.thickness;
    const frame = cuboid(side - 2 * inset, side - 2 * inset, height, [inset, inset, 0]);

    const size = 0.7 * square;
    const shapes = {
      cross: onBase(cross(size), size, board.thickness),
      nought: onBase(nought(size), size, board.thickness),
    };
    const standing = Array.from({ length: 9 }, (_, index) => {
      const [x, y] = [margin + ((index % 3) + 0.5) * square, margin + (Math.floor(index / 3) + 0.5) * square];
      const name = index % 2 === 0 ? 'cross' : 'nought';
      const outline = makerjs.model.move({ models: { shape: shapes[name] } }, [0, height]);
      return panel(name, pieces, upright([x, y], [x + 1, y], outline), { loose: true });
    });

    const panels = [
      panel('board', board, top, { marks: [scoreLines(grid)] }),
      ...[frame.near, frame.far].map((face) => panel('side', board, face)),
      ...[frame.left, frame.right].map((face) => panel('end', board, face)),
      ...standing,
    ];
    return assemble('game', panels, { fits, glued: true });
  },
});
