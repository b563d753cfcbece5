import type { Param, Values } from '../../base/params/types.ts';
import { combineDesigns, type Design } from '../../model/design/design.ts';
import { hasErrors } from '../../model/design/finding.ts';
import type { JointSample } from '../../model/design/joint-sample.ts';
import type { Kit } from '../../model/design/kit.ts';
import { materialOf } from '../../model/materials/material.ts';
import { addBox } from './build.ts';
import { boxParamsFor, STYLE_KEY, type BoxParams } from './params.ts';
import { deckOf, standIn } from './stand-in.ts';

/** Printed on the heaviest card that a home printer takes, and never quite flat. */
const PRINTED_CARD = 0.4;

export function boxJoints(values: Values, params: BoxParams): JointSample[] {
  const sheet = materialOf(values, values.get(params.material));
  return [{ joint: 'peg', label: 'the box’s joints', fit: 'press', pegSheet: sheet, slotSheet: sheet, width: 10 }];
}

/** Printed cards are no parts, but need room all the same. They lie to the left of the game. */
function withCards(design: Design): Design {
  const left = design.instances.reduce((least, { pose }) => Math.min(least, pose.origin[0]), 0);
  const decks = design.attachments.flatMap((deck, at) => {
    if (deck.kind !== 'cards') return [];
    const { width, height } = deck.size;
    const thickness = PRINTED_CARD * deck.cards.reduce((sum, { count }) => sum + count, 0);
    return standIn(deckOf(`cards-${at + 1}`, [width, height, thickness], []), [left - 150 - at * (width + 20), 0, 0]);
  });
  return combineDesigns(design, ...decks);
}

const boxed = new WeakMap<Kit, Kit>();

/** The same kit, with the choice of a box for it. */
export function withBox(kit: Kit): Kit {
  if (kit.params.some(({ key }) => key === STYLE_KEY)) return kit;
  if (boxed.has(kit)) return boxed.get(kit)!;
  const params = boxParamsFor(kit);
  boxed.set(kit, {
    ...kit,
    params: [...kit.params, ...Object.values<Param>({ ...params })],
    build(values) {
      const [design, style] = [kit.build(values), values.get(params.style)];
      // A design with errors may lack some of its parts, and its box would be the wrong size.
      if (style === 'none' || hasErrors(design.findings)) return design;
      return addBox(withCards(design), values, { params, style, hasRules: kit.rules.length > 0 });
    },
    joints: (values) => [
      ...kit.joints(values),
      ...(values.get(params.style) === 'none' ? [] : boxJoints(values, params)),
    ],
  });
  return boxed.get(kit)!;
}
