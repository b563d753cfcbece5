import { arc, closed, drawFigure, polar, radians, type Figure, type Polyline } from 'siegeworks/kit';
import { GENERAL } from './general.ts';
import { WORKER } from './worker.ts';

function star({ at, radius }: Figure['badge']): Polyline {
  return closed(
    Array.from({ length: 10 }, (_, index) => polar(index % 2 === 0 ? radius : 0.42 * radius, 90 + 36 * index, at)),
  );
}

/** Two circles of one radius, a radius's 0.68 apart, cross at 70° from the line between their centres. */
function crescent({ at, radius }: Figure['badge']): Polyline {
  const tolerance = radius / 100;
  const bite = polar(2 * radius * Math.cos(radians(70)), 25, at);
  return [...arc(at, radius, 95, 315, tolerance), ...arc(bite, radius, 275, 135, tolerance).slice(1)];
}

export function workerFigure(height: number): Figure {
  const figure = drawFigure(WORKER, height);
  return { ...figure, lines: [...figure.lines, crescent(figure.badge)] };
}

export function generalFigure(height: number): Figure {
  const figure = drawFigure(GENERAL, height);
  return { ...figure, lines: [...figure.lines, star(figure.badge)] };
}
