import type { NestJob } from './types.ts';

/**
 * Changes when the parts or the rules between them do. Stock, prices and bed are left out: a saved layout is priced
 * afresh and checked against them each time, so it outlives a change of price.
 */
export function fingerprintOf({ items, margin, gap, grainLocked }: NestJob): string {
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  const add = (value: number): void => {
    low = Math.imul(low ^ value, 0x01000193);
    high = Math.imul(high ^ value, 0x85ebca6b) ^ (high >>> 15);
  };
  // The odd offset keeps round numbers, which are common, away from where rounding could go either way.
  const addLength = (mm: number): void => add(Math.floor(mm * 1000 + 0.4321));
  addLength(margin);
  addLength(gap);
  add(grainLocked ? 1 : 0);
  for (const { part, outline, count } of items) {
    for (let i = 0; i < part.length; i++) add(part.charCodeAt(i));
    add(count);
    add(outline.length);
    for (const point of outline) {
      addLength(point[0]);
      addLength(point[1]);
    }
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}
