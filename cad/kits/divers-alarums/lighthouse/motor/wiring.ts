import { circle, closed, rectangle, roundedRectangle, type Drawing, type Point, type Ring } from 'siegeworks/kit';
import type { Drive } from './drive.ts';

const [UPPER, LOWER, TITLE] = [27, 11, 40];
const BUTTON_AT = 66;
/** The left and right of each thing, in the order that the current meets them. */
const ACROSS = { cells: [0, 32], knob: [90, 132], motor: [150, 168] } as const;

/** Each thing drawn as it looks, with one line for each wire, and a sentence for each joint. */
export function drawWiring({ cells, hasKnob }: Drive): Drawing {
  const box = ([left, right]: readonly [number, number], rise: number): Ring =>
    roundedRectangle(left, LOWER - rise, right - left, UPPER - LOWER + 2 * rise, 2);
  const wire = (from: number, to: number, y: number): Drawing['lines'][number] => ({
    points: [
      [from, y],
      [to, y],
    ],
    style: y === UPPER ? 'solid' : 'dashed',
  });
  const label = (text: string, x: number, y: number) => ({ text, at: [x, y] as Point });
  const stops = hasKnob ? [ACROSS.knob, ACROSS.motor] : [ACROSS.motor];
  const joints: Point[] = hasKnob
    ? [[50, UPPER]]
    : [
        [50, UPPER],
        [111, UPPER],
        [111, LOWER],
      ];
  const numbered: Point[] = hasKnob ? [...joints, [87, UPPER], [87, LOWER], [135, UPPER], [135, LOWER]] : joints;
  const middle = (UPPER + LOWER) / 2;
  const outlines = [
    box(ACROSS.cells, 7),
    ...stops.map((stop) => box(stop, stop === ACROSS.knob ? 7 : 3)),
    rectangle(168, middle - 1.5, 8, 3),
    circle(6, [BUTTON_AT, UPPER]),
    ...joints.map((at) => circle(1.2, at)),
  ];
  return {
    title: 'The wiring',
    bodies: outlines.map((outline) => ({ outline, holes: [] })),
    lines: [
      wire(ACROSS.cells[1], BUTTON_AT - 6, UPPER),
      wire(BUTTON_AT + 6, stops[0]![0], UPPER),
      wire(ACROSS.cells[1], stops[0]![0], LOWER),
      ...(hasKnob ? [UPPER, LOWER].map((y) => wire(ACROSS.knob[1], ACROSS.motor[0], y)) : []),
      { points: closed(circle(3.5, [BUTTON_AT, UPPER])), style: 'solid' },
    ],
    dimensions: [],
    labels: [
      label('Cell holder', 16, TITLE),
      label(`${cells} × AAA`, 14, middle),
      label('+', 28, UPPER),
      label('–', 28, LOWER),
      label('red', 39, UPPER + 3),
      label('black', 39, LOWER + 3),
      label('Button', BUTTON_AT, TITLE),
      label('Motor', 159, TITLE),
      ...(hasKnob
        ? [
            label('Speed knob', 111, TITLE),
            label('Power +', 100, UPPER),
            label('Power –', 100, LOWER),
            label('Motor +', 122, UPPER),
            label('Motor –', 122, LOWER),
          ]
        : []),
      ...numbered.map(([x, y], index) => label(String(index + 1), x, y - 4)),
    ],
    notes: [
      'Joint 1: twist the holder’s red lead to either lead of the button, and tape it.',
      ...(hasKnob
        ? [
            'Joints 2 and 3: screw the button’s other lead into Power +, and the holder’s black lead into Power –. Go by the words on your board: swapping these two can ruin it.',
            'Joints 4 and 5: screw the motor’s leads into Motor + and Motor –.',
          ]
        : [
            'Joint 2: twist the button’s other lead to one of the motor’s, and tape it.',
            'Joint 3: twist the motor’s other lead to the holder’s black lead, and tape it.',
          ]),
    ],
  };
}
