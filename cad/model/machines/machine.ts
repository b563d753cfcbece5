import { paramGroup } from '../../base/params/define.ts';
import type { Param, Rule, Values } from '../../base/params/types.ts';
import { DEFAULT_PROFILE, MACHINE_NAME_KEY, PROFILE_KEY } from './identity.ts';
import { MACHINE_PROFILES, type MachineProfile, type OperationColours } from './profiles.ts';
import type { Size } from '../../base/geometry/types.ts';

/** A profile with the user's edits. Lengths in mm, speeds in mm/s, power in W. */
export interface Machine extends MachineProfile {
  readonly rasterSpacing: number;
  readonly holds: Size;
  /** The S value of full power in G-code. */
  readonly maxS: number;
  readonly air: 'cuts' | 'always' | 'never';
}

const group = paramGroup('Laser');

const profile = group.choice(
  PROFILE_KEY,
  MACHINE_PROFILES.map(({ id, name }) => ({ value: id, label: name })),
  {
    label: 'Machine',
    help: 'Sets the bed, the colours and the speeds. Each can be changed.',
    default: DEFAULT_PROFILE,
  },
);

function profileOf(values: Values): MachineProfile {
  const chosen = values.get(profile);
  return MACHINE_PROFILES.find(({ id }) => id === chosen) ?? MACHINE_PROFILES[0];
}

function fromProfile<T>(pick: (chosen: MachineProfile) => T): Rule<T> {
  return { follows: 'the machine', value: (values) => pick(profileOf(values)) };
}

function colour(operation: keyof OperationColours, label: string, what: string): Param<string> {
  return group.colour(`machine.${operation}Colour`, {
    label,
    help: `The colour that your lab uses for ${what}.`,
    default: fromProfile(({ colours }) => colours[operation]),
    advanced: true,
  });
}

const takesGcode = group.toggle('machine.takesGcode', {
  label: 'Takes G-code',
  help: 'Turn this on for a machine with a GRBL controller. Each export then includes G-code.',
  default: fromProfile((chosen) => chosen.takesGcode),
  advanced: true,
});

const forGcode = { advanced: true, applies: (values: Values): boolean => values.get(takesGcode) };

function holds(side: keyof Size, name: 'Width' | 'Height', most: string): Param<number> {
  return group.length(`machine.holds${name}`, {
    label: `${most} sheet that goes in`,
    help: 'Some lasers hold more than they can reach. A sheet that is a little larger than the bed is then loaded whole.',
    default: {
      follows: 'the machine',
      value: (values) => profileOf(values).holds?.[side] ?? values.get(machineParams[`bed${name}`]),
    },
    min: 50,
    max: 4000,
    advanced: true,
  });
}

