import { boundsOf, distanceToRing, ringContains, ringsOf } from '../geometry/measure.ts';
import type { Point } from '../geometry/types.ts';
import { LIMITS } from '../limits.ts';
import type { Finding } from '../model/finding.ts';
import type { FlatPart } from '../model/part.ts';
import type { ParamInfo } from '../params/types.ts';
import { formatLength, formatNumber } from '../units/format.ts';
import { weakestPlace } from './webs.ts';

/** Thinner material than this burns away. */
export const LEAST_WEB = 0.5;

/** A mark may end on the part's edge. */
const MARK_OVERRUN = 0.3;

function strayMark(part: FlatPart): Point | undefined {
  // One point of each shape finds lettering that has outgrown its part, at a cost that every keystroke can bear.
  return part.marks
    .flatMap((mark) => (mark.operation === 'score' ? mark.lines : mark.regions.map((region) => region.outline)))
    .flatMap((line) => line.slice(0, 1))
    .find((point) => !ringContains(part.outline, point) && distanceToRing(point, part.outline) > MARK_OVERRUN);
}

function faultOf(part: FlatPart): string | undefined {
  const rings = ringsOf(part);
  const { width, height, minX, minY } = boundsOf(rings.flat());
  if (
    rings.some((ring) => ring.length < 3) ||
    !(Math.min(width, height) >= LEAST_WEB) ||
    !Number.isFinite(width + height)
  ) {
    return 'is too small to be cut at these sizes';
  }
  const points = rings.reduce((count, ring) => count + ring.length, 0);
  if (points > 2 * LIMITS.outlinePoints) return `has ${points} points, over the limit of ${2 * LIMITS.outlinePoints}`;
  const place = ([x, y]: Point): string =>
    `${formatNumber(x - minX, 1)} mm from its left and ${formatNumber(y - minY, 1)} mm from its bottom`;
  const weakness = weakestPlace(part, LEAST_WEB - 1e-6);
  if (weakness?.kind === 'crossing') return `has cuts that run into each other, ${place(weakness.at)}`;
  if (weakness) {
    const thin = `a ${weakness.kind} only ${formatLength(weakness.width)} wide`;
    return `has ${thin}, ${place(weakness.at)}, and anything under ${LEAST_WEB} mm burns away`;
  }
  const stray = strayMark(part);
  return stray && `has a mark that runs off its edge, ${place(stray)}`;
}

/** What keeps a flat part from being cut, whatever its kit. */
export function checkPart(part: FlatPart, params: readonly ParamInfo[]): Finding | undefined {
  const fault = faultOf(part);
  if (fault === undefined) return undefined;
  const labels = part.parameters.slice(0, 3).flatMap((key) => {
    const param = params.find((candidate) => candidate.key === key);
    return param ? [`“${param.label}” (${key})`] : [];
  });
  return {
    severity: 'error',
    part: part.name,
    parameter: part.parameters[0],
    message: `${part.label} ${fault}.`,
    remedy: `Leave more material there by changing ${labels.join(' or ') || 'its sizes'}.`,
  };
}
