import { expect, test } from 'vitest';
import { rectangle } from '../../base/geometry/shapes.ts';
import { readRules, writeRules } from '../../model/design/rules-text.ts';
import { projectValues } from '../../project/params.ts';
import { evaluateWith, projectWith } from '../../testing/evaluate-with.ts';
import { readProject } from '../read-project.ts';
import { warOfTheRoses } from './kit.ts';

const KNIGHT = {
  'ownPieces.1.name': 'Knight',
  'ownPieces.1.artwork': { fileName: 'slab.svg', outline: rectangle(-0.3, 0, 0.6, 1), holes: [] },
  'ownPieces.1.count': 4,
};
const rulesWith = (values) => warOfTheRoses.rulesFor(projectValues(projectWith(values))).rules;
const about = (rules, subject) => rules.flatMap(({ points }) => points).filter((point) => subject.test(point));

test('edited rules still follow the stand-off and the counts, and say each once', () => {
  const text = `${writeRules(rulesWith({ ...KNIGHT, 'rules.standOff': 400 }))}\nBe kind.`;
  const rules = rulesWith({ ...KNIGHT, 'rules.text': text, 'rules.standOff': 200, 'ownPieces.1.count': 3 });
  expect(about(rules, /behind the board/)).toEqual([expect.stringContaining('200 mm')]);
  expect(about(rules, /Knight|kind/)).toEqual(['Be kind.', 'Knight: each side has 3. It plays as a soldier.']);
  expect(about(rulesWith({ 'rules.text': text }), /behind the board|Knight/)).toEqual([]);
});

test('a saved text loses its copies of those rules, and keeps what the user added', () => {
  const text = [
    '# The aim\nWin.\n',
    '# Added for this set',
    'Knight: each side has 4. It plays as a soldier. It jumps walls.',
    'Gate: each side has 1. It plays as a wall. It blocks 3 squares, and one hit takes it all off.\n',
    '# House rules (ours, not the designers’)',
    'Keep the front of your cannon’s carriage 400 mm (15.7 in) behind the board. The range card allows for it.',
    'Whoever starts does not shoot in their first turn.',
  ].join('\n');
  const saved = { format: 'siegeworks-project', version: 2, kit: warOfTheRoses.id, values: { 'rules.text': text } };
  expect(readProject(Buffer.from(JSON.stringify(saved))).values['rules.text']).toBe(
    '# The aim\nWin.\n\n# Added for this set\nKnight: It jumps walls.',
  );
});

test('a number sign before a number is no heading, and any rule survives the editor', () => {
  const rules = readRules('#Manners\n#1 rule: be kind.\n- # marks a square.\n## 2. Play\n- - is minus.');
  expect(rules).toEqual([
    { heading: 'Manners', points: ['#1 rule: be kind.', '# marks a square.'] },
    { heading: '2. Play', points: ['- is minus.'] },
  ]);
  for (const some of [rules, warOfTheRoses.rules]) expect(readRules(writeRules(some))).toEqual(some);
});

test('the leaflet counts each kind of piece under its own name, whatever the houses are called', () => {
  const names = { 'houses.lancaster.name': 'House Red', 'houses.york.name': 'House White' };
  const { kinds } = evaluateWith({ ...KNIGHT, ...names, 'box.style': 'sliding' }).design.packing;
  expect(kinds.map(({ label }) => label)).toEqual(
    expect.arrayContaining(['Soldier × 16', 'Knight × 8', 'Commander × 2', 'Princess × 2', 'Wall × 12']),
  );
});
