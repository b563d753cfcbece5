import type { Values } from '../../../../base/params/types.ts';
import { mm, phrase } from '../../../../base/units/phrase.ts';
import { finding, type Finding } from '../../../../model/design/finding.ts';
import { cannonBarrelMaterial, cannonDrawStop } from '../params.ts';
import type { LatchedSize } from './dimensions.ts';
import { hasKnownStrength, SAFE_SHARE } from './strength.ts';
import { shareOf, worstStressOf } from './stress.ts';

/** The works are drawn for sheets in this range, in mm. */
const SHEET_RANGE = { least: 2, most: 4.4 };
const PLYWOOD = { label: 'Cut the cannon from plywood', changes: { [cannonBarrelMaterial.key]: 'ply-eighth' } };

function sheetFindings({ sheet }: LatchedSize): Finding[] {
  const cure = { parameter: cannonBarrelMaterial.key, fix: PLYWOOD };
  if (sheet.thickness < SHEET_RANGE.least || sheet.thickness > SHEET_RANGE.most) {
    const why =
      sheet.thickness < SHEET_RANGE.least ? 'is too thin to hold the spring' : 'leaves slots that a finger can enter';
    return [
      finding({
        severity: 'error',
        message: phrase`A latched cannon cannot be cut from ${sheet.name}: ${mm(sheet.thickness)} ${why}.`,
        remedy: phrase`Use a sheet of ${mm(SHEET_RANGE.least)} to ${mm(SHEET_RANGE.most)}.`,
        ...cure,
      }),
    ];
  }
  if (hasKnownStrength(sheet)) return [];
  const message = `The trigger and the plunger hold the spring, and in ${sheet.name} they may break and let it go.`;
  return [{ severity: 'error', message, remedy: 'Cut the barrel from MDF or plywood.', ...cure }];
}

function stressFindings(values: Values, size: LatchedSize): Finding[] {
  const worst = worstStressOf(values, size);
  if (shareOf(worst) <= SAFE_SHARE) return [];
  const isMdf = size.sheet.substance === 'mdf';
  return [
    {
      severity: shareOf(worst) < 1 ? 'warning' : 'error',
      message: `At the last notch the ${worst.place} carries ${Math.ceil(100 * shareOf(worst))} % of what ${size.sheet.name} can bear. Over a third, it may wear or break.`,
      remedy: `${isMdf ? 'Cut the cannon from plywood, s' : 'S'}horten the draw stop, or use a softer spring or a lighter ball.`,
      part: worst.part,
      ...(isMdf ? { parameter: cannonBarrelMaterial.key, fix: PLYWOOD } : { parameter: cannonDrawStop.key }),
    },
  ];
}

export function latchedFindings(values: Values, size: LatchedSize): Finding[] {
  const aboutSheet = sheetFindings(size);
  return aboutSheet.length > 0 ? aboutSheet : stressFindings(values, size);
}
