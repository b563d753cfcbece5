import { GRAIN_WAYS } from '../stock/grain.ts';
import type { Sheet } from '../stock/types.ts';

/** For a sheet on which another order would cut a part after it has come loose. */
export function orderAdvice({ placements, sharingCuts }: Sheet): string | undefined {
  const reason = sharingCuts
    ? 'Neighbours share their cuts'
    : placements.some(({ inHole }) => inHole) && 'Some parts lie in others’ holes';
  return reason
    ? `${reason}, so cut in the file’s order: turn off your laser software’s path optimisation.`
    : undefined;
}

/** What the user must know to cut a sheet, after its other instructions. */
export function sheetAdvice(sheet: Sheet): string {
  return [
    sheet.grain && `Lay the sheet with its grain running from ${GRAIN_WAYS[sheet.grain]}.`,
    sheet.outline &&
      'This sheet is a shaped offcut: lay it as it is drawn here, with its corner where a whole sheet’s would be.',
    orderAdvice(sheet),
  ]
    .map((sentence) => (sentence ? ` ${sentence}` : ''))
    .join('');
}
