import type { Size } from '../../base/geometry/types.ts';
import { inches } from '../../base/units/units.ts';

export interface OperationColours {
  readonly engrave: string;
  readonly score: string;
  readonly cutInner: string;
  readonly cutOuter: string;
}

export type Operation = keyof OperationColours;

/** In running order: marks, then holes, then the outlines that free the parts. */
export const OPERATIONS = ['engrave', 'score', 'cutInner', 'cutOuter'] as const satisfies readonly Operation[];

export type Corner = 'bottom-left' | 'top-left' | 'bottom-right' | 'top-right';

/** Starting values from makers' documents and lab guides. None was tried on a laser, and labs change them. */
export interface MachineProfile {
  readonly id: string;
  readonly name: string;
  readonly bed: Size;
  /** The largest sheet that goes in, where that is more than the bed, which is all that the laser reaches. */
  readonly holds?: Size;
  readonly colours: OperationColours;
  readonly stroke: number;
  readonly power: number;
  readonly acceleration: number;
  readonly travelSpeed: number;
  readonly rasterSpeed: number;
  /** How to send it a sheet. */
  readonly advice: string;
  readonly source: 'co2' | 'diode';
  /** Whether its controller is GRBL, which runs our G-code. */
  readonly takesGcode: boolean;
  /** The corner of the bed that G-code counts from, seen from above. */
  readonly origin: Corner;
  /** Lines of G-code that it needs before a job. */
  readonly preamble: readonly string[];
  /** The DXF layers of the holes and of the outlines. */
  readonly cutLayers: readonly [holes: string, outlines: string];
}

const [BLACK, BLUE, RED] = ['#000000', '#0000FF', '#FF0000'];

const GENERIC: MachineProfile = {
  id: 'generic',
  name: 'Generic',
  bed: { width: inches(32), height: inches(18) },
  colours: { engrave: BLACK, score: BLUE, cutInner: RED, cutOuter: RED },
  stroke: 0.05,
  power: 60,
  acceleration: 5000,
  travelSpeed: 300,
  rasterSpeed: 400,
  advice: 'Open the SVG or the DXF, check its size, and run engraving, scoring, holes and outlines in that order.',
  source: 'co2',
  takesGcode: false,
  origin: 'bottom-left',
  preamble: [],
  cutLayers: ['CUT_INNER', 'CUT_OUTER'],
};

/** MeerK40t cuts a layer twice if its name holds "CUT". */
const K40_LAYERS = ['HOLES', 'OUTLINES'] as const;

const DIODE: MachineProfile = {
  ...GENERIC,
  id: 'grbl',
  name: 'Diode laser, 10 W (GRBL)',
  bed: { width: 400, height: 400 },
  stroke: 0.1,
  power: 10,
  acceleration: 1000,
  travelSpeed: 100,
  rasterSpeed: 100,
  advice:
    'Send the .gcode file with a program such as LaserGRBL. The machine must be in laser mode ($32=1). ' +
    'Run the sheet’s frame file first: it goes round the job with the beam off.',
  source: 'diode',
  takesGcode: true,
};

export const MACHINE_PROFILES: readonly [MachineProfile, ...MachineProfile[]] = [
  GENERIC,
  {
    ...GENERIC,
    id: 'lightburn',
    name: 'LightBurn',
    colours: { ...GENERIC.colours, cutOuter: '#00E000' },
    stroke: 0.1,
    advice: 'Open the .lbrn2 file. Its layers are in running order; check each one’s power, speed and passes.',
  },
  {
    ...GENERIC,
    id: 'glowforge',
    name: 'Glowforge',
    bed: { width: 495, height: 279 },
    holds: { width: 515, height: 455 },
    colours: { ...GENERIC.colours, cutInner: '#FF00FF' },
    stroke: 0.1,
    power: 40,
    travelSpeed: 140,
    rasterSpeed: 140,
    advice: 'Upload the SVG. Each colour is one step: set the score colour to Score, and put holes before outlines.',
  },
  {
    ...GENERIC,
    id: 'epilog',
    name: 'Epilog',
    bed: { width: 610, height: 305 },
    stroke: 0.01,
    acceleration: 20_000,
    rasterSpeed: 1000,
    advice:
      'Print the PDF at actual size. Every thin line is cut, so use colour mapping to lower the power for scores.',
  },
  {
    ...GENERIC,
    id: 'universal',
    name: 'Universal',
    bed: { width: 813, height: 457 },
    stroke: 0.025,
    acceleration: 20_000,
    rasterSpeed: 1000,
    advice: 'Print the PDF at actual size. Lines of 0.2 mm and wider are rastered instead of cut.',
  },
  {
    ...GENERIC,
    id: 'trotec',
    name: 'Trotec',
    bed: { width: 1016, height: 610 },
    stroke: 0.01,
    acceleration: 30_000,
    rasterSpeed: 1500,
    advice: 'Import the PDF or the SVG at actual size, map the score colour, and cut inner geometry first.',
  },
  {
    ...GENERIC,
    id: 'k40',
    name: 'K40',
    bed: { width: 325, height: 220 },
    stroke: 0.1,
    power: 40,
    acceleration: 2000,
    travelSpeed: 100,
    rasterSpeed: 200,
    cutLayers: K40_LAYERS,
    advice:
      'Open the SVG in K40 Whisperer, which needs Inkscape installed to read it. ' +
      'Then run Raster Engrave, Vector Engrave and Vector Cut in that order. In MeerK40t, too, open the SVG.',
  },
  {
    ...GENERIC,
    id: 'ponoko',
    name: 'Ponoko',
    colours: { engrave: BLACK, score: RED, cutInner: BLUE, cutOuter: BLUE },
    stroke: 0.01,
    advice: 'Upload the SVG. Ask whether the service compensates for kerf; if it does, export with a kerf of 0.',
  },
  DIODE,
  {
    ...DIODE,
    id: 'xtool-d1-pro',
    name: 'xTool D1 Pro',
    bed: { width: 430, height: 390 },
    origin: 'top-left',
    preamble: ['M17', 'M106 S0'],
    advice: `${DIODE.advice} For xTool’s own software, import the SVG instead.`,
  },
  { ...DIODE, id: 'ortur-lm3', name: 'Ortur Laser Master 3' },
  { ...DIODE, id: 'atomstack-x40-pro', name: 'Atomstack X40 Pro', power: 40 },
  { ...DIODE, id: 'creality-falcon', name: 'Creality Falcon 10 W', bed: { width: 400, height: 415 } },
  { ...DIODE, id: 'creality-falcon-a1', name: 'Creality Falcon A1', bed: { width: 381, height: 305 } },
  {
    ...DIODE,
    id: 'omtech-k40-plus',
    name: 'OMTech K40+',
    bed: { width: 300, height: 200 },
    source: 'co2',
    origin: 'top-left',
    power: 40,
    acceleration: 2000,
    rasterSpeed: 200,
    cutLayers: K40_LAYERS,
  },
  {
    ...GENERIC,
    id: 'omtech-polar',
    name: 'OMTech Polar',
    bed: { width: 508, height: 305 },
    stroke: 0.1,
    power: 50,
    origin: 'top-left',
    advice: 'Open the .lbrn2 file in LightBurn. Its Ruida controller does not run G-code.',
  },
];
