import type { DistanceField } from './distance-field.ts';
import type { Turn } from './shape.ts';

/** A piece that may lie anywhere, by its centre. */
export class Body {
  readonly shape: number;
  readonly field: DistanceField;
  /** The turn that it keeps, if it may not slant. */
  turn: Turn | undefined;
  x = 0;
  y = 0;
  /** In radians. */
  angle = 0;
  cos = 1;
  sin = 0;
  /** Its energy when it was last measured. */
  strain = 0;
  // The octagon that holds it: its extent in x, y, x + y and x - y.
  left = 0;
  right = 0;
  bottom = 0;
  top = 0;
  leastSum = 0;
  mostSum = 0;
  leastDifference = 0;
  mostDifference = 0;

  constructor(shape: number, field: DistanceField, turn: Turn | undefined) {
    this.shape = shape;
    this.field = field;
    this.turn = turn;
  }

  moveTo(x: number, y: number, angle: number): this {
    this.x = x;
    this.y = y;
    this.angle = angle;
    const cos = (this.cos = Math.cos(angle));
    const sin = (this.sin = Math.sin(angle));
    const { corners } = this.field;
    this.left = this.bottom = this.leastSum = this.leastDifference = Infinity;
    this.right = this.top = this.mostSum = this.mostDifference = -Infinity;
    for (let i = 0; i < corners.length; i += 2) {
      const atX = x + cos * corners[i]! - sin * corners[i + 1]!;
      const atY = y + sin * corners[i]! + cos * corners[i + 1]!;
      if (atX < this.left) this.left = atX;
      if (atX > this.right) this.right = atX;
      if (atY < this.bottom) this.bottom = atY;
      if (atY > this.top) this.top = atY;
      if (atX + atY < this.leastSum) this.leastSum = atX + atY;
      if (atX + atY > this.mostSum) this.mostSum = atX + atY;
      if (atX - atY < this.leastDifference) this.leastDifference = atX - atY;
      if (atX - atY > this.mostDifference) this.mostDifference = atX - atY;
    }
    return this;
  }

  /** False only if the two are more than `gap` apart. */
  isNear(other: Body, gap: number): boolean {
    const slanting = gap * Math.SQRT2;
    return (
      this.left < other.right + gap &&
      other.left < this.right + gap &&
      this.bottom < other.top + gap &&
      other.bottom < this.top + gap &&
      this.leastSum < other.mostSum + slanting &&
      other.leastSum < this.mostSum + slanting &&
      this.leastDifference < other.mostDifference + slanting &&
      other.leastDifference < this.mostDifference + slanting
    );
  }

  copy(): Body {
    const copy = new Body(this.shape, this.field, this.turn).moveTo(this.x, this.y, this.angle);
    copy.strain = this.strain;
    return copy;
  }
}
