import { type ballistics, words } from 'siegeworks/kit';

export function formatDegrees(degrees: number): string {
  return `${words.number(degrees, 1)}°`;
}

/** Counted from the shortest draw. Undefined on a cannon with gauges, or between two notches. */
export function notchOf({ drawnBy, draws }: ballistics.CannonGeometry, draw: number): number | undefined {
  const index = draws.findIndex((held) => Math.abs(held - draw) < 0.005);
  return drawnBy === 'notch' && index >= 0 ? index + 1 : undefined;
}

/** As it is marked on the cannon: "Notch 2", or "5.5 mm". */
export function formatDraw(geometry: ballistics.CannonGeometry, draw: number): string {
  const notch = notchOf(geometry, draw);
  return notch === undefined ? words.length(draw) : `Notch ${notch}`;
}
