import { paramGroup } from '../../base/params/define.ts';
import type { Artwork, Param, Values } from '../../base/params/types.ts';
import type { Kit } from '../../model/design/kit.ts';
import { choosesMaterial, MATERIAL_OPTIONS, materialOf } from '../../model/materials/material.ts';

export type BoxStyle = 'sliding' | 'lift-off';

export interface BoxParams {
  readonly style: Param<BoxStyle | 'none'>;
  readonly material: Param<string>;
  readonly title: Param<string>;
  readonly picture: Param<Artwork | null>;
  readonly leaveOut: Param<string>;
  readonly clearance: Param<number>;
}

export const STYLE_KEY = 'box.style';
export const LEAVE_OUT_KEY = 'box.leaveOut';

export const LIDS = [
  { value: 'sliding', label: 'Sliding lid' },
  { value: 'lift-off', label: 'Lift-off lid' },
] as const;

const LONGEST_TITLE = 80;

/** Thinner sheets make a box that flexes. */
const THINNEST = 2.5;

const optionalStyle = paramGroup('Box').choice(STYLE_KEY, [{ value: 'none', label: 'No box' }, ...LIDS], {
  label: 'Box',
  help: 'A box with compartments, sized to hold this very kit, and cut and costed with it.',
  default: 'none',
});

/** So that the box adds no new material to buy. */
function thinnestWoodOf({ params }: Pick<Kit, 'params'>, values: Values): string {
  const sheets = params
    .filter((param) => choosesMaterial(param.control) && (param.applies?.(values) ?? true))
    .map((param) => materialOf(values, values.get(param as Param<string>)))
    .filter(
      ({ substance, nominalThickness }) =>
        substance !== 'acrylic' && nominalThickness >= THINNEST && nominalThickness < 7,
    );
  return sheets.toSorted((a, b) => a.nominalThickness - b.nominalThickness)[0]?.id ?? 'mdf-eighth';
}

/** The same keys for every kit, with defaults that follow it. */
export function boxParamsFor(kit: Pick<Kit, 'name' | 'params'>, style: BoxParams['style'] = optionalStyle): BoxParams {
  const group = paramGroup('Box', (values) => values.get(style) !== 'none');
  return {
    style,
    material: group.choice('box.material', MATERIAL_OPTIONS, {
      label: 'Box material',
      help: 'The sheet that the box and its dividers are cut from.',
      default: { follows: 'the thinnest wood or MDF in the kit', value: (values) => thinnestWoodOf(kit, values) },
    }),
    title: group.text('box.title', {
      label: 'Title on the lid',
      help: 'Engraved on the lid, and printed on the leaflet of rules. Leave it empty for a plain lid.',
      default: kit.name.slice(0, LONGEST_TITLE),
      maxLength: LONGEST_TITLE,
    }),
    picture: group.picture('box.picture', { label: 'Picture on the lid', help: 'Engraved above the title.' }),
    leaveOut: group.text(LEAVE_OUT_KEY, {
      label: 'Keep out of the box',
      help: 'Pieces to store elsewhere, by name, with commas between: “screen, gauge”. Choosing a preset empties it.',
      default: '',
      maxLength: 200,
    }),
    clearance: group.length('box.clearance', {
      label: 'Room round the pieces',
      help: 'Left free on each side of every compartment, so that the pieces lift out easily.',
      default: 2,
      min: 0.5,
      max: 15,
      advanced: true,
    }),
  };
}
