import { describe, expect, it } from 'vitest';
import { areaOf, boundsOf } from '../../base/geometry/measure.ts';
import { isInputError } from '../../base/input-error.ts';
import { LIMITS } from '../../base/limits.ts';
import { seededRandom } from '../../base/random.ts';
import { fixture, loadResvg, read, refusalOf } from './testing/read.ts';
import { dxf, svg } from './testing/samples.ts';
import { importTablePicture } from './import.ts';
import { subtract } from '../../base/geometry/clip.ts';

const FIXTURES = ['inkscape.svg', 'illustrator.svg', 'loose-lines.dxf'];
const SQUARE = '<rect width="9" height="9"/>';
const times = (count: number, make: (index: number) => string): string[] =>
  Array.from({ length: count }, (_, index) => make(index));

it('gives a silhouette one unit tall, centred and standing on y = 0, under its file’s name', async () => {
  const artwork = await read(await fixture('inkscape.svg'), 'boot.dxf');
  expect(artwork.fileName).toBe('boot.dxf');
  expect(boundsOf(artwork.outline)).toMatchObject({ minX: -0.375, maxX: 0.375, minY: 0, maxY: 1 });
});

it.each(FIXTURES.slice(1))('reads %s the same in any encoding and with any line ends', async (name) => {
  const text = await fixture(name);
  const clean = await read(text);
  const saved = [
    Buffer.from(`\ufeff${text}`),
    Buffer.from(`\ufeff${text}`, 'utf16le'),
    Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
    Buffer.from(text, 'utf16le'),
    Buffer.from(text, 'latin1'),
    Buffer.from(text.replaceAll('\n', '\r\n')),
    Buffer.from(text.replaceAll('\n', '\r')),
    Buffer.from(`\n\n${text}\n\n`),
    Buffer.from(text.trimEnd()),
  ];
  for (const bytes of saved) expect(await read(bytes)).toEqual(clean);
});

it.each([
  ['\x89PNG\r\n', /figure cannot be used: it is damaged/],
  ['GIF89a', /Save it as PNG or JPEG/],
  ['%PDF-1.6', /PDF/],
  ['AC1032\0\0', /DWG/],
  ['AutoCAD Binary DXF\r\n', /ASCII DXF/],
  ['\x1f\x8b\x08', /compressed/],
  [' \n', /empty/],
  ['Dear Sir', /not an SVG, DXF, PNG or JPEG/],
])('names the kind of file that begins %j', async (start, message) => {
  expect(await refusalOf(Buffer.from(start, 'latin1'))).toMatch(message);
});

describe('past a limit', () => {
  const random = seededRandom(1);
  const doubling = times(30, (n) => `<g id="g${n + 1}"><use href="#g${n}"/><use href="#g${n}"/></g>`).join('');
  const teeth = times(21_000, (n) => `10=${n / 200} 20=${(n % 2) / 5}`).join(' ');
  it.each<[string, string, RegExp]>([
    ['size', ' '.repeat(LIMITS.artworkBytes + 1), /over the limit of 8 MB/],
    ['depth', svg(`${'<g>'.repeat(70)}${SQUARE}${'</g>'.repeat(70)}`), /nested more than 64 deep/],
    ['elements', svg('<g/>'.repeat(40_000)), /more than 20000 elements/],
    ['copies', svg(`<g id="g0">${SQUARE}</g>${doubling}`), /counting copies/],
    [
      'points',
      dxf({ ENTITIES: [`LWPOLYLINE 70=1 ${teeth} 10=105 20=50 10=0 20=50`] }),
      /more than 20000 points in its outline/,
    ],
    ['path data', svg(`<path d="M0 0${'l1 1'.repeat(300_000)}"/>`), /characters of path data/],
    [
      'scribble',
      dxf({ ENTITIES: [`LWPOLYLINE ${times(2000, () => `10=${random()} 20=${random()}`).join(' ')}`] }),
      /300 times its size/,
    ],
    ['arcs', dxf({ ENTITIES: [`LWPOLYLINE ${times(9000, (n) => `10=${n} 42=9`).join(' ')}`] }), /200000 points/],
    ['fit points', dxf({ ENTITIES: [`SPLINE ${times(2001, (n) => `11=${n}`).join(' ')}`] }), /2000 fit points/],
    ['a block in itself', dxf({ BLOCKS: ['BLOCK 2=A', 'INSERT 2=A', 'ENDBLK'], ENTITIES: ['INSERT 2=A'] }), /64 deep/],
    ['an array', dxf({ BLOCKS: ['BLOCK 2=A', 'ENDBLK'], ENTITIES: ['INSERT 2=A 70=9999 71=9999'] }), /20000 entities/],
  ])('a file is refused: %s', async (_name, file, message) => {
    expect(await refusalOf(file)).toMatch(message);
  });
});

