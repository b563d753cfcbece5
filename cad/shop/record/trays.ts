// What an export records of a box's or an insert's trays, and what to say when they have had to move since.
import { fingerprintOf } from '../../base/text/fingerprint.ts';
import type { Design } from '../../model/design/design.ts';
import type { Finding } from '../../model/design/finding.ts';
import type { Packing } from '../../model/design/packing.ts';
import { numbered } from '../stock/numbers.ts';
import { CUT_AGAIN } from './findings.ts';
import type { ChangedPart, RecordedSheet, SheetPlan } from './types.ts';

const fingerprintPlaces = ({ inside, trays }: Packing): string =>
  fingerprintOf(JSON.stringify([inside, trays.map(({ at, size, compartments }) => [at, size, compartments.length])]));

/** Nothing for a sheet that has no piece of the box or its trays. */
export function recordTrays({ packing }: Design, sheet: SheetPlan): Pick<RecordedSheet, 'trayPlan' | 'trayPlaces'> {
  return packing?.plan && sheet.placements.some(({ part }) => packing.ownParts.includes(part))
    ? { trayPlan: packing.plan, trayPlaces: fingerprintPlaces(packing) }
    : {};
}

export function rearrangedFindings(
  sheets: readonly RecordedSheet[],
  changed: readonly ChangedPart[],
  { packing }: Design,
): Finding[] {
  if (!packing || sheets.length === 0) return [];
  const places = fingerprintPlaces(packing);
  const hasOldPiece = (number: number): boolean =>
    changed.some(({ part, pieces }) => packing.ownParts.includes(part) && pieces.some(({ sheet }) => sheet === number));
  const stale = sheets.filter(
    ({ trayPlaces = places, cut, number }) => trayPlaces !== places && (!cut || hasOldPiece(number)),
  );
  if (stale.length === 0) return [];
  const numbers = stale.map(({ number }) => number);
  const message = `The trays have been arranged afresh since you exported ${numbered('sheet', numbers)}. Trays that were cut before may not fit beside the new ones.`;
  const isCut = stale.some(({ cut }) => cut);
  const again = isCut ? CUT_AGAIN : 'export again';
  return [{ severity: 'warning', message, remedy: `Take the change back, or ${again}.` }];
}
