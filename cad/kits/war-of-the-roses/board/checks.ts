import { error, LEAST_WEB, mm, note, phrase, toDegrees, warning, weakestPlace, words } from 'siegeworks/kit';
import type { Findings, Fix, Get, KitOutput, ParamRef, Phrase, Size } from 'siegeworks/kit';
import { thicknessKey, type Board } from './board.ts';
import { boardParams, gridPitch, LEAST_PLATE, MOST_PLATES } from './params.ts';
import { plateShape } from './plates.ts';

const MOST_SQUARES = 10_000;
const LEAST_PITCH = 15;
const LEAST_PEG_LENGTH = 1.5;
/** A shorter peg lets a piece lean, and jump out when its neighbour is hit. */
const STEADY_PEG_LENGTH = 3.5;
const LEAST_NECK = 2;
/** Sheets that differ by more than the loosest usual slip fit leave the thinner one rocking. */
const WOBBLE = 0.2;

function fault(parameter: ParamRef, message: Phrase, remedy: Phrase): Findings {
  return error(message, remedy, { part: 'plate-a1', parameter });
}

function gridFault({ pitch, squares, peg, material, onBattens, layers, squaresPerPlate }: Board): Findings | undefined {
  const count = squares.across * squares.deep;
  if (count > MOST_SQUARES) {
    const message = `The board has ${count} squares, over the limit of ${MOST_SQUARES}.`;
    return fault(boardParams.squaresPerPlate, message, 'Use fewer plates, or fewer squares along each.');
  }
  if (pitch < LEAST_PITCH) {
    const message = phrase`Squares of ${mm(pitch)} are too small for a plate’s slots and the figures.`;
    const remedy = phrase`Use fewer squares or larger plates, for a pitch of ${mm(25)} or more.`;
    return fault(boardParams.squaresPerPlate, message, remedy);
  }
  if (peg.slotLength > pitch - 2 * LEAST_WEB) {
    const message = phrase`Slots ${mm(peg.slotLength)} long meet each other, or the plate’s edge, on squares of ${mm(pitch)}.`;
    return fault(boardParams.pegWidth, message, 'Make the peg narrower, or the squares larger.');
  }
  if (peg.slotWidth > pitch / 2) {
    const message = phrase`Slots ${mm(peg.slotWidth)} wide leave too little of the plate between squares of ${mm(pitch)}.`;
    return fault(
      boardParams.squaresPerPlate,
      message,
      'Make the squares larger, or cut the pieces from thinner sheets.',
    );
  }
  if (peg.pegLength < LEAST_PEG_LENGTH) {
    const message = phrase`A plate ${mm(material.thickness)} thick leaves the pegs too short to hold a piece upright.`;
    const remedy = phrase`Use a thicker plate, two layers or a smaller peg shortfall, for pegs of ${mm(LEAST_PEG_LENGTH)} or more.`;
    return fault(thicknessKey(material), message, remedy);
  }
  if (layers > 1 && squaresPerPlate === 1 && (onBattens || count > 1)) {
    const message = 'A second layer runs from slot to slot, and these plates have only one slot each.';
    return fault(boardParams.layers, message, 'Use one layer, or plates of two squares or more.');
  }
  return undefined;
}

function jointFault(board: Board): Findings | undefined {
  const { columns, rows, dovetail, squaresPerPlate, jointsPerEdge } = board;
  if (columns * rows === 1) return undefined;
  const places = Math.max(1, squaresPerPlate - 1);
  if (jointsPerEdge > places) {
    const message = `A seam has places for ${places} dovetails at most, one where each grid line crosses it.`;
    return fault(boardParams.jointsPerEdge, message, `Ask for ${places} or fewer.`);
  }
  if (dovetail.neck < LEAST_NECK) {
    const message = phrase`The plates’ dovetails are so deep for their width that their necks are under ${mm(LEAST_NECK)}, and would snap.`;
    return fault(boardParams.jointWidth, message, `Make them wider, or shallower (${boardParams.jointDepth.key}).`);
  }
  // The last plate has sockets on every seam, and a socket is what comes near a slot.
  const weakness = weakestPlace(plateShape(board, { column: columns - 1, row: rows - 1 }), 2 * LEAST_WEB);
  if (!weakness) return undefined;
  const how = weakness.kind === 'crossing' ? 'cuts into' : phrase`comes within ${mm(weakness.width)} of`;
  const remedy = `Make the dovetails smaller, the peg narrower (${boardParams.pegWidth.key}), or the squares larger.`;
  return fault(boardParams.jointWidth, phrase`A plate’s dovetail ${how} a slot or the next dovetail.`, remedy);
}

