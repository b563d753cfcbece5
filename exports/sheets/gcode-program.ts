import { segmentsOf, type Segment } from '../../cad/base/geometry/arcs.ts';
import { boundsOf } from '../../cad/base/geometry/measure.ts';
import { rectangle } from '../../cad/base/geometry/shapes.ts';
import type { PointMap } from '../../cad/base/geometry/transform.ts';
import type { Point, Polyline, Size } from '../../cad/base/geometry/types.ts';
import { InputError } from '../../cad/base/input-error.ts';
import { formatSize } from '../../cad/base/units/format.ts';
import type { Machine } from '../../cad/model/machines/machine.ts';
import { cornerName, describeSetting, usesAir } from '../../cad/model/machines/settings.ts';
import { strokesOf, type Stage, type Stroke } from '../../cad/shop/toolpaths/strokes.ts';
import { originOn } from '../../cad/shop/toolpaths/sweeps.ts';
import { rounded } from '../rounding.ts';
import { OPERATION_IDS } from './paths.ts';
import { utf8 } from '../text.ts';

/** GRBL's buffer holds 80 characters. */
const LONGEST_COMMENT = 76;
/** An arc may swell this far beyond the corners of the line that it replaces. */
const ARC_SWELL = 0.02;
/** In mm/min: slow enough to follow by eye. */
const FRAME_FEED = 3000;

export interface GcodeJob {
  readonly machine: Machine;
  readonly sheet: Size;
  readonly stages: readonly Stage[];
  /** For the top of the file. They may hold the user's own text. */
  readonly notes: readonly string[];
  /** The work is not at the height of the sheet, so the job waits for the user before its first move. */
  readonly needsNewHeight?: boolean;
}

/**
 * GRBL acts on `?`, `!`, `~` and any byte above 0x7F at once, even in a comment, and senders read brackets and `%`.
 * So only plain letters and punctuation get through, and no line of text is one word, which could name an operation.
 */
function comment(text: string): string[] {
  const plain = text
    .replaceAll('%', 'percent')
    .replaceAll('×', 'x')
    .normalize('NFKD')
    .replaceAll(/[\p{M}’]/gu, '')
    .replaceAll(/[^\w.,:/=-]+/g, ' ');
  const lines = plain.match(new RegExp(`\\S.{0,${LONGEST_COMMENT - 3}}(?= |$)|\\S{${LONGEST_COMMENT - 2}}`, 'g')) ?? [];
  return lines.map((line) => `; * ${line.trim()}`);
}

/** To a micron. */
const word = (letter: string, mm: number): string => `${letter}${Math.round(rounded(mm) * 1000 + 0.01) / 1000 + 0}`;
const place = ([x, y]: Point): string => `${word('X', x)} ${word('Y', y)}`;

/** From the sheet's coordinates to the machine's, which count up from its origin corner. Nothing may leave the bed. */
function ontoBed({ machine, sheet }: GcodeJob): PointMap {
  const [originX, originY] = originOn(sheet, machine);
  const { bed } = machine;
  return (point) => {
    const [x, y] = [originX === 0 ? point[0] : originX - point[0], originY === 0 ? point[1] : originY - point[1]];
    if (!(Math.min(x, y, bed.width - x, bed.height - y) > -0.0004)) {
      throw new InputError(
        `The G-code would move the head off the bed of ${formatSize(bed)}. Widen the margin, or use smaller stock.`,
      );
    }
    return [x, y];
  };
}

function segmentsWithin(line: Polyline, bed: Size): Segment[] {
  const { minX, minY, maxX, maxY } = boundsOf(line);
  const hasRoom = Math.min(minX, minY, bed.width - maxX, bed.height - maxY) > ARC_SWELL;
  return hasRoom ? segmentsOf(line) : line.slice(1).map((to) => ({ to }));
}

function strokeLines({ line, isSweep }: Stroke, power: string, feed: string, bed: Size): string[] {
  // G0 does not fire in laser mode. S0 keeps it dark on a machine that is not in that mode.
  const travel = `G0 ${place(line[0]!)} S0`;
  if (isSweep) {
    const steps = line.slice(1).map(([x], at) => `G1 ${word('X', x)} ${at % 2 === 1 ? power : 'S0'}`);
    return [travel, `${steps[0]} ${feed}`, ...steps.slice(1)];
  }
  const [first, ...rest] = segmentsWithin(line, bed).map(({ to, arc }, at, all) => {
    if (!arc) return `G1 ${place(to)}`;
    const from = all[at - 1]?.to ?? line[0]!;
    const centre = `${word('I', arc.centre[0] - from[0])} ${word('J', arc.centre[1] - from[1])}`;
    return `${arc.sweep > 0 ? 'G3' : 'G2'} ${place(to)} ${centre}`;
  });
  return first ? [travel, `${first} ${power} ${feed}`, ...rest] : [];
}

function stageLines(stage: Stage, job: GcodeJob): string[] {
  const { machine, sheet } = job;
  const { operation, setting } = stage;
  const power = `S${Math.round((setting.power * machine.maxS) / 100)}`;
  const feed = `F${Math.round(600 * setting.speed) / 10}`;
  const toBed = ontoBed(job);
  return [
    `; ${OPERATION_IDS[operation]}`,
    ...comment(describeSetting(setting, { takesGcode: true })),
    ...(machine.air === 'never' ? [] : [usesAir(machine, operation) ? 'M8' : 'M9']),
    // M4 scales the power with the speed, so corners do not char, and is dark whenever the head stands still.
    'M4 S0',
    ...strokesOf(stage, machine, sheet).flatMap((stroke, at, all) => [
      ...(stroke.piece === all[at - 1]?.piece ? [] : comment(`piece ${stroke.piece}`)),
      ...strokeLines({ ...stroke, line: stroke.line.map(toBed) }, power, feed, machine.bed),
    ]),
    'M5',
  ];
}

function program({ machine, notes, needsNewHeight }: GcodeJob, body: readonly string[]): Uint8Array {
  const setUp = `For GRBL in laser mode, with full power at S${machine.maxS}. X0 Y0 is the ${cornerName(machine.origin)} corner of the sheet. Home the machine first.`;
  const lines = [...notes, setUp].flatMap(comment);
  lines.push('G21', 'G90', 'G17', 'G94', 'M5', ...machine.preamble);
  if (needsNewHeight)
    lines.push(...comment('Paused. Resume once the head is clear of the work and focused on it.'), 'M0');
  return utf8(`${lines.concat(body, 'M5', 'M9', 'G0 X0 Y0 S0', 'M2').join('\n')}\n`);
}

export function writeGcode(job: GcodeJob): Uint8Array {
  return program(
    job,
    job.stages.flatMap((stage) => stageLines(stage, job)),
  );
}

/** Goes once round all that the job burns, with the beam off. */
export function writeFrameGcode(job: GcodeJob): Uint8Array {
  const { minX, minY, width, height } = boundsOf(job.stages.flatMap(({ shapes }) => shapes.flat(2)).map(ontoBed(job)));
  const [start, ...corners] = rectangle(minX, minY, width, height);
  const notes = [...job.notes, 'Goes round the job with the beam off. Check that the head stays over the sheet.'];
  return program({ ...job, notes }, [
    `G0 ${place(start!)} S0`,
    ...[...corners, start!].map((corner) => `G1 ${place(corner)} S0 F${FRAME_FEED}`),
  ]);
}
