// Trays for a box that the user owns.
import { cached, combine, error, mm, phrase, warning, words } from '../../kit/index.ts';
import type { Design, Get, Phrase, Vector } from '../../kit/index.ts';
import { plannedWall, type Arrangement, type Brief } from '../trays/arrange.ts';
import { inOrder, type Item } from '../trays/contents.ts';
import { plansFor, stillServes, writePlan, type Plan } from '../trays/kept.ts';
import { readPins, writePins, type Pin } from '../trays/pin-text.ts';
import { arrangePinned, PinFault } from '../trays/pins.ts';
import { forGlue } from '../trays/tray.ts';
import { furnishWithTrays } from './in-trays.ts';
import { describePacking, exportedPlans } from './interior.ts';
import { readSize } from './list.ts';
import { explainMisfit, oversized, raised } from './misfit.ts';
import { insertParams, type BoxParams, type Listing } from './params.ts';

/** In mm. Trays that can move less than this do not spill. */
const HARMLESS_GAP = 1.5;

type Outcome = Arrangement | { readonly fault: Phrase; readonly trays: readonly string[] } | undefined;

const arranged = cached((brief: Brief, inside: Vector, pins: readonly Pin[], plate: number): Outcome => {
  try {
    return arrangePinned(brief, inside, pins, plate);
  } catch (thrown) {
    if (thrown instanceof PinFault) return { fault: thrown.words, trays: thrown.trays };
    throw thrown;
  }
});

export function buildInsert(listed: readonly Item[], get: Get, params: BoxParams, listing: Listing): Design {
  const { inside: typed, proud, pins: pinText } = get(insertParams);
  const { size: measured, fault: unmeasured } = readSize(typed);
  const remedy = 'Measure its length, width and depth inside, and write them like 287 x 287 x 68.';
  if (!measured)
    return combine(
      error(
        typed.trim() ? `The box’s size cannot be read. ${unmeasured}` : 'The insert needs the size of your box.',
        remedy,
        insertParams.inside,
      ),
    );
  const { pins, fault } = readPins(pinText);
  if (fault)
    return combine(
      error(fault, 'Write it like “Bank: at 0 x 0; size 200 x 75”, or remove the line.', insertParams.pins),
    );

  const items = listed.map(inOrder);
  const { material: sheet, clearance, arrangement: seed } = get(params);
  const brief: Brief = { items, wall: plannedWall(sheet), clearance, rooms: get.rooms(sheet), seed };
  const faults = combine(oversized(brief, measured, listing));
  if (faults.findings.length > 0) return faults;

  const [inside, fresh] = [raised(measured, proud), { brief, plate: sheet.thickness }];
  const arrange = (plan: Plan): Outcome => arranged(plan.brief, inside, pins, plan.plate);
  const plan =
    plansFor(exportedPlans(get), fresh, [inside, pins]).find((earlier) => {
      const kept = arrange(earlier);
      return kept && !('fault' in kept) && stillServes(kept, brief, sheet.thickness);
    }) ?? fresh;
  const arrangement = arrange(plan);
  if (!arrangement) return combine(explainMisfit(brief, measured, get, params, listing));
  if ('fault' in arrangement) {
    const label = `Unpin ${words.list(arrangement.trays.map(words.quoted))}`;
    const changes = {
      [insertParams.pins.key]: writePins(pins.filter(({ tray }) => !arrangement.trays.includes(tray))),
    };
    return combine(
      error(arrangement.fault, 'Change the pin, or take it out.', {
        parameter: insertParams.pins,
        fix: { label, changes },
      }),
    );
  }

  const parameters = [listing.key, insertParams.inside.key, params.material.key, params.clearance.key];
  const interior = furnishWithTrays(arrangement, items, brief, { sheet, fits: forGlue(get.fits()), parameters });
  const slack = Math.max(0, ...arrangement.gaps.map(({ size }) => (Math.min(...size) + 0.11) % sheet.thickness));
  return combine(
    interior.furniture,
    describePacking(
      { ...interior, plan: writePlan(plan, [inside, pins]) },
      {
        ownParts: interior.furniture!.parts.map(({ name }) => name),
        boxes: 1,
        kinds: [],
        closing: `Put the lid on${proud > 0 ? ': it will stand a little proud' : ''}.`,
      },
    ),
    slack > HARMLESS_GAP &&
      warning(
        phrase`The pins leave a gap of ${mm(slack)}, in which trays can shift.`,
        'Pin trays against a wall, the lid or one another, or leave room for a tray.',
        insertParams.pins,
      ),
  );
}
