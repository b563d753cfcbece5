import type { CannonSetup } from '../cannon/drive/setup.ts';
import type { Finding } from '../../../model/design/finding.ts';
import { formatLength } from '../../../base/units/format.ts';
import type { LengthUnit } from '../../../base/units/units.ts';
import { formatDegrees, formatDraw } from '../cannon/drive/describe.ts';
import { formatRange } from './describe.ts';
import { settingsNear, type Landing } from '../../../ballistics/repeatable.ts';
import { rangeOf, releaseOf, type Setting } from '../../../ballistics/shot.ts';
import { boundary } from '../../../ballistics/solve.ts';
import { farthestSetting, leewayOf, type Leeway } from '../../../ballistics/leeway.ts';

/** A landing within this share of a square of the range will do. */
const NEAR_ENOUGH = 0.5;
const MOST_SETTINGS = 3;

export interface Solution extends Setting {
  /** Set when the draw was given: under or over the elevation that throws farthest. */
  readonly arc?: 'low' | 'high';
  /** For a soldier who stands where the ball lands. */
  readonly leeway: Leeway;
}

export interface Aim {
  /** The low arc first. Empty when the target cannot be reached. */
  readonly solutions: readonly Solution[];
  /** The first solution, or else the setting that lands nearest the target. */
  readonly nearest: Setting;
  readonly findings: readonly Finding[];
}

function solutionAt(setup: CannonSetup, setting: Setting, range: number): Solution {
  const ahead = releaseOf(setup, setting.elevation).forward + range;
  return { ...setting, leeway: leewayOf(setup, setting, { across: 0, ahead, size: setup.field.pieces.soldier }) };
}

function outOfReach(setup: CannonSetup, range: number, nearest: Setting, units: LengthUnit): Aim {
  const farthest = farthestSetting(setup);
  const reach = rangeOf(setup, farthest);
  const describe = (setting: Setting): string =>
    `${formatRange(rangeOf(setup, setting), units)} with a draw of ${formatLength(setting.draw)} at ${formatDegrees(setting.elevation)}`;
  const finding: Finding = {
    severity: 'error',
    message: `A range of ${formatLength(range, units)} is out of reach: the cannon reaches ${describe(nearest)}.`,
    remedy:
      reach >= range
        ? `Change the other setting too. At best it reaches ${describe(farthest)}.`
        : `At best it reaches ${describe(farthest)}. For more, lengthen the draw stop, lighten the plunger or tune the cannon.`,
    parameter: 'cannon.drawStop',
  };
  return { solutions: [], nearest, findings: [finding] };
}

/** The draw that lands the ball `range` mm from the release point. `units` are those of the messages. */
export function drawFor(setup: CannonSetup, range: number, elevation: number, units: LengthUnit = 'mm'): Aim {
  const { drawStop } = setup.geometry;
  const reaches = (draw: number): boolean => rangeOf(setup, { draw, elevation }) >= range;
  if (!reaches(drawStop)) return outOfReach(setup, range, { draw: drawStop, elevation }, units);
  const nearest = { draw: boundary(reaches, drawStop, 0), elevation };
  return { solutions: [solutionAt(setup, nearest, range)], nearest, findings: [] };
}

/** The low and the high elevation that land the ball at `range`, where they are on the scale. */
export function elevationsFor(setup: CannonSetup, range: number, draw: number, units: LengthUnit = 'mm'): Aim {
  const { minElevation, maxElevation } = setup.geometry;
  const lands = (elevation: number): number => rangeOf(setup, { draw, elevation });
  const reaches = (elevation: number): boolean => lands(elevation) >= range;
  const farthest = farthestSetting(setup, draw);
  if (!reaches(farthest.elevation)) return outOfReach(setup, range, farthest, units);

  const ends = [['low', minElevation] as const, ['high', maxElevation] as const];
  const solutions = ends
    .filter(([, end]) => lands(end) <= range * (1 + 1e-9))
    .map(([arc, end]): Solution => {
      const elevation = boundary(reaches, farthest.elevation, end);
      return { ...solutionAt(setup, { draw, elevation }, range), arc };
    });
  const [first, second] = solutions;
  if (first) {
    const offScale: Finding = {
      severity: 'note',
      message: `The ${first.arc === 'low' ? 'high' : 'low'} arc is off the elevation scale, which runs from ${minElevation}° to ${maxElevation}°.`,
      remedy: 'A shorter draw brings both arcs nearer the middle.',
    };
    return { solutions, nearest: { draw, elevation: first.elevation }, findings: second ? [] : [offScale] };
  }

  const elevation = lands(minElevation) <= lands(maxElevation) ? minElevation : maxElevation;
  const finding: Finding = {
    severity: 'error',
    message: `A range of ${formatLength(range, units)} is too near for a draw of ${formatLength(draw)}, which reaches from ${formatRange(lands(elevation), units)} to ${formatRange(lands(farthest.elevation), units)}.`,
    remedy: 'Draw less.',
  };
  return { solutions: [], nearest: { draw, elevation }, findings: [finding] };
}

export interface RepeatableAim {
  /** The nearest first. */
  readonly settings: readonly (Landing & Solution)[];
  readonly findings: readonly Finding[];
}

/** Only what the built cannon can be set to: a draw of its gauges or notches, and a mark of its scale. */
export function repeatableFor(setup: CannonSetup, range: number, units: LengthUnit = 'mm'): RepeatableAim {
  const near = settingsNear(setup, range);
  const settings = near
    .filter((shot) => Math.abs(shot.range - range) <= NEAR_ENOUGH * setup.field.pitch)
    .slice(0, MOST_SETTINGS)
    .map((shot) => ({ ...shot, ...solutionAt(setup, shot, shot.range) }));
  const [best] = near;
  if (settings.length > 0 || !best) return { settings, findings: [] };
  const farthest = rangeOf(setup, farthestSetting(setup));
  const nearest = `${formatRange(best.range, units)} with ${formatDraw(setup.geometry, best.draw).toLowerCase()} at ${formatDegrees(best.elevation)}`;
  const finding: Finding = {
    severity: 'warning',
    message:
      range > farthest
        ? `A range of ${formatLength(range, units)} is out of reach: the cannon reaches ${nearest}.`
        : `No setting of this cannon lands at ${formatLength(range, units)}. The nearest is ${nearest}.`,
    remedy: range > farthest ? 'Tune the cannon for more.' : 'Move the cannon back, or aim at the body of the piece.',
  };
  return { settings, findings: [finding] };
}
