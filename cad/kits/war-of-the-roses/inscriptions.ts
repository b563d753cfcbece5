import { turnAndMove } from '../../base/geometry/transform.ts';
import { mapMark } from '../../model/design/build.ts';
import type { Mark } from '../../model/design/part.ts';
import { letteringFindings } from '../../model/lettering/findings.ts';
import { letter, letteringMark, measureLine } from '../../model/lettering/letter.ts';
import { fontOf } from '../../model/lettering/own-font.ts';
import type { Finding } from '../../model/design/finding.ts';
import type { Values } from '../../base/params/types.ts';
import { holeDepth, type Board } from './board.ts';
import { houseParams, HOUSES } from './params.ts';

/** A house's name or motto on one plate, in that plate's coordinates. */
export interface Inscription {
  readonly column: number;
  readonly row: number;
  readonly mark: Mark;
}

/** Along each player's own edge, the right way up for them: the name on their left, the motto on their right. */
export function inscriptionsOf(board: Board, values: Values): { inscriptions: Inscription[]; findings: Finding[] } {
  const { plates, plateSize, pitch } = board;
  const band = (pitch - holeDepth(board)) / 2;
  const font = fontOf(values);
  const inscriptions: Inscription[] = [];
  const findings: Finding[] = [];
  for (const [side, house] of HOUSES.entries()) {
    for (const [slot, param] of [houseParams[house].name, houseParams[house].motto].entries()) {
      const text = values.get(param).trim();
      if (text === '') continue;
      // On a board one plate wide, name and motto share that plate.
      const sharing = plates.across === 1 && values.get(houseParams[house].motto).trim() !== '';
      const room = sharing ? plateSize / 2 : plateSize;
      // Some scripts reach far above and below their capitals, and must clear the slots and the edge.
      const { ascent, descent } = font ? measureLine(text, font) : { ascent: 1, descent: 0 };
      const lettering = letter(text, {
        font,
        height: Math.min(0.36 * band, 12, (0.64 * band) / ascent, (0.25 * band) / descent),
        maxWidth: room - Math.min(0.6 * pitch, 0.5 * room),
      });
      findings.push(...letteringFindings([lettering], { subject: param.label, parameter: param.key }));
      if (lettering.width === 0) continue;
      const [along, baseline] = [sharing ? (slot + 0.5) * room : plateSize / 2, 0.3 * band];
      inscriptions.push({
        column: slot === side ? 0 : plates.across - 1,
        row: side === 0 ? 0 : plates.deep - 1,
        mark: mapMark(
          letteringMark(lettering),
          side === 0 ? turnAndMove(0, along, baseline) : turnAndMove(180, plateSize - along, plateSize - baseline),
        ),
      });
    }
  }
  return { inscriptions, findings };
}
