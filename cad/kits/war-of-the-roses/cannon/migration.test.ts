import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { evaluate } from '../../../project/evaluate.ts';
import { writeProject } from '../../../project/write.ts';
import { projectWith } from '../../../testing/evaluate-with.ts';
import { readProject } from '../../read-project.ts';
import { presets } from '../presets.ts';

const THICKNESS = 'materials.ply-eighth.thickness';

function open(fixture, values = {}) {
  const saved = JSON.parse(
    readFileSync(new URL(`../../../project/fixtures/${fixture}.siege.json`, import.meta.url), 'utf8'),
  );
  return readProject(Buffer.from(JSON.stringify({ ...saved, values: { ...saved.values, ...values } })));
}
const noticeOf = (project) => project.notices.find(({ message }) => /cannon.*changed/.test(message));

test.each([
  ['v1-war-of-the-roses', {}],
  ['v2-war-of-the-roses', { 'cannon.ballPath': 'rings', 'cannon.fittings': false }],
])('%s, with bare rings and no fittings, gets the mended cannon and is told what changed', (fixture, values) => {
  const project = open(fixture, values);
  const { design, findings, canExport } = evaluate(project);
  expect(design.parts.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['cannon-rail', 'cannon-cheek-left-york', 'cannon-hook']),
  );
  expect(noticeOf(project).message).toMatch(/a rail for the ball, sights.*changed: the rings, rails, cradle plates/);
  expect([canExport, findings.filter(({ severity }) => severity === 'warning').length]).toEqual([true, 1]);
  const written = new TextDecoder().decode(writeProject(project));
  expect(written).not.toMatch(/cannon\.(ballPath|fittings)/);
  expect(readProject(Buffer.from(written)).notices).toBeUndefined();
});

test('a cannon that had its rail and fittings is told only of what is new', () => {
  expect(noticeOf(open('v2-war-of-the-roses')).message).toContain('They gain a rubber stop, a firing hook');
});

test.each(['v1-war-of-the-roses', 'v2-war-of-the-roses', 'v2-war-of-the-roses-home'])(
  '%s keeps no size that followed the old drawing',
  (fixture) => {
    const { values } = open(fixture);
    expect(Object.keys(values).filter((key) => /^plunger\.mass|^cannon\.(wheel|trail)/.test(key))).toEqual([]);
  },
);

test('a saved Home project gets the very cannon that a new one has', () => {
  const saved = open('v2-war-of-the-roses-home');
  const fresh = projectWith({ ...presets.home.values, [THICKNESS]: saved.values[THICKNESS] ?? null });
  const [was, is] = [saved, fresh].map((project) => evaluate(project).design.data.cannon);
  expect([was.geometry, was.launcher]).toEqual([is.geometry, is.launcher]);
});

test('a latched cannon is replaced, and the settings that were made for the old one are named', () => {
  expect(noticeOf(open('v2-war-of-the-roses-home')).message).not.toMatch(/no longer applies|draw stop|box/);
  const typed = open('v2-war-of-the-roses-home', { 'plunger.mass': 6.2, 'cannon.drawStop': 15 });
  expect(noticeOf(typed).message).toMatch(/new latched cannon.*6\.2 g.*no longer applies.*15 mm is kept/);
  expect([typed.values['plunger.mass'], typed.values['cannon.drawStop']]).toEqual([undefined, 15]);
});

test('a weighed plunger of a cannon that was calibrated still counts, and is not doubted', () => {
  const saved = JSON.parse(readFileSync(new URL('../aiming/fixtures/v2-latched.siege.json', import.meta.url), 'utf8'));
  const mass = saved.automatic['plunger.mass'] + 0.05;
  const project = readProject(
    Buffer.from(JSON.stringify({ ...saved, values: { ...saved.values, 'plunger.mass': mass } })),
  );
  const { design } = evaluate(project);
  expect(1000 * design.data.cannon.launcher.plungerMass).toBeCloseTo(mass, 6);
  expect(JSON.stringify([project.notices, design.findings])).not.toMatch(/that you typed/);
});