export const machineParams = {
  profile,
  name: group.text(MACHINE_NAME_KEY, {
    label: 'Name of your machine',
    help: 'Makes the chosen profile, with your changes to it, a machine of your own.',
    default: '',
    maxLength: 40,
    // The window asks for it when a machine is added.
    applies: () => false,
  }),
  bedWidth: group.length('machine.bedWidth', {
    label: 'Bed width',
    help: 'The widest sheet that the laser can cut. Larger stock is divided into loads.',
    default: fromProfile(({ bed }) => bed.width),
    min: 50,
    max: 3000,
  }),
  bedHeight: group.length('machine.bedHeight', {
    label: 'Bed depth',
    help: 'The deepest sheet that the laser can cut.',
    default: fromProfile(({ bed }) => bed.height),
    min: 50,
    max: 3000,
  }),
  holdsWidth: holds('width', 'Width', 'Widest'),
  holdsHeight: holds('height', 'Height', 'Deepest'),
  engraveColour: colour('engrave', 'Engraving colour', 'filled areas'),
  scoreColour: colour('score', 'Score colour', 'lines that mark without cutting through'),
  cutInnerColour: colour('cutInner', 'Hole colour', 'cuts. Holes must be cut before outlines'),
  cutOuterColour: colour('cutOuter', 'Outline colour', 'the cuts that free a part'),
  stroke: group.length('machine.stroke', {
    label: 'Line width',
    help: 'Printer drivers cut only lines thinner than a limit of their own, and raster the rest.',
    default: fromProfile(({ stroke }) => stroke),
    min: 0.001,
    max: 1,
    advanced: true,
  }),
  source: group.choice(
    'machine.source',
    [
      { value: 'co2', label: 'CO₂ tube' },
      { value: 'diode', label: 'Blue diode' },
    ],
    {
      label: 'Kind of laser',
      help: 'A diode cuts more slowly, in several passes, and cannot cut clear or blue acrylic.',
      default: fromProfile(({ source }) => source),
      advanced: true,
    },
  ),
  power: group.number('machine.power', 'power', {
    label: 'Power',
    help: 'The power of the beam, not what the machine draws from the wall. The starting speeds follow it.',
    default: fromProfile(({ power }) => power),
    min: 1,
    max: 300,
    advanced: true,
  }),
  acceleration: group.number('machine.acceleration', 'acceleration', {
    label: 'Acceleration',
    help: 'How quickly the head reaches its speed. It sets the time estimate, and the room that G-code leaves to turn round when engraving.',
    default: fromProfile(({ acceleration }) => acceleration),
    min: 100,
    max: 100_000,
    advanced: true,
  }),
  travelSpeed: group.number('machine.travelSpeed', 'speed', {
    label: 'Travel speed',
    help: 'The head’s speed between cuts. It sets the time estimate, and a cutting or marking speed beyond the machine is refused.',
    default: fromProfile(({ travelSpeed }) => travelSpeed),
    min: 10,
    max: 5000,
    advanced: true,
  }),
  rasterSpacing: group.length('machine.rasterSpacing', {
    label: 'Engraving line spacing',
    help: 'The step between the sweeps that fill an engraved area.',
    default: 0.1,
    min: 0.02,
    max: 0.5,
    advanced: true,
  }),
  takesGcode,
  origin: group.choice(
    'machine.origin',
    [
      { value: 'bottom-left', label: 'Front left' },
      { value: 'top-left', label: 'Back left' },
      { value: 'bottom-right', label: 'Front right' },
      { value: 'top-right', label: 'Back right' },
    ],
    {
      label: 'Origin',
      help: 'The corner where X and Y are 0, and from which both count up. The sheet goes into that corner.',
      default: fromProfile(({ origin }) => origin),
      ...forGcode,
    },
  ),
  maxS: group.count('machine.maxS', {
    label: 'S value of full power',
    help: 'The machine’s setting $30. It is 1000 on most, and 255 on old boards.',
    default: 1000,
    min: 100,
    max: 100_000,
    ...forGcode,
  }),
  air: group.choice(
    'machine.air',
    [
      { value: 'cuts', label: 'While cutting' },
      { value: 'always', label: 'All the time' },
      { value: 'never', label: 'Never' },
    ],
    {
      label: 'Air assist',
      help: 'When G-code and LightBurn files switch the air on. A pump with its own switch is not affected.',
      default: 'cuts',
      advanced: true,
    },
  ),
};

/** For drawings, which need not be drawn again when the rest of the machine changes. */
export function bedOf(values: Values): Size {
  return { width: values.get(machineParams.bedWidth), height: values.get(machineParams.bedHeight) };
}

/** For the materials' settings, which need not be worked out again when the rest of the machine changes. */
export function speedsOf(values: Values): Pick<Machine, 'travelSpeed' | 'rasterSpeed'> {
  return { travelSpeed: values.get(machineParams.travelSpeed), rasterSpeed: profileOf(values).rasterSpeed };
}

export function machineOf(values: Values): Machine {
  return {
    maxS: values.get(machineParams.maxS),
    ...profileOf(values),
    name: values.get(machineParams.name).trim() || profileOf(values).name,
    bed: bedOf(values),
    holds: { width: values.get(machineParams.holdsWidth), height: values.get(machineParams.holdsHeight) },
    colours: {
      engrave: values.get(machineParams.engraveColour),
      score: values.get(machineParams.scoreColour),
      cutInner: values.get(machineParams.cutInnerColour),
      cutOuter: values.get(machineParams.cutOuterColour),
    },
    stroke: values.get(machineParams.stroke),
    power: values.get(machineParams.power),
    acceleration: values.get(machineParams.acceleration),
    travelSpeed: values.get(machineParams.travelSpeed),
    rasterSpacing: values.get(machineParams.rasterSpacing),
    source: values.get(machineParams.source),
    takesGcode: values.get(takesGcode),
    origin: values.get(machineParams.origin),
    air: values.get(machineParams.air),
  };
}
