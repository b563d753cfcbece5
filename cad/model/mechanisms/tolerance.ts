// A worst-case stack-up of ordinary errors over every fit in a design.
import { group, least, sum } from 'd3-array';
import { applyPose, cross, dot, zAxisOf } from '../../base/geometry/pose.ts';
import type { Vector } from '../../base/geometry/types.ts';
import { sameData } from '../../base/plain-data.ts';
import { mm, phrase } from '../../base/units/phrase.ts';
import type { Design } from '../design/design.ts';
import { finding, type Finding } from '../design/finding.ts';
import type { FlatPart, Instance } from '../design/part.ts';
import { SUPPLY } from '../design/supplies.ts';
import { boxCorners, boxOfPoints, gapBetweenBoxes, type Box3 } from '../solids/box.ts';
import { areOpposite, findContacts, REACH, reversed, slabOf } from './contacts.ts';
import type { Contact, PlacedSlab, Surface } from './contacts.ts';

/** How far the real kerf and each real sheet may be from what was typed, either way, in mm. */
export const ERRORS = { kerf: 0.05, thickness: 0.1 } as const;

/** Each error is shared between two surfaces. */
const SURFACE_ERROR: Readonly<Record<Surface, number>> = { edge: ERRORS.kerf / 2, face: ERRORS.thickness / 2 };
/** What the files' three decimals may add up to, in mm. */
const ROUNDING = 0.005;

interface Piece extends PlacedSlab {
  readonly part: FlatPart;
  readonly instance: Instance;
  readonly box: Box3;
}

interface Meeting {
  readonly pieces: readonly [Piece, Piece];
  readonly contacts: readonly Contact[];
}

/** Two opposite contacts, as on both sides of a peg. */
interface Fit {
  readonly drawnPlay: number;
  readonly leastPlay: number;
}

function placePieces(design: Design, thicknessOf: (material: string) => number): Piece[] {
  const flat = design.parts.filter((part) => part.kind === 'flat');
  const slabs = new Map(flat.map((part) => [part.name, { part, slab: slabOf(part, thicknessOf(part.material)) }]));
  return design.instances.flatMap((instance): Piece[] => {
    const known = slabs.get(instance.part);
    if (!known) return [];
    const { pose } = instance;
    const box = boxOfPoints(boxCorners(known.slab.box).map((corner) => applyPose(pose, corner)));
    return [{ ...known, instance, pose, box }];
  });
}

function findMeetings(pieces: readonly Piece[]): Meeting[] {
  return pieces.flatMap((first, index) =>
    pieces.slice(index + 1).flatMap((second): Meeting[] => {
      const contacts = gapBetweenBoxes(first.box, second.box) > REACH ? [] : findContacts(first, second);
      return contacts.length > 0 ? [{ pieces: [first, second], contacts }] : [];
    }),
  );
}

const leastGap = ({ gap, surfaces }: Contact): number => gap - sum(surfaces, (surface) => SURFACE_ERROR[surface]);

function tightestFit(contacts: readonly Contact[]): Fit | undefined {
  const fits = contacts.flatMap((a) =>
    contacts
      .filter((b) => areOpposite(a, b))
      .map((b): Fit => ({ drawnPlay: a.gap + b.gap, leastPlay: leastGap(a) + leastGap(b) })),
  );
  return least(fits, ({ leastPlay }) => leastPlay);
}

/** Whether two pieces in one plane cannot be pulled apart in it, as with a dovetail. */
function interlock({ pieces: [first, second], contacts }: Meeting): boolean {
  const up = zAxisOf(first.pose);
  if (Math.abs(dot(up, zAxisOf(second.pose))) < 0.999) return false;
  const normals = contacts.filter(({ surfaces }) => !surfaces.includes('face')).map(({ normal }) => normal);
  const isBlocked = (way: Vector): boolean => normals.some((normal) => dot(normal, way) > 0.05);
  // If there is any way out, there is one along a surface.
  return normals.length > 0 && normals.every((normal) => isBlocked(cross(up, normal)) && isBlocked(cross(normal, up)));
}

/** The parts that something other than friction keeps in place. */
function findFastened({ steps, instances }: Design): Set<string> {
  const glued = new Set(steps.filter(({ supplies }) => supplies?.includes(SUPPLY.glue)).map(({ id }) => id));
  return new Set(instances.filter(({ held, step }) => held || glued.has(step ?? '')).map(({ part }) => part));
}

function comeApart({ pieces: [first, second] }: Meeting): boolean {
  const [a, b] = [first.instance.unit, second.instance.unit];
  return (a !== undefined && b !== undefined && a !== b) || !sameData(first.instance.motions, second.instance.motions);
}

/** All the contacts between two units, since what guides a slide may be several pieces. */
function joinByUnit(meetings: readonly Meeting[]): Meeting[] {
  const ordered = meetings.map(({ pieces: [first, second], contacts }): Meeting => {
    const isInOrder = first.instance.unit! < second.instance.unit!;
    return isInOrder
      ? { pieces: [first, second], contacts }
      : { pieces: [second, first], contacts: contacts.map(reversed) };
  });
  const byUnits = group(ordered, ({ pieces }) => pieces.map(({ instance }) => instance.unit).join('\n'));
  return [...byUnits.values()].map((same) => ({
    pieces: least(same, ({ contacts }) => tightestFit(contacts)?.leastPlay ?? REACH)!.pieces,
    contacts: same.flatMap(({ contacts }) => contacts),
  }));
}

function judge({ pieces: [{ part }, { part: mate }], contacts }: Meeting): Finding[] {
  const fit = tightestFit(contacts);
  if (!fit || fit.leastPlay > -ROUNDING) return [];
  const pair = `${part.label} and ${mate.label}`;
  const errors = phrase`with the kerf ${mm(ERRORS.kerf)} off and a sheet ${mm(ERRORS.thickness)} off`;
  const about = { severity: 'warning', part: part.name } as const;
  return [
    fit.drawnPlay > ROUNDING
      ? finding({
          ...about,
          message: phrase`${pair} have ${mm(fit.drawnPlay)} of play, and bind ${errors}.`,
          remedy: phrase`Give them ${mm(-fit.leastPlay)} more, or glue them.`,
        })
      : finding({
          ...about,
          message: phrase`${pair} are held only by a tight fit, and go loose ${errors}.`,
          remedy: 'Glue, wedge or bolt them.',
        }),
  ];
}

/** A warning for each pair of parts that would bind where they should slide, or come loose where they should hold. */
export function checkTolerances(design: Design, thicknessOf: (material: string) => number): Finding[] {
  const fastened = findFastened(design);
  const meetings = findMeetings(placePieces(design, thicknessOf)).filter((meeting) => !interlock(meeting));
  const unfastened = meetings.filter(
    (meeting) => !comeApart(meeting) && !meeting.pieces.some(({ part }) => fastened.has(part.name)),
  );
  const findings = [...unfastened, ...joinByUnit(meetings.filter(comeApart))].flatMap(judge);
  return [...new Map(findings.map((found) => [found.message, found])).values()];
}
