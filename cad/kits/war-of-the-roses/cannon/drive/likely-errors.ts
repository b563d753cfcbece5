import { ballistics, radians, words, type Table } from 'siegeworks/kit';
import type { CannonSetup } from './setup.ts';
import { formatDegrees, formatDraw } from './describe.ts';

const { MILLI } = ballistics;

const LIKELY_ERRORS_TITLE = 'What an error does to the farthest shot';

/** An error, as changes in mm, g and degrees, and as a share of the ball's mass. */
type Slip = Partial<ballistics.Drift & { elevation: number; ballShare: number }>;

export interface LikelyError {
  readonly id: 'spring' | 'thickness' | 'kerf' | 'draw' | 'elevation' | 'ball' | 'heading';
  readonly label: string;
  /** Squares by which the ball lands long with that much more, and with that much less. For heading, to the right. */
  readonly more: number;
  readonly less: number;
}

/** From the pivot, in mm. */
function landing(setup: CannonSetup, setting: ballistics.Setting, slip: Slip, sign: number): number {
  const { draw = 0, preload = 0, plungerMass = 0, elevation = 0, ballShare = 0 } = slip;
  const launcher = {
    ...setup.launcher,
    preload: setup.launcher.preload + (sign * preload) / MILLI,
    plungerMass: setup.launcher.plungerMass + (sign * plungerMass) / MILLI,
    ballMass: setup.launcher.ballMass * (1 + sign * ballShare),
  };
  const fired = { draw: setting.draw + sign * draw, elevation: setting.elevation + sign * elevation };
  return ballistics.releaseOf(setup, fired.elevation).forward + ballistics.rangeOf({ ...setup, launcher }, fired);
}

function scaled({ draw, preload, plungerMass }: ballistics.Drift, by: number): Slip {
  return { draw: draw * by, preload: preload * by, plungerMass: plungerMass * by };
}

/** What each error that a maker is likely to make does to this shot. */
export function likelyErrors(setup: CannonSetup, setting: ballistics.Setting): LikelyError[] {
  const { drift } = setup.geometry;
  const exact = landing(setup, setting, {}, 0);
  const error = (id: LikelyError['id'], label: string, slip: Slip): LikelyError => {
    const squares = (sign: number): number => (landing(setup, setting, slip, sign) - exact) / setup.field.pitch;
    return { id, label, more: squares(1), less: squares(-1) };
  };
  const aside = (exact * Math.sin(radians(1))) / setup.field.pitch;
  return [
    error('spring', setup.launcher.band ? 'Band’s stretch, 1 mm' : 'Spring length, 1 mm', { preload: 1 }),
    ...(drift
      ? [
          error('thickness', 'Sheet thickness, 0.1 mm', scaled(drift.thickness, 0.1)),
          error('kerf', 'Kerf, 0.05 mm', scaled(drift.kerf, 0.05)),
        ]
      : []),
    error('draw', 'Draw, 0.1 mm', { draw: 0.1 }),
    error('ball', 'Ball’s mass, 10 %', { ballShare: 0.1 }),
    error('elevation', 'Elevation, 1°', { elevation: 1 }),
    { id: 'heading', label: 'Turn to the right, 1°', more: aside, less: -aside },
  ];
}

export function likelyErrorsTable(setup: CannonSetup, row: number, setting: ballistics.Setting): Table {
  const cell = (squares: number, id: LikelyError['id']): string => {
    const [plus, minus] = id === 'heading' ? ['right', 'left'] : ['long', 'short'];
    return Math.abs(squares) < 0.05
      ? 'under 0.1'
      : `${words.number(Math.abs(squares), 1)} ${squares > 0 ? plus : minus}`;
  };
  return {
    title: LIKELY_ERRORS_TITLE,
    columns: ['Error', 'Too much', 'Too little'],
    rows: likelyErrors(setup, setting).map(({ id, label, more, less }) => [label, cell(more, id), cell(less, id)]),
    note:
      `Squares by which the ball lands off its mark, in the card’s shot at row ${row}: ` +
      `${formatDraw(setup.geometry, setting.draw).toLowerCase()} at ${formatDegrees(setting.elevation)}. ` +
      'Calibrating corrects the card for the spring, the sheet, the kerf and the ball.',
  };
}
