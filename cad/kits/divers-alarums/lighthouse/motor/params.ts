import { group, length, number, price, quantity } from 'siegeworks/kit';
import { lighthouseParams } from '../../params.ts';

const priced = (dollars: number, label: string, help: string) => price(dollars, { label, help, advanced: true });

/** They start as those of an N20 motor with a 1000:1 gearbox and a low-power winding. */
export const motorParams = group(
  'motor',
  'Motor',
  {
    speed: number(13, {
      label: 'Motor’s speed, in rpm',
      help: 'Of its shaft, with no load, at its rated voltage.',
      min: 1,
      max: 300,
    }),
    volts: number(6, { label: 'Motor’s rated volts', help: 'It is never given more.', min: 3, max: 12 }),
    stallTorque: number(55, {
      label: 'Stall torque, in kg·mm',
      help: 'At its rated voltage. 1 kg·cm is 10 kg·mm.',
      min: 1,
      max: 5000,
      advanced: true,
    }),
    width: length(12, {
      label: 'Motor’s width',
      help: 'Its shaft must come from the middle of one end. For a round motor, type the diameter here and as its depth.',
      min: 6,
      max: 40,
    }),
    depth: length(10, { label: 'Motor’s depth', help: 'Across its narrower side.', min: 6, max: 40 }),
    length: length(28, { label: 'Motor’s length', help: 'With its gearbox, and without its shaft.', min: 20, max: 70 }),
    shaftDiameter: length(3, { label: 'Shaft’s diameter', help: 'Across its round side.', min: 2, max: 6 }),
    shaftFlat: length(0.5, {
      label: 'Depth of the shaft’s flat',
      help: 'Its diameter, less what it measures across the flat.',
      max: 1,
    }),
    shaftLength: length(9, { label: 'Shaft’s length', help: 'From the face of the gearbox.', min: 4, max: 25 }),
    mass: quantity('mass', 11, {
      label: 'Motor’s mass',
      help: 'For the check against tipping.',
      min: 1,
      max: 300,
      advanced: true,
    }),
    button: length(12, {
      label: 'Button’s thread',
      help: 'The diameter of the hole that it is sold for.',
      min: 7,
      max: 19,
      advanced: true,
    }),
    price: priced(10, 'Motor price', 'With its leads fitted.'),
    buttonPrice: priced(1.5, 'Button price', 'One that stays on until it is pressed again.'),
    knobPrice: priced(3, 'Speed knob price', 'Needed only for a slow turn.'),
    holderPrice: priced(1.5, 'Cell holder price', 'With its leads.'),
    cellPrice: priced(0.5, 'AAA cell price', 'For one.'),
  },
  { when: (get) => get(lighthouseParams.drive) === 'motor' },
);
