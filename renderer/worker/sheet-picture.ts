import { sum } from 'd3-array';
import { placementMap } from '../../cad/shop/stock/placed.ts';
import { mapRegion } from '../../cad/base/geometry/transform.ts';
import { timelineOf, type Timeline } from '../../cad/shop/laser-time/timeline.ts';
import { isOutdated } from '../../cad/project/record-export.ts';
import { contentsOf, orderPasses, passesOf, pieceNames } from '../../cad/shop/toolpaths/passes.ts';
import { stagesOf } from '../../cad/shop/toolpaths/strokes.ts';
import type { Sheet } from '../../cad/shop/stock/types.ts';
import type { Operation } from '../../cad/model/machines/profiles.ts';
import type { Evaluation } from '../../cad/project/evaluation.ts';
import { linesPath, regionsPath, ringsPath } from '../drawing/path-data.ts';

export interface PassPicture {
  readonly key: string;
  readonly instructions: string;
  readonly paths: Readonly<Record<Operation, string>>;
}

interface PiecePicture {
  readonly name: string;
  readonly part: string;
  readonly path: string;
  /** It was cut, and is no part of the kit. */
  readonly isDiscarded: boolean;
}

/** A sheet as SVG path data, which crosses from the worker far more cheaply than its points would. */
export interface SheetPicture {
  readonly index: number;
  readonly sheet: Omit<Sheet, 'placements' | 'recorded'>;
  /** It has changed since it was exported. */
  readonly isOutdated: boolean;
  readonly pieces: readonly PiecePicture[];
  readonly passes: readonly PassPicture[];
}

/** Drawn from the very toolpaths that are exported. */
export function sheetPicture(evaluation: Evaluation, index: number): SheetPicture | undefined {
  const sheet = evaluation.layout.sheets[index];
  if (!sheet) return undefined;
  const { placements, recorded: _, ...blank } = sheet;
  const [{ cutShapes }, names] = [contentsOf(evaluation, sheet), pieceNames(sheet)];
  return {
    index,
    sheet: blank,
    isOutdated: isOutdated(evaluation, sheet),
    pieces: placements.map((placement, at) => ({
      name: names[at]!,
      part: placement.part,
      path: regionsPath([mapRegion(cutShapes.get(placement.part)!, placementMap(placement))]),
      isDiscarded: sheet.discarded?.includes(at) ?? false,
    })),
    passes: passesOf(evaluation, index).map(({ key, instructions, toolpaths }) => ({
      key,
      instructions,
      paths: {
        engrave: regionsPath(toolpaths.engrave),
        score: linesPath(toolpaths.score),
        cutInner: ringsPath(toolpaths.cutInner),
        cutOuter: ringsPath(toolpaths.cutOuter) + linesPath(toolpaths.cutOuterOpen),
      },
    })),
  };
}

/** One pass in time. A sheet's passes add up to its estimate, which a job that the user timed may have scaled. */
export function passTimeline(evaluation: Evaluation, index: number, key: string): Timeline | undefined {
  const { layout, time } = evaluation;
  const sheet = layout.sheets[index];
  if (!sheet) return undefined;
  const [{ material }, { machine }] = [contentsOf(evaluation, sheet), sheet.recorded ?? evaluation];
  const passes = orderPasses(evaluation, index);
  const timelines = passes.map((pass) => timelineOf(stagesOf(pass, material), machine, sheet));
  const scale = time.sheets[index]!.total / sum(timelines, ({ seconds }) => seconds.at(-1)!);
  const timeline = timelines[passes.findIndex((pass) => pass.key === key)];
  return timeline && { ...timeline, seconds: timeline.seconds.map((seconds) => seconds * scale) };
}
