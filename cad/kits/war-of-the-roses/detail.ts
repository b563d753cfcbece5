import {
  choice,
  closed,
  group,
  offset,
  scoreLines,
  type Get,
  type Mark,
  type Polyline,
  type Ring,
} from 'siegeworks/kit';

export const { detail } = group('pieces', 'Figures', {
  detail: choice(
    'full',
    { full: 'Cut out and engraved', scored: 'Scored (quicker)' },
    {
      label: 'Fine detail',
      help: 'The openings in our figures and in the cannons’ wheels, and the dice’s spots. Scoring them is far quicker, and leaves thin parts stronger.',
    },
  ),
});

export const scoresDetail = (get: Get): boolean => get(detail) === 'scored';

/** Openings that are only for their looks, as holes to cut or as lines to score. */
export function cutOrScored(
  openings: readonly Ring[],
  areScored: boolean,
): { holes: readonly Ring[]; lines: Polyline[] } {
  return areScored ? { holes: [], lines: openings.map((ring) => closed(ring)) } : { holes: openings, lines: [] };
}

/** In mm. Scores this close read as one dark patch. */
const RING_GAP = 0.4;

/** A small engraved patch as scores, each inside the last. */
export function scoreInRings(mark: Mark): Mark {
  if (mark.operation === 'score') return mark;
  const lines: Polyline[] = [];
  for (let left = mark.regions; left.length > 0; left = offset(left, -RING_GAP)) {
    lines.push(...left.map(({ outline }) => closed(outline)));
  }
  return scoreLines(lines);
}
