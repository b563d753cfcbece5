import { mean, min, sum } from 'd3-array';
import { bounds, combine, failed, type Design, type Get, type Kit } from '../../kit/index.ts';
import { withFont } from '../../kit/marks.ts';
import { reader, valuesBehind } from '../../kit/settings.ts';
import { fontOf } from '../../model/lettering/own-font.ts';
import { choosesMaterial } from '../../model/materials/material.ts';
import { addBox, boxJoints } from './build.ts';
import { boxParams, keepDividers, STYLE_KEY } from './params.ts';
import { deck, standIn } from './stand-in.ts';

/** Printed on the heaviest card that a home printer takes, and never quite flat. */
const PRINTED_CARD = 0.4;

/** Printed cards are no parts, but need room all the same. They lie to the left of the game. */
function withCards(design: Design): Design {
  if (!design.attachments.some(({ kind }) => kind === 'cards')) return design;
  const edges = new Map(
    design.parts.map((part) => [part.name, bounds(part.kind === 'flat' ? part : part.silhouette).minX]),
  );
  const sides = design.instances.map(
    ({ part, pose: { origin } }) => [origin[0] + edges.get(part)!, origin[1]] as const,
  );
  let left = min(sides, ([x]) => x) ?? 0;
  const middle = mean(sides, ([, y]) => y) ?? 0;
  const decks = design.attachments.map((file, at) => {
    if (file.kind !== 'cards') return false;
    const { width, height } = file.size;
    const thickness = PRINTED_CARD * sum(file.cards, ({ count }) => count);
    return standIn(deck(`cards-${at + 1}`, [width, height, thickness]), [(left -= width + 20), middle - height / 2, 0]);
  });
  return combine(design, decks);
}

/** In mm. Thinner sheets make a box that flexes. */
const SHEETS = { thinnest: 2.5, thickest: 7 };

/** So that the box adds no new material to buy. */
function thinnestWood(params: Kit['params'], get: Get): string | undefined {
  const sheets = params
    .filter((param) => choosesMaterial(param.control) && (param.applies?.(valuesBehind(get)!) ?? true))
    .map((param) => get.sheet(valuesBehind(get)!.get(param) as string))
    .filter(({ substance }) => substance !== 'acrylic')
    .filter(({ nominalThickness }) => nominalThickness >= SHEETS.thinnest && nominalThickness < SHEETS.thickest);
  return sheets.toSorted((a, b) => a.nominalThickness - b.nominalThickness)[0]?.id;
}

const boxed = new WeakMap<Kit, Kit>();

/** The same kit, with the choice of a box for it. */
export function withBox(kit: Kit): Kit {
  if (kit.params.some(({ key }) => key === STYLE_KEY)) return kit;
  if (boxed.has(kit)) return boxed.get(kit)!;
  const params = boxParams(kit, (get) => thinnestWood(kit.params, get));
  boxed.set(kit, {
    ...kit,
    params: [...kit.params, ...Object.values(params)],
    migrations: { ...kit.migrations, boxDividers: keepDividers('none') },
    build(values) {
      const [design, get] = [kit.build(values), reader(values)];
      // A design with errors may lack some of its parts, and its box would be the wrong size.
      if (get(params.style) === 'none' || failed(design)) return design;
      const hasRules = (kit.rulesFor?.(values) ?? kit).rules.length > 0;
      return withFont(fontOf(values), () => addBox(withCards(design), get, params, { hasRules }));
    },
    joints: (values) => [
      ...kit.joints(values),
      ...(values.get(params.style) === 'none' ? [] : boxJoints(reader(values), params)),
    ],
  });
  return boxed.get(kit)!;
}
