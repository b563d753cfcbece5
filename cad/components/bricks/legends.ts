import type { Finding } from '../../model/design/finding.ts';
import type { Values } from '../../base/params/types.ts';
import { plural } from '../../base/units/format.ts';
import { TEXT_FACE_KEY, TEXTS_KEY } from './marks.ts';
import { brickGroup } from './params.ts';
import type { BrickLegends, Legend } from './types.ts';

const MOST_BRICKS = 999;
const LONGEST_LINE = 200;

const count = brickGroup.count('brick.count', {
  label: 'Number of bricks',
  help: 'Three to a layer: 54 make the usual tower of 18.',
  default: 54,
  min: 1,
  max: MOST_BRICKS,
});

const marking = brickGroup.choice(
  'brick.marking',
  [
    { value: 'numbered', label: 'Numbered' },
    { value: 'plain', label: 'Plain' },
    { value: 'text', label: 'My own text' },
  ],
  { label: 'Marking', help: 'A middle brick shows only its ends, so both ends are marked.', default: 'numbered' },
);

const hasText = (values: Values): boolean => values.get(marking) === 'text';

const logo = brickGroup.picture('brick.logo', {
  label: 'Logo',
  help: 'Engraved into every brick, as large as fits. It is kept in the project.',
});

export const legendParams = {
  count,
  marking,
  texts: brickGroup.text(TEXTS_KEY, {
    label: 'Text',
    help: 'One line for each brick. If there are fewer lines than bricks, they repeat.',
    default: '',
    maxLength: 20_000,
    multiline: true,
    applies: hasText,
  }),
  textFace: brickGroup.choice(
    TEXT_FACE_KEY,
    [
      { value: 'ends', label: 'On both ends' },
      { value: 'top', label: 'On top, with numbered ends' },
      { value: 'side', label: 'On a long side, with numbered ends' },
    ],
    {
      label: 'Where the text goes',
      help: 'The ends take a word or two. A long side takes a line, which shows in the tower. The top takes a sentence, which stays hidden until the brick is pulled.',
      default: 'ends',
      applies: hasText,
    },
  ),
  logo,
  logoFace: brickGroup.choice(
    'brick.logoFace',
    [
      { value: 'side', label: 'On a long side' },
      { value: 'top', label: 'On top' },
    ],
    {
      label: 'Where the logo goes',
      help: 'If the text is on a long side, the logo takes the other.',
      default: 'side',
      applies: (values) => values.get(logo) !== null,
    },
  ),
};

export function numbered(bricks: number): BrickLegends[] {
  return Array.from({ length: bricks }, (_, index) => ({ ends: { kind: 'number', number: index + 1 } }));
}

/** Lines that are alike share one legend, and so one part. Empty lines are skipped. */
function linesOf(text: string): (Legend & { kind: 'text' })[] {
  const legends = new Map<string, Legend & { kind: 'text' }>();
  return text.split(/\r\n|[\n\r\u2028\u2029]/).flatMap((typed, index) => {
    const line = typed.replace(/\s+/g, ' ').trim().normalize('NFC');
    if (line === '') return [];
    const legend = legends.get(line) ?? { kind: 'text', text: line, line: index + 1 };
    legends.set(line, legend);
    return [legend];
  });
}

function countFindings(lines: number, bricks: number): Finding[] {
  if (lines === bricks) return [];
  const tally = `There ${lines === 1 ? 'is' : 'are'} ${plural(lines, 'line')} of text for ${plural(bricks, 'brick')}`;
  const parameter = TEXTS_KEY;
  if (lines < bricks) {
    return [
      {
        severity: 'note',
        message: `${tally}, so the text repeats.`,
        remedy: 'Add lines to make each brick different.',
        parameter,
      },
    ];
  }
  const fix = { label: `Make ${lines} bricks`, changes: { [count.key]: lines } };
  return [
    {
      severity: 'warning',
      omits: true,
      message: `${tally}, so the last ${plural(lines - bricks, 'line')} would not be used.`,
      remedy: 'Make more bricks, or remove lines.',
      parameter,
      ...(lines <= MOST_BRICKS && { fix }),
    },
  ];
}

interface Legends {
  readonly legends: BrickLegends[];
  readonly findings: Finding[];
}

function wordingOf(values: Values): Legends {
  const numbers = numbered(values.get(count));
  const plain = numbers.map(() => ({}));
  const lines = linesOf(values.get(legendParams.texts));
  if (!hasText(values)) {
    const unused: Finding = {
      severity: 'note',
      message: `Your text is not in use: the bricks are ${values.get(marking)}.`,
      remedy: 'Set the marking to your own text to use it.',
      parameter: marking.key,
      fix: { label: 'Use my text', changes: { [marking.key]: 'text' } },
    };
    return { legends: values.get(marking) === 'plain' ? plain : numbers, findings: lines.length > 0 ? [unused] : [] };
  }
  const refusal = (message: string, remedy: string): Legends => ({
    legends: plain,
    findings: [{ severity: 'error', message, remedy, parameter: TEXTS_KEY }],
  });
  if (lines.length === 0) return refusal('There is no text for the bricks yet.', 'Type one line for each brick.');
  const long = lines.find(({ text }) => text.length > LONGEST_LINE);
  if (long) {
    return refusal(
      `Line ${long.line} of the text has ${long.text.length} characters; a brick takes ${LONGEST_LINE} at most.`,
      'Shorten it, or start a new line for each brick.',
    );
  }
  const face = values.get(legendParams.textFace);
  const legends = numbers.map((brick, index) => {
    const text = lines[index % lines.length]!;
    return face === 'ends' ? { ends: text } : { ...brick, [face === 'top' ? 'top' : 'near']: text };
  });
  return { legends, findings: countFindings(lines.length, numbers.length) };
}

const CROWDED_TOP: Finding = {
  severity: 'error',
  message: 'The text and the logo are both set to go on top of the bricks.',
  remedy: 'Put one of them on a long side.',
  parameter: legendParams.logoFace.key,
  fix: { label: 'Put the logo on a long side', changes: { [legendParams.logoFace.key]: 'side' } },
};

/** What is written and drawn on each brick. */
export function legendsOf(values: Values): Legends {
  const { legends, findings } = wordingOf(values);
  const artwork = values.get(logo);
  if (!artwork) return { legends, findings };
  const onTop = values.get(legendParams.logoFace) === 'top';
  if (onTop && legends.some(({ top }) => top)) return { legends, findings: [...findings, CROWDED_TOP] };
  const face = onTop ? 'top' : legends.some(({ near }) => near) ? 'far' : 'near';
  const legend: Legend = { kind: 'logo', artwork };
  return { legends: legends.map((brick) => ({ ...brick, [face]: legend })), findings };
}
