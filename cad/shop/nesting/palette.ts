import { distance } from '../../base/geometry/measure.ts';
import { toDegrees } from '../../base/geometry/transform.ts';
import type { Random } from '../../base/random.ts';
import { anyOf } from './chance.ts';
import { alongGrain, turnOf, type Shape, type Turn } from './shape.ts';

/** Every new turn needs new overlap tables, so only this share of attempts brings one in. */
const RENEWAL = 0.3;

/** Half of the time any whole degree, and otherwise the angle that lays one of the longer edges along a wall. */
function anyAngle({ outline }: Shape, random: Random): number {
  if (random() < 0.5) return Math.floor(random() * 180);
  const edges = outline.map((from, index) => ({ from, to: outline[(index + 1) % outline.length]! }));
  const { from, to } = anyOf(edges.sort((a, b) => distance(b.from, b.to) - distance(a.from, a.to)).slice(0, 6), random);
  const degrees = toDegrees(Math.atan2(to[1] - from[1], to[0] - from[0]));
  return Math.round(10 * (360 - degrees + anyOf([0, 90], random))) / 10;
}

function extraTurns(shape: Shape, random: Random): Turn[] {
  const mirrored = shape.mayMirror === true && (!shape.maySlant || random() < 0.5);
  const isSlanted = shape.maySlant === true && (!mirrored || random() < 0.5);
  const angle = isSlanted ? anyAngle(shape, random) * (mirrored ? -1 : 1) : anyOf([0, 90], random);
  return [angle, angle + 180].map((degrees) =>
    alongGrain(turnOf(shape.outline, Math.round(10 * ((degrees + 720) % 360)) / 10, mirrored), shape.grain),
  );
}

/** For each attempt, the turns that each shape may try besides its usual ones. They change slowly, and in time take in any angle. */
export function paletteOf(shapes: readonly Shape[], random: Random): () => readonly (readonly Turn[])[] {
  const free = [...shapes.keys()].filter((shape) => shapes[shape]!.maySlant || shapes[shape]!.mayMirror);
  const palette = shapes.map((): Turn[] => []);
  return () => {
    if (free.length === 0 || random() < 0.5) return [];
    if (random() < RENEWAL) {
      const shape = anyOf(free, random);
      palette[shape] = extraTurns(shapes[shape]!, random);
    }
    return palette;
  };
}
