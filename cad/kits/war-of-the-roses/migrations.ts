import type { Changes, Migration } from 'siegeworks/kit';
import { keepFiredCannons } from './cannon/drive/released-cannons.ts';
import { redrawCannons } from './cannon/migration.ts';

/** Defaults that were fixed values in format 1, and now follow other parameters. */
const FIXED_DEFAULTS: Changes = {
  'spring.definedBy': 'constant',
  'spring.constant': 14.5005019584,
  'spring.rate': 1.8125627448,
  'spring.coils': 8,
  'spring.outsideDiameter': 12.7,
  'spring.wireDiameter': 1.2192,
  'spring.stressLimit': 772,
  'spring.preload': 0,
  'ball.diameter': 12.7,
  'cannon.efficiency': 0.9,
  'cannon.drawStop': 7,
  'cannon.maxElevation': 55,
  'cannon.baseMaterial': 'mdf-quarter',
};

/**
 * Format 1 stored such a default as if it had been typed. Read that way, it would hold the documented spring's values
 * whichever spring was chosen next, so each is handed to its rule.
 */
function releasedDefaults(values: Readonly<Record<string, unknown>>): Changes {
  const isUntouched = (key: string): boolean => values[key] === FIXED_DEFAULTS[key];
  // A rate that is in use stays what it was, and so does the choice not to use one that was typed.
  const kept = [
    values['spring.definedBy'] === 'rate' && 'spring.rate',
    !isUntouched('spring.rate') && 'spring.definedBy',
  ];
  const released = Object.keys(FIXED_DEFAULTS).filter((key) => isUntouched(key) && !kept.includes(key));
  return Object.fromEntries(released.map((key) => [key, null]));
}

/** Format 1 did not record what a calibration had fitted, so the values that it was saved with stand for that. */
function calibratedLosses(values: Readonly<Record<string, unknown>>): Changes {
  const losses = [values['cannon.efficiency'], values['cannon.friction']];
  const isKnown = values['cannon.calibrated'] === true && losses.every((loss) => typeof loss === 'number');
  return isKnown ? { 'cannon.calibratedLosses': `${losses.join(' ')} 0` } : {};
}

/** Parameters that format 1 lacked and whose default would change its designs, with the value that does not. */
const AS_IN_FORMAT_1: Changes = {
  'board.columnLetters': false,
  'cannon.houseTags': false,
};

/** Sentences that the kit writes from its values. The rules' editor used to copy them into the user's text. */
const WRITTEN_RULES = [
  /^Keep the front of your cannon’s carriage .*? behind the board\. The range card allows for it\. ?/,
  /^Whoever starts (?:throws only one die for steps|does not shoot) in their first turn\. ?/,
  /^A wall may face forward or sideways\. Choose when you set up\. ?/,
  /(?<=: )each side has \d+\. It plays as a (?:soldier|wall)\.(?: It (?:blocks|stands on) \d+ squares, [^.]+\.)? ?/,
];

/** Whatever the user added to such a line stays. */
function withoutWrittenRules(text: string): string {
  const lines = text.split('\n').flatMap((line) => {
    const rest = WRITTEN_RULES.reduce((left, sentence) => left.replace(sentence, ''), line);
    return rest !== line && /^$|: $/.test(rest) ? [] : [rest];
  });
  const emptied = /\n*^# (?:Added for this set|House rules \(ours, not the designers’\))$(?=\s*(?:^#|$(?![^])))/gm;
  return lines.join('\n').replace(emptied, '');
}

export const migrations: Readonly<Record<string, Migration>> = {
  'fired-cannons': keepFiredCannons,
  'format-1': ({ format, values }) => {
    if (format > 1) return undefined;
    const added = Object.entries({ ...AS_IN_FORMAT_1, ...calibratedLosses(values) }).filter(
      ([key]) => !(key in values),
    );
    return { set: { ...Object.fromEntries(added), ...releasedDefaults(values) } };
  },
  'board-as-saved': ({ values }) => ({
    set: { 'board.allowance': 0, ...(values['board.layers'] === 2 && { 'board.underlay': 'whole' }) },
  }),
  'automatic-rules': ({ values: { 'rules.text': text } }) => {
    if (typeof text !== 'string' || withoutWrittenRules(text) === text) return undefined;
    const message =
      'Your rules had copies of the house rules or of your own pieces’ numbers. Those now follow the settings.';
    const remedy = 'They are printed after your own. Read them under Notes, Rules.';
    return { set: { 'rules.text': withoutWrittenRules(text) }, notice: { message, remedy } };
  },
  'redrawn-cannons': redrawCannons,
};