const CURVES = dxf({
  BLOCKS: ['BLOCK 2=A 10=1 20=1', 'ELLIPSE 10=5 20=5 11=2 21=1 40=0.5 41=0 42=6.2831853', 'ENDBLK'],
  ENTITIES: [
    'SPLINE 71=2 40=0 40=0 40=0 40=1 40=1 40=1 41=1 41=2 41=1 10=0 20=0 10=9 20=-5 10=20 20=0',
    'SPLINE 11=20 21=0 11=24 21=9 11=20 21=20',
    'LWPOLYLINE 10=20 20=20 42=0.5 10=0 20=20 10=0 20=0',
    'INSERT 2=A 10=2 20=2 41=1 42=2 50=10 70=2 44=7',
    'HATCH 92=1 72=3 10=0 20=0 11=5 21=0 40=0.5 50=0 51=360 73=1 75=0',
  ],
});
const ODD = ['0', '-1', '1e308', '1e-300', '99999999999', 'NaN', '', '<', '"', '&', '\0', '\n', '#g1', 'é'];

it.each([...FIXTURES, 'curves'])('gives a sound silhouette or a message for any damage to %s', async (name) => {
  const text = name === 'curves' ? CURVES : await fixture(name);
  await read(text);
  const random = seededRandom(name.length);
  const pick = (count: number): number => Math.floor(random() * count);
  const outcomes = new Set<string>();
  for (let run = 0; run < (name.endsWith('.svg') ? 20 : 120); run++) {
    const tokens = text.split(/(-?[\d.]+)/);
    for (let edits = 1 + pick(3); edits > 0; edits--) {
      const at = pick(tokens.length);
      tokens[at] = random() < 0.7 ? ODD[pick(ODD.length)] : tokens[pick(tokens.length)];
    }
    const damaged = tokens.join('').slice(0, random() < 0.1 ? pick(text.length) : undefined);
    try {
      const artwork = await read(damaged);
      expect(boundsOf(artwork.outline), damaged).toMatchObject({ minY: 0, maxY: 1 });
      expect(areaOf(artwork), damaged).toBeGreaterThan(0);
      outcomes.add('read');
    } catch (error) {
      if (!isInputError(error)) throw new Error(`Run ${run} crashed on:\n${damaged}`, { cause: error });
      expect(error.message).not.toMatch(/= NaN|NaN (mm|px|units)|undefined|unreachable/);
      outcomes.add('refused');
    }
  }
  expect(outcomes.size).toBe(2);
});

it.each([5.5, 12, 40])(
  'cuts round all of a table’s picture, whose shapes lie %d apart, and engraves them',
  async (apart) => {
    const file = new TextEncoder().encode(
      svg(times(3, (at) => `<rect x="${at * apart}" width="5" height="9"/>`).join('')),
    );
    const piece = await importTablePicture(file, 'dots.svg', loadResvg);
    expect([piece.engraved?.length, piece.ink?.length, piece.notes]).toEqual([3, 3, undefined]);
    expect(subtract(piece.engraved!, [piece])).toEqual([]);
  },
);
