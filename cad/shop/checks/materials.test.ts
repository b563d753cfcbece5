import { expect, test } from 'vitest';
import { evaluate } from '../../project/evaluate.ts';
import { testCardOf } from '../../studies/test-card.ts';
import { errorsOf, projectWith } from '../../testing/evaluate-with.ts';
import { nameFindings } from './materials.ts';

const findingsOn = (name, substance = 'plywood') => nameFindings({ id: 'my-a', name, substance });

test.each([
  'PVC foam board',
  'uPVC',
  '3mmPVC',
  'Foamex 3 mm',
  'Sintra',
  'Vinyl-faced MDF',
  'Faux leather',
  'Polycarbonate',
  'Lexan',
  'MAKROLON®',
  'Policarbonato',
  'Black ABS',
  'HDPE',
  'Polyethylene',
  'Teflon',
  'Fibreglass',
  'fiber glass',
  'FR4',
  'Styrofoam',
  'Depron',
  'Foamcore',
])('%s is refused', (name) => {
  expect(findingsOn(name)).toMatchObject([{ severity: 'error', message: expect.stringContaining('never be lasered') }]);
});

test.each(['Absolute birch', 'PVC-free laminate', 'Oak', 'Poplar plywood', 'Acrylic-painted ply', 'Steps, 10 pc'])(
  '%s passes as plywood',
  (name) => {
    expect(findingsOn(name)).toEqual([]);
  },
);

test('a name and a kind that disagree are an error, with the kind as its fix', () => {
  expect(findingsOn('Clear acrylic')).toMatchObject([
    { severity: 'error', fix: { changes: { 'materials.my-a.substance': 'acrylic' } } },
  ]);
  expect(findingsOn('Birch ply', 'acrylic')).toHaveLength(1);
});

test('a forbidden sheet gets no files, no test card and no advice to cut one', () => {
  const project = projectWith({
    'machine.profile': 'grbl',
    'materials.my-a.name': 'PVC foam board',
    'walls.material': 'my-a',
  });
  const evaluation = evaluate(project);
  expect(evaluation.findings.filter(({ message }) => message.includes('PVC'))).toEqual(errorsOf(evaluation));
  expect(evaluation.canExport).toBe(false);
  expect(() => testCardOf(project, 'my-a')).toThrow('never be lasered');
});
