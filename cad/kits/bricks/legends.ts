import { brick, choice, count, error, group, note, picture, text, warning, words } from 'siegeworks/kit';
import type { Get, Given, KitOutput } from 'siegeworks/kit';

const MOST_BRICKS = 999;
const LONGEST_LINE = 200;

const hasText = (get: Get): boolean => get(legendParams.marking) === 'text';

export const legendParams = group('brick', 'Bricks', {
  count: count(54, {
    label: 'Number of bricks',
    help: 'Three to a layer: 54 make the usual tower of 18.',
    min: 1,
    max: MOST_BRICKS,
  }),
  marking: choice(
    'numbered',
    { numbered: 'Numbered', plain: 'Plain', text: 'My own text' },
    { help: 'A middle brick shows only its ends, so both ends are marked.' },
  ),
  texts: text('', {
    label: 'Text',
    help: 'One line for each brick. If there are fewer lines than bricks, they repeat.',
    maxLength: 20_000,
    multiline: true,
    when: hasText,
  }),
  textFace: choice(
    'ends',
    { ends: 'On both ends', top: 'On top, with numbered ends', side: 'On a long side, with numbered ends' },
    {
      label: 'Where the text goes',
      help: 'The ends take a word or two. A long side takes a line, which shows in the tower. The top takes a sentence, which stays hidden until the brick is pulled.',
      when: hasText,
    },
  ),
  logo: picture({ help: 'Engraved into every brick, as large as fits. It is kept in the project.' }),
  logoFace: choice(
    'side',
    { side: 'On a long side', top: 'On top' },
    {
      label: 'Where the logo goes',
      help: 'If the text is on a long side, the logo takes the other.',
      when: (get): boolean => get(legendParams.logo) !== null,
    },
  ),
});

type Asked = Given<typeof legendParams>;
type Line = brick.Legend & { kind: 'text' };
type Written = [legends: brick.Legends[], findings: KitOutput];

/** Lines that are alike share one legend, and so one part. Empty lines are skipped. */
function readLines(texts: string): Line[] {
  const legends = new Map<string, Line>();
  return texts.split(/\r\n|[\n\r\u2028\u2029]/).flatMap((typed, index) => {
    const line = typed.replace(/\s+/g, ' ').trim().normalize('NFC');
    if (line !== '' && !legends.has(line)) legends.set(line, { kind: 'text', text: line, line: index + 1 });
    return legends.get(line) ?? [];
  });
}

function checkCount(lines: number, bricks: number): KitOutput {
  if (lines === bricks) return [];
  const tally = `There ${lines === 1 ? 'is' : 'are'} ${words.count(lines, 'line')} of text for ${words.count(bricks, 'brick')}`;
  const parameter = legendParams.texts;
  if (lines < bricks)
    return note(`${tally}, so the text repeats.`, 'Add lines to make each brick different.', parameter);
  const fix = { label: `Make ${lines} bricks`, changes: { [legendParams.count.key]: lines } };
  return warning(
    `${tally}, so the last ${words.count(lines - bricks, 'line')} would not be used.`,
    'Make more bricks, or remove lines.',
    { parameter, omits: true, ...(lines <= MOST_BRICKS && { fix }) },
  );
}

function writeWords({ count: bricks, marking, texts, textFace }: Asked): Written {
  const numbers = brick.numbered(bricks);
  const plain = numbers.map(() => ({}));
  const lines = readLines(texts);
  if (marking !== 'text') {
    const unused = note(
      `Your text is not in use: the bricks are ${marking}.`,
      'Set the marking to your own text to use it.',
      {
        parameter: legendParams.marking,
        fix: { label: 'Use my text', changes: { [legendParams.marking.key]: 'text' } },
      },
    );
    return [marking === 'plain' ? plain : numbers, lines.length > 0 && unused];
  }
  if (lines.length === 0)
    return [plain, error('There is no text for the bricks yet.', 'Type one line for each brick.', legendParams.texts)];
  const long = lines.find((line) => line.text.length > LONGEST_LINE);
  if (long) {
    const message = `Line ${long.line} of the text has ${long.text.length} characters; a brick takes ${LONGEST_LINE} at most.`;
    return [plain, error(message, 'Shorten it, or start a new line for each brick.', legendParams.texts)];
  }
  const face = textFace === 'side' ? 'near' : textFace;
  const legends = numbers.map((one, index) => ({ ...one, [face]: lines[index % lines.length] }));
  return [legends, checkCount(lines.length, bricks)];
}

const CROWDED_TOP = error(
  'The text and the logo are both set to go on top of the bricks.',
  'Put one of them on a long side.',
  {
    parameter: legendParams.logoFace,
    fix: { label: 'Put the logo on a long side', changes: { [legendParams.logoFace.key]: 'side' } },
  },
);

/** What is written and drawn on each brick. */
export function writeLegends(asked: Asked): Written {
  const [legends, findings] = writeWords(asked);
  if (!asked.logo) return [legends, findings];
  const onTop = asked.logoFace === 'top';
  if (onTop && legends.some(({ top }) => top)) return [legends, [findings, CROWDED_TOP]];
  const face = onTop ? 'top' : legends.some(({ near }) => near) ? 'far' : 'near';
  const logo: brick.Legend = { kind: 'logo', artwork: asked.logo };
  return [legends.map((one) => ({ ...one, [face]: logo })), findings];
}
