import { groups } from 'd3-array';
import type { Values } from '../../base/params/types.ts';
import { reusing } from '../../base/reuse.ts';
import { quoted } from '../../base/text/suggest.ts';
import { listInWords } from '../../base/text/words.ts';
import { formatNumber } from '../../base/units/format.ts';
import { mm, phrase, type Phrase } from '../../base/units/phrase.ts';
import type { Design } from '../design/design.ts';
import { finding, hasErrors, type Finding } from '../design/finding.ts';
import { Linkage, type Positions } from '../design/motion.ts';
import type { Instance, Part, Solid } from '../design/part.ts';
import { materialOf } from '../materials/material.ts';
import { collide, cornersOf, mayOverlap } from '../panels/collide.ts';
import { boxOfPoints, gapBetweenBoxes } from '../solids/box.ts';
import { solidOf } from '../solids/solid.ts';
import { placeSlab, slice } from './slabs.ts';
import { findMeetings, type Body } from './travel.ts';

/** One assembly may be pressed into another, by up to this many mm. */
const PRESSED = 0.5;
const MOST_WARNINGS = 5;

/** All that the checks need of the parts, by name, so that a new mark or colour does not run them again. */
type Shapes = ReadonlyMap<string, { readonly label: string; readonly solid: Solid }>;

function listBodies(shapes: Shapes, pieces: readonly Instance[]): Body[] {
  const slabs = new Map([...shapes].map(([name, { solid }]) => [name, slice(solid)]));
  return pieces.flatMap((piece) =>
    slabs.get(piece.part)!.map((slab) => ({ piece, slab: placeSlab(slab, piece.pose) })),
  );
}

function describe({ controls }: Linkage, positions: Positions): Phrase {
  const settings = controls.flatMap(({ name, kind }): Phrase[] => {
    const at = positions[name];
    if (at === undefined) return [];
    return [phrase`${quoted(name)} at ${kind === 'turn' ? `${formatNumber(at, 0)}°` : mm(Number(at.toFixed(1)))}`];
  });
  return settings.reduce((sofar, next) => phrase`${sofar} and ${next}`);
}

const checkTravel = reusing((shapes: Shapes, pieces: readonly Instance[]): Finding[] => {
  const linkage = new Linkage(pieces);
  return findMeetings(linkage, listBodies(shapes, pieces)).map(({ mover, other, positions }) =>
    finding({
      severity: 'error',
      part: mover.part,
      message: phrase`${shapes.get(mover.part)!.label} meets ${shapes.get(other.part)!.label}, with ${describe(linkage, positions)}.`,
      remedy: Object.values(positions).every((at) => at === 0)
        ? 'Move or reshape one of them, so that they at most touch.'
        : 'Move or reshape one of them, or end the travel short of there.',
    }),
  );
});

const checkRoom = reusing((shapes: Shapes, pieces: readonly Instance[]): Finding[] => {
  const assemblies = groups(listBodies(shapes, pieces), ({ piece }) => `${piece.assembly} ${piece.unit}`)
    .map(([, bodies]) => ({ bodies, box: boxOfPoints(bodies.flatMap(({ slab }) => cornersOf(slab))) }))
    .toSorted((a, b) => a.box.min[0] - b.box.min[0]);
  const warnings = new Map<string, Finding>();
  assemblies.forEach((first, index) => {
    for (let next = index + 1; next < assemblies.length && warnings.size < MOST_WARNINGS; next++) {
      const second = assemblies[next]!;
      if (second.box.min[0] > first.box.max[0]) break;
      const names = [first, second].map(({ bodies }) => `the ${bodies[0]!.piece.assembly}`);
      if (warnings.has(names.join()) || gapBetweenBoxes(first.box, second.box) > -PRESSED) continue;
      for (const a of first.bodies) {
        const b = second.bodies.find(({ slab }) => mayOverlap(a.slab, slab, PRESSED) && collide(a.slab, slab, PRESSED));
        if (!b) continue;
        const [one, other] = [a, b].map(({ piece }) => shapes.get(piece.part)!.label);
        warnings.set(names.join(), {
          severity: 'warning',
          part: a.piece.part,
          message: `Two assemblies, ${listInWords(names)}, take the same room: ${one} passes through ${other}.`,
          remedy: 'If they go together, reshape one of them. If they are separate things, draw them apart.',
        });
        break;
      }
    }
  });
  return [...warnings.values()];
});

/** An error for each moving part that meets another, and a warning for assemblies that are drawn through each other. */
export function checkClashes({ parts, instances, findings }: Design, values: Values): Finding[] {
  // A design with errors is not drawn as it is meant to be.
  if (hasErrors(findings)) return [];
  const listShapes = (pieces: readonly Instance[]): Shapes => {
    const names = new Set(pieces.map(({ part }) => part));
    const thickness = (part: Part): number => (part.kind === 'flat' ? materialOf(values, part.material).thickness : 0);
    const used = parts.filter(({ name }) => names.has(name));
    return new Map(used.map((part) => [part.name, { label: part.label, solid: solidOf(part, thickness(part)) }]));
  };
  const rigid = instances.filter(({ stretches, interim }) => !stretches && !interim);
  const meetings = rigid.some(({ motions }) => motions) ? checkTravel(listShapes(rigid), rigid) : [];
  const assembled = rigid.filter(({ assembly }) => assembly);
  if (meetings.length === 0) return checkRoom(listShapes(assembled), assembled);
  return meetings.map((found) => {
    const parameter = parts.find(({ name }) => name === found.part)?.parameters[0];
    return { ...found, ...(parameter && { parameter }) };
  });
}
