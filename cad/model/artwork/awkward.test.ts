import { readFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-wasm';
import { expect, it } from 'vitest';
import { regionOf } from '../../base/geometry/shapes.ts';
import { mismatch, notesOf, read, refusalOf } from './testing/read.ts';
import { dxf, svg } from './testing/samples.ts';

const file = (name) => readFileSync(new URL(`fixtures/awkward/${name}`, import.meta.url));
const CORNERS = '20,5 80,5 76,18 66,24 64,45 88,60 84,68 62,58 60,66 66,78 60,91 46,94 37,84 40,68 36,56 34,24 24,18';
const FIGURE = regionOf(CORNERS.split(' ').map((point) => point.split(',').map(Number)));
const off = ({ outline }) => mismatch(regionOf(outline), FIGURE);
const polyline = (extra = '') =>
  `LWPOLYLINE 70=1${extra} ${FIGURE.outline.map(([x, y]) => `10=${x} 20=${y}`).join(' ')}`;
const drawn = (style) => `<polygon points="${CORNERS}" transform="matrix(1 0 0 -1 0 100)" ${style}/>`;
const hairlines = (body) => svg(`<g fill="none" stroke-width="0.1">${body}</g>`);

it.each([
  ['construction.dxf', /note: Left out: a dashed or construction line/, 0.001],
  ['page-border.dxf', /frame around the drawing/, 0.001],
  ['front-plane.dxf', /^$/, 0.001],
  ['card-in-clear.png', /paper or card/, 0.04],
  ['paper-on-table.jpg', /paper or card/, 0.12],
  ['png-exif.png', /^$/, 0.04],
])('finds the figure in %s', async (name, said, slack) => {
  const artwork = await read(file(name));
  expect(off(artwork)).toBeLessThan(slack);
  expect(artwork.holes).toEqual([]);
  expect(notesOf(artwork)).toMatch(said);
});

it('scores a closed blue line and cuts a red one, unless told to cut both', async () => {
  const [asDrawn, cut] = [
    await read(file('blue-score.svg')),
    await read(file('blue-score.svg'), 'a', { detail: 'holes' }),
  ];
  expect([asDrawn.holes.length, asDrawn.scored.length, cut.holes.length]).toEqual([1, 1, 2]);
  expect(notesOf(asDrawn)).toMatch(/colour/);
});

const EYE = '<circle cx="52" cy="19" r="3"';
const SPUR = '10=88 20=60 11=80 21=5';
it.each([
  ['black inside red', hairlines(`${drawn('stroke="red"')}${EYE} stroke="black"/>`), 0],
  ['blue inside blue', hairlines(`${drawn('stroke="blue"')}${EYE} stroke="blue"/>`), 1],
  ['red inside black', hairlines(`${drawn('stroke="black"')}${EYE} stroke="red"/>`), 1],
  [
    'a group named for scoring',
    hairlines(drawn('stroke="red"')).replace(
      '</svg>',
      `<g id="Score">${EYE} fill="none" stroke="red" stroke-width="0.1"/></g></svg>`,
    ),
    0,
  ],
  [
    'a dashed SVG line',
    hairlines(`${drawn('stroke="red"')}<path d="M88 40L80 95" stroke="red" stroke-dasharray="1"/>`),
    0,
  ],
  ['an SVG page', hairlines(`<rect width="100" height="100" stroke="red"/>${drawn('stroke="red"')}`), 0],
  ['a blue DXF circle', dxf({ ENTITIES: [polyline(), 'CIRCLE 62=5 10=52 20=81 40=3'] }), 0],
  ['a dashed layer', dxf({ TABLES: ['LAYER 2=A 6=CENTER2'], ENTITIES: [polyline(), `LINE 8=A ${SPUR}`] }), 0],
  ['an unplotted layer', dxf({ TABLES: ['LAYER 2=A 290=0'], ENTITIES: [polyline(), `LINE 8=A ${SPUR}`] }), 0],
  [
    'a dashed block',
    dxf({ BLOCKS: ['BLOCK 2=B', `LINE 6=BYBLOCK ${SPUR}`, 'ENDBLK'], ENTITIES: [polyline(), 'INSERT 2=B 6=HIDDEN'] }),
    0,
  ],
  ['only dashes', dxf({ ENTITIES: [polyline(' 6=DASHED')] }), 0],
  [
    'the side plane',
    dxf({ ENTITIES: [polyline(' 210=1 220=0 230=0'), 'CIRCLE 210=1 220=0 230=0 10=52 20=81 40=3'] }),
    1,
  ],
  [
    'a border of any shape',
    dxf({ ENTITIES: [polyline(), 'LWPOLYLINE 70=1 10=-50 20=-9 10=300 20=-9 10=300 20=150 10=-50 20=150'] }),
    0,
  ],
])('reads a drawing with %s', async (_name, text, holes) => {
  const artwork = await read(text);
  expect(off(artwork)).toBeLessThan(0.001);
  expect(artwork.holes).toHaveLength(holes);
});

it('keeps a plate with a round hole, and a tile with a scored figure', async () => {
  const plate = '<rect width="100" height="100" stroke="red"/>';
  expect((await read(hairlines(`${plate}<circle cx="50" cy="50" r="20" stroke="red"/>`))).holes).toHaveLength(1);
  expect((await read(hairlines(plate + drawn('stroke="blue"')))).outline).toHaveLength(4);
});

it('finds the figure on paper that lies askew on a striped cloth, or runs out of the picture', async () => {
  await read(file('png-exif.png'));
  const photo = (body) => new Resvg(svg(body, 'width="300" height="300" viewBox="-40 -40 180 180"')).render().asPng();
  const stripes = Array.from(
    { length: 18 },
    (_, at) => `<rect x="${10 * at - 40}" y="-40" width="10" height="180" fill="${['#532', '#a53', '#246'][at % 3]}"/>`,
  ).join('');
  const sheet = (height) => `<rect x="-5" y="-15" width="110" height="${height}" fill="#ddd8cc"/>${drawn('')}`;
  expect(off(await read(photo(`${stripes}<g transform="rotate(-9 50 50)">${sheet(130)}</g>`)))).toBeLessThan(0.05);
  expect(off(await read(photo(stripes + sheet(300))))).toBeLessThan(0.05);
});

it('says why a picture cannot be decoded', async () => {
  expect(await refusalOf(file('cmyk.jpg'))).toMatch(/CMYK/);
  for (const name of ['card-in-clear.png', 'paper-on-table.jpg']) {
    expect(await refusalOf(file(name).subarray(0, 3000))).toMatch(/cut short/);
  }
});
