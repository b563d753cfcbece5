import { choice, follows, group, length, material, picture, text } from '../../kit/index.ts';
import type { Get, Group, KeyedParam, Kit, Start } from '../../kit/index.ts';
import { valuesBehind } from '../../kit/settings.ts';
import { choosesMaterial } from '../../model/materials/material.ts';

export const STYLE_KEY = 'box.style';
export const LEAVE_OUT_KEY = 'box.leaveOut';

export const LIDS = { sliding: 'Sliding lid', 'lift-off': 'Lift-off lid' };
export type Lid = keyof typeof LIDS;

const LONGEST_TITLE = 80;
/** In mm. Thinner sheets make a box that flexes. */
const SHEETS = { thinnest: 2.5, thickest: 7 };

/** So that the box adds no new material to buy. */
function thinnestWood(params: Kit['params'], get: Get): string {
  const sheets = params
    .filter((param) => choosesMaterial(param.control) && (param.applies?.(valuesBehind(get)!) ?? true))
    .map((param) => get.sheet(valuesBehind(get)!.get(param) as string))
    .filter(({ substance }) => substance !== 'acrylic')
    .filter(({ nominalThickness }) => nominalThickness >= SHEETS.thinnest && nominalThickness < SHEETS.thickest);
  return sheets.toSorted((a, b) => a.nominalThickness - b.nominalThickness)[0]?.id ?? 'mdf-eighth';
}

/** The kit's name, unless the user names the game. */
function usualTitle(name: string, params: Kit['params']): Start<string> {
  const own = params.find(({ key, control }) => key === 'game.title' && control.kind === 'text');
  return own ? follows('the game’s title', (get) => get(own) as string) : name.slice(0, LONGEST_TITLE);
}

const members = (title: string, params: Kit['params']) => ({
  material: material(
    follows('the thinnest wood or MDF in the kit', (get) => thinnestWood(params, get)),
    { label: 'Box material', help: 'The sheet that the box and its dividers are cut from.' },
  ),
  title: text(usualTitle(title, params), {
    label: 'Title on the lid',
    help: 'Engraved on the lid, and printed on the leaflet of rules. Leave it empty for a plain lid.',
    maxLength: LONGEST_TITLE,
  }),
  picture: picture({ label: 'Picture on the lid', help: 'Engraved above the title.' }),
  leaveOut: text('', {
    label: 'Keep out of the box',
    help: 'Pieces to store elsewhere, by name, with commas between: “screen, gauge”. Choosing a preset empties it.',
    maxLength: 200,
  }),
  clearance: length(2, {
    label: 'Room round the pieces',
    help: 'Left free on each side of every compartment, so that the pieces lift out easily.',
    min: 0.5,
    max: 15,
    advanced: true,
  }),
});

type Style = KeyedParam<Lid | 'none', Lid | 'none'>;
export type BoxParams = { readonly style: Style } & Group<ReturnType<typeof members>>;

const optional = group('box', 'Box', {
  style: choice(
    'none',
    { none: 'No box', ...LIDS },
    {
      label: 'Box',
      help: 'A box with compartments, sized to hold this very kit, and cut and costed with it.',
    },
  ),
});

/** The same keys for every kit, with defaults that follow it. */
export function boxParams({ name, params }: Pick<Kit, 'name' | 'params'>, style: Style = optional.style): BoxParams {
  return { style, ...group('box', 'Box', members(name, params), { when: (get) => get(style) !== 'none' }) };
}
