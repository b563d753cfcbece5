import { paramGroup } from '../../base/params/define.ts';
import type { Param } from '../../base/params/types.ts';
import { machineParams } from '../../model/machines/machine.ts';

const group = paramGroup('Laser time');

const USUAL_BOOKING = 120;
const DESKTOP_CO2 = /^(?:glowforge|k40|omtech)/;

const booking: Param<number> = group.number('time.booking', 'duration', {
  label: 'Length of a booking',
  help: 'The sheets are shared out among bookings of this length.',
  default: USUAL_BOOKING,
  min: 1,
  max: 1440,
  applies: (values) => values.get(booked),
});

const booked: Param<boolean> = group.toggle('time.booked', {
  label: 'The laser must be booked',
  help: 'As in a lab or a makerspace. The guide then shares the sheets out among bookings.',
  default: {
    follows: 'the machine',
    value: (values) =>
      values.get(booking) !== USUAL_BOOKING ||
      (values.get(machineParams.source) === 'co2' && !DESKTOP_CO2.test(values.get(machineParams.profile))),
  },
});

export const timeParams = {
  booked,
  booking,
  changeover: group.number('time.changeover', 'duration', {
    label: 'Changing a sheet',
    help: 'Loading, focusing and clearing away. It counts against a booking, not as running time.',
    default: 3,
    min: 0,
    max: 60,
    applies: (values) => values.get(booked),
    advanced: true,
  }),
  timedEstimate: group.number('time.timedJobEstimate', 'duration', {
    label: 'A job you timed: its estimate',
    help: 'What Siegeworks estimated for it, before any scaling. With its real time, this scales every estimate.',
    default: 0,
    min: 0,
    max: 1440,
    advanced: true,
  }),
  timedActual: group.number('time.timedJobActual', 'duration', {
    label: 'A job you timed: its real time',
    help: 'How long that job ran. Leave it at 0 to use the speeds alone.',
    default: 0,
    min: 0,
    max: 1440,
    advanced: true,
  }),
};
