import { paramGroup } from '../../base/params/define.ts';
import type { KitInfo, RuleSection } from './kit.ts';

/** The parameter that a kit gets by asking for `editableRules`. */
export const rulesText = paramGroup('House rules').text('rules.text', {
  label: 'Your own rules',
  help: 'They replace the usual rules. To start from those, press “Edit the rules” under Notes, Rules. Begin a heading with #.',
  default: '',
  maxLength: 20_000,
  multiline: true,
  advanced: true,
});

/** "#1" is a number, not a heading. */
const HEADING = /^#+(?:\s+|(?=[^\s\d#]))(.+)/;
const BULLET = /^[-*•]\s+/;

/** The text to edit. Automatic sections are left out, or they would go stale in it. */
export function writeRules(rules: readonly RuleSection[]): string {
  const line = (point: string): string => (HEADING.test(point) || BULLET.test(point) ? `- ${point}` : point);
  return rules
    .filter(({ automatic }) => !automatic)
    .map(({ heading, points }) => [`# ${heading}`, ...points.map(line)].join('\n'))
    .join('\n\n');
}

/** A line that begins with # is a heading, and every other line is a point, with or without its bullet. */
export function readRules(text: string): RuleSection[] {
  const sections: { heading: string; points: string[] }[] = [];
  for (const line of text.split('\n').map((typed) => typed.trim())) {
    if (line === '') continue;
    const heading = HEADING.exec(line)?.[1];
    if (heading !== undefined || sections.length === 0) sections.push({ heading: heading ?? 'The rules', points: [] });
    if (heading === undefined) sections.at(-1)!.points.push(line.replace(BULLET, ''));
  }
  return sections;
}

type Booklet = Pick<KitInfo, 'rules' | 'credit'>;

/** The user's text, if there is any, in place of all but the automatic sections. */
export function withEditedRules<T extends Booklet>(usual: T, text: string): T {
  const edited = readRules(text);
  if (edited.length === 0) return usual;
  const rules = [...edited, ...usual.rules.filter(({ automatic }) => automatic)];
  const credit =
    usual.credit && `${usual.credit} These rules were edited for this set, and are not the designers’ own.`;
  return { ...usual, rules, credit };
}
