import type { Body } from './body.ts';
import type { Bin } from './shape.ts';

type Probes = 'probes' | 'roughProbes';

/** As if each body were held where it is by this many contacts, which keeps a step short where it has few. */
const DAMPING = 0.3;
/** The longest step, as a share of a body's size, and in radians. */
const LONGEST_STEP = 0.25;
const WALL_STIFFNESS = 2;

/** Treats each overlap as a pressed spring, and works out the move that best eases all of one body's. */
export class Strain {
  /** How many times a body has been measured against the walls or another: the work done. */
  trials = 0;
  private readonly gap: number;
  private readonly inset: number;
  private energy = 0;
  /** The push in x, y and angle, and then the upper triangle of its stiffness. */
  private readonly sums = new Float64Array(9);

  /** Bodies keep `gap` from each other, and `inset` from the walls. */
  constructor(gap: number, inset: number) {
    this.gap = gap;
    this.inset = inset;
  }

  /** The sum of the squares of a body's overlaps, which it also notes in the body. It stops at `enough`. */
  measure(body: Body, others: readonly Body[], bin: Bin, probes: Probes, enough = Infinity): number {
    this.trials++;
    this.energy = 0;
    for (let i = 0; i < 9; i++) this.sums[i] = 0;
    this.pressWalls(body, bin);
    for (let i = 0; i < others.length && this.energy < enough; i++) {
      const other = others[i]!;
      if (other === body || !body.isNear(other, this.gap)) continue;
      this.trials++;
      this.press(body, other, body, body.field[probes]);
      this.press(other, body, body, other.field[probes]);
    }
    return (body.strain = this.energy);
  }

  /** Moves the body last measured by `share` of a Gauss-Newton step. */
  ease(body: Body, share: number): void {
    const { sums } = this;
    const { size } = body.field;
    const free = body.turn ? 0 : 1;
    const pushX = sums[0]!;
    const pushY = sums[1]!;
    const twist = free * sums[2]!;
    const xx = sums[3]! + DAMPING;
    const xy = sums[4]!;
    const xa = free * sums[5]!;
    const yy = sums[6]! + DAMPING;
    const ya = free * sums[7]!;
    const aa = sums[8]! + (DAMPING * size * size) / 4;
    // Cramer's rule.
    const minorX = yy * aa - ya * ya;
    const minorXY = xa * ya - xy * aa;
    const minorXA = xy * ya - xa * yy;
    const minorYA = xy * xa - xx * ya;
    const scale = share / (xx * minorX + xy * minorXY + xa * minorXA);
    const dx = scale * (minorX * pushX + minorXY * pushY + minorXA * twist);
    const dy = scale * (minorXY * pushX + (xx * aa - xa * xa) * pushY + minorYA * twist);
    const turn = scale * (minorXA * pushX + minorYA * pushY + (xx * yy - xy * xy) * twist);
    const cut = Math.min(1, LONGEST_STEP / Math.sqrt((dx * dx + dy * dy) / (size * size) + turn * turn + 1e-30));
    body.moveTo(body.x + cut * dx, body.y + cut * dy, body.angle + cut * turn);
  }

  /** A contact at `armX`, `armY` from the body's centre, which a move along `x`, `y` would ease. */
  private add(depth: number, x: number, y: number, armX: number, armY: number, stiffness: number): void {
    const { sums } = this;
    const lever = armX * y - armY * x;
    const force = stiffness * depth;
    this.energy += force * depth;
    sums[0]! += force * x;
    sums[1]! += force * y;
    sums[2]! += force * lever;
    sums[3]! += stiffness * x * x;
    sums[4]! += stiffness * x * y;
    sums[5]! += stiffness * x * lever;
    sums[6]! += stiffness * y * y;
    sums[7]! += stiffness * y * lever;
    sums[8]! += stiffness * lever * lever;
  }

  private pressWalls(body: Body, { width, height }: Bin): void {
    const { inset } = this;
    if (body.left >= inset && body.bottom >= inset && body.right <= width - inset && body.top <= height - inset) return;
    const { x, y, cos, sin } = body;
    const { corners } = body.field;
    const left = inset - x;
    const bottom = inset - y;
    const right = width - inset - x;
    const top = height - inset - y;
    for (let i = 0; i < corners.length; i += 2) {
      const armX = cos * corners[i]! - sin * corners[i + 1]!;
      const armY = sin * corners[i]! + cos * corners[i + 1]!;
      if (armX < left) this.add(left - armX, 1, 0, armX, armY, WALL_STIFFNESS);
      else if (armX > right) this.add(armX - right, -1, 0, armX, armY, WALL_STIFFNESS);
      if (armY < bottom) this.add(bottom - armY, 0, 1, armX, armY, WALL_STIFFNESS);
      else if (armY > top) this.add(armY - top, 0, -1, armX, armY, WALL_STIFFNESS);
    }
  }

  /** Adds the contacts of one body's points in another's grid. `moving` is one of the two. */
  private press(from: Body, into: Body, moving: Body, probes: Float64Array): void {
    const { core } = from.field;
    const { gap } = this;
    const { distances, columns, rows, left, bottom, cell, border } = into.field;
    // From the first body's own coordinates to the cells of the second's grid.
    const cos = (from.cos * into.cos + from.sin * into.sin) / cell;
    const sin = (from.sin * into.cos - from.cos * into.sin) / cell;
    const originX = (into.cos * (from.x - into.x) + into.sin * (from.y - into.y) - left) / cell;
    const originY = (into.cos * (from.y - into.y) - into.sin * (from.x - into.x) - bottom) / cell;
    const sign = (from === moving ? 1 : -1) / cell;
    let clearUntil = -1;
    // The core goes first, in place of a point.
    for (let i = -3; i < probes.length; i += 3) {
      if (i >= 0 && probes[i + 2]! < clearUntil) continue;
      const ownX = i < 0 ? core.x : probes[i]!;
      const ownY = i < 0 ? core.y : probes[i + 1]!;
      const x = originX + cos * ownX - sin * ownY;
      const y = originY + sin * ownX + cos * ownY;
      let clearance = border - gap;
      if (x < 0) clearance -= x * cell;
      else if (y < 0) clearance -= y * cell;
      else if (x >= columns - 1) clearance += (x - columns + 1) * cell;
      else if (y >= rows - 1) clearance += (y - rows + 1) * cell;
      else {
        const column = x | 0;
        const row = y | 0;
        const at = row * columns + column;
        const corner = distances[at]!;
        const along = distances[at + 1]! - corner;
        const up = distances[at + columns]! - corner;
        const warp = distances[at + columns + 1]! - corner - along - up;
        const slopeY = up + warp * (x - column);
        clearance = corner + along * (x - column) + slopeY * (y - row) - gap;
        const depth = (i < 0 ? core.radius : 0) - clearance;
        if (depth > 0) {
          const slopeX = along + warp * (y - row);
          this.add(
            depth,
            sign * (into.cos * slopeX - into.sin * slopeY),
            sign * (into.sin * slopeX + into.cos * slopeY),
            from.x - moving.x + from.cos * ownX - from.sin * ownY,
            from.y - moving.y + from.sin * ownX + from.cos * ownY,
            1,
          );
        }
      }
      // No point is nearer to the other body than this one, less the way round to it.
      if (i >= 0) clearUntil = probes[i + 2]! + clearance;
    }
  }
}