/** The first thing that keeps the board from being made. Nothing else can be built until it is cured. */
export function boardFault(board: Board): Findings | undefined {
  return gridFault(board) ?? jointFault(board);
}

function shortPegs({ peg, layers, squaresPerPlate }: Board): KitOutput {
  if (peg.pegLength >= STEADY_PEG_LENGTH) return false;
  const message = phrase`The board is so thin that the pegs are only ${mm(peg.pegLength)} long, and pieces will lean and fall out easily.`;
  if (layers > 1) return note(message, 'Use a thicker sheet.', boardParams.material);
  return note(message, 'Make the board of two layers, or from a thicker sheet.', {
    parameter: boardParams.layers,
    ...(squaresPerPlate > 1 && { fix: { label: 'Use two layers', changes: { [boardParams.layers.key]: 2 } } }),
  });
}

function wobble({ pegSheets, peg }: Board): KitOutput {
  const byThickness = pegSheets.toSorted((a, b) => a.thickness - b.thickness);
  const [thinnest, thickest] = [byThickness[0]!, byThickness.at(-1)!];
  if (thickest.thickness - thinnest.thickness <= WOBBLE + 1e-9) return false;
  const play = peg.slotWidth - thinnest.thickness;
  const lean = words.number(toDegrees(Math.atan(play / peg.pegLength)), 0);
  // Sheets are mostly thinner than they are sold, so one that still has its nominal size is the likely cause.
  const unmeasured = [thickest, thinnest].find((sheet) => sheet.thickness === sheet.nominalThickness);
  const cure = 'sheets nearer in thickness, or build up the thinner pegs with tape or paint.';
  return warning(
    phrase`The slots are sized for ${thickest.name}, so pieces of ${thinnest.name} have ${mm(play)} of play and will wobble by about ${lean}°.`,
    unmeasured
      ? `Measure your ${unmeasured.name}: it still has the thickness that it is sold as. If that is right, use ${cure}`
      : `Cut walls and figures from ${cure}`,
    thicknessKey(unmeasured ?? thinnest),
  );
}

export function boardWarnings(board: Board): KitOutput {
  const { deep } = board.squares;
  const message = `The board is ${deep} squares deep, so the halfway line runs through its middle row.`;
  const remedy = 'Leave that row empty when you set up, or make the number of rows even.';
  return [shortPegs(board), wobble(board), deep % 2 === 1 && note(message, remedy, boardParams.rows)];
}

/** The same board from more and smaller plates; failing that, the same plates drawn smaller. */
export function smallerPlates(get: Get, room: Size): Fix | undefined {
  const { plateSize, squaresPerPlate, columns, rows, layers, jointDepth } = get(boardParams);
  const largest = Math.min(room.width, room.height) - jointDepth;
  for (let count = squaresPerPlate - 1; count >= layers; count--) {
    const [across, deep] = [(columns * squaresPerPlate) / count, (rows * squaresPerPlate) / count];
    const size = Number((count * gridPitch(get)).toFixed(6));
    const divides = Number.isInteger(across) && Number.isInteger(deep) && Math.max(across, deep) <= MOST_PLATES;
    if (!divides || size > largest || size < LEAST_PLATE) continue;
    return {
      label: phrase`Make the same board from ${across} × ${deep} plates of ${mm(size)}`,
      changes: {
        [boardParams.plateSize.key]: size,
        [boardParams.squaresPerPlate.key]: count,
        [boardParams.columns.key]: across,
        [boardParams.rows.key]: deep,
        [boardParams.jointsPerEdge.key]: null,
      },
    };
  }
  const smaller = Math.floor(largest);
  if (smaller >= plateSize || smaller / squaresPerPlate < LEAST_PLATE) return undefined;
  return { label: phrase`Shrink the plates to ${mm(smaller)}`, changes: { [boardParams.plateSize.key]: smaller } };
}
