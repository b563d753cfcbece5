import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evaluate } from './evaluate.ts';
import { InputError } from '../base/input-error.ts';
import { LIMITS } from '../base/limits.ts';
import { projectWith } from '../testing/evaluate-with.ts';
import { paramsOf } from './params.ts';
import { readProject } from '../kits/read-project.ts';
import { writeProject } from './write.ts';
import { runs } from '../testing/effort.ts';

const project = {
  ...projectWith({ 'materials.mdf-quarter.thickness': 5.9, 'houses.york.motto': 'Łódź "=1" <b>', 'walls.height': 25 }),
  units: 'in',
};
const text = new TextDecoder().decode(writeProject(project));
const read = (source) => readProject(Buffer.from(source));
const edited = (edit) => {
  const document = JSON.parse(text);
  edit(document);
  return JSON.stringify(document, null, 1);
};

test('a project holds every value, and reads back as it was', () => {
  expect(Object.keys(JSON.parse(text).values)).toEqual(paramsOf(project).map(({ key }) => key));
  expect(read(text)).toEqual(project);
  expect(writeProject(read(text))).toEqual(writeProject(project));
});

test.each([
  ['a BOM and CRLF', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
  ['UTF-16 LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['UTF-16 with no mark', Buffer.from(text, 'utf16le')],
])('it opens with %s', (_, bytes) => expect(readProject(bytes)).toEqual(project));

test('an automatic value keeps what it was when a later version changes its rule', () => {
  const reopened = read(edited((document) => (document.automatic['walls.width'] = 45)));
  expect(reopened.values).toEqual({ ...project.values, 'walls.width': 45 });
});

test('after an edit by hand, automatic values follow it', () => {
  const reopened = read(edited((document) => (document.values['board.plateSize'] = '5 in')));
  expect(evaluate(reopened).fields.find(({ key }) => key === 'pieces.pegWidth').value).toBe(7.6);
});

test.each([
  [text.replace('"units": "in",', '"units": "in"'), /line 7, column 3, a comma is missing/],
  [text.slice(0, 900), /line \d+.*ends too soon/],
  ['', /empty/],
  ['{"name": "other"}', /not a Siegeworks project/],
  ['['.repeat(100_000), /nested more than 32/],
  [edited((document) => (document.version = 99)), /newer version.*format 99/],
  [edited((document) => (document.kit = 'chess')), /no kit “chess”/],
  [edited((document) => (document.values['board.rows'] = 0)), /at board\.rows, 0 is too small/],
  [edited((document) => (document.values['board.row'] = 2)), /Did you mean board\.rows/],
  [edited((document) => (document.values['pieces.soldier.artwork'] = { outline: 3 })), /artwork is damaged/],
  [edited((document) => (document.layouts = [{ material: 3 }])), /layouts\.0\.material should be of type string/],
])('a damaged file is refused with the place and the cause (%#)', (source, message) =>
  expect(() => read(source)).toThrow(message),
);

test('a file past the size limit is refused', () => {
  expect(() => readProject(new Uint8Array(LIMITS.projectBytes + 1))).toThrow(/over the limit of 32 MB/);
});

test('a mangled file opens or gives an InputError', () => {
  const outcome = (at, length, insert) => {
    try {
      return writeProject(read(text.slice(0, at) + insert + text.slice(at + length))).length > 0;
    } catch (error) {
      return error instanceof InputError;
    }
  };
  const insert = fc.oneof(fc.string({ maxLength: 3 }), fc.constantFrom('null', '[]', '{}', '"', '-', '9', 'e9'));
  expect(
    fc.check(fc.property(fc.nat(text.length), fc.nat(5), insert, outcome), { seed: 5, numRuns: runs(200) })
      .counterexample,
  ).toBeNull();
});
