import { choice, count, follows, group, length, material, picture, text } from '../../kit/index.ts';
import type { Fix, Get, Group, KeyedParam, Kit, Migration, Start } from '../../kit/index.ts';

export const STYLE_KEY = 'box.style';
export const LEAVE_OUT_KEY = 'box.leaveOut';

export const LIDS = { sliding: 'Sliding lid', 'lift-off': 'Lift-off lid' };
export type Lid = keyof typeof LIDS;

const LONGEST_TITLE = 80;

/** The kit's name, unless the user names the game. */
function usualTitle(name: string, params: Kit['params']): Start<string> {
  const own = params.find(({ key, control }) => key === 'game.title' && control.kind === 'text');
  return own ? follows('the game’s title', (get) => get(own) as string) : name.slice(0, LONGEST_TITLE);
}

const isInsert = (get: Get): boolean => (get(optional.style) as string) === 'insert';

type UsualSheet = (get: Get) => string | undefined;

const members = (title: string, params: Kit['params'], lidded: (get: Get) => boolean, usualSheet: UsualSheet) => ({
  interior: choice(
    'trays',
    { trays: 'Lift-out trays', dividers: 'Fixed dividers' },
    {
      label: 'Inside the box',
      help: 'Trays keep every well within reach, and shut one another. Fixed dividers take less wood, and are all one depth.',
      when: lidded,
    },
  ),
  material: material(
    follows('the thinnest wood or MDF in the kit', (get) => usualSheet(get) ?? 'mdf-eighth'),
    { label: 'Box material', help: 'The sheet that the box and all that divides it are cut from.' },
  ),
  title: text(usualTitle(title, params), {
    label: 'Title on the lid',
    help: 'Engraved on the lid, and printed on the leaflet of rules. Leave it empty for a plain lid.',
    maxLength: LONGEST_TITLE,
    when: lidded,
  }),
  picture: picture({ label: 'Picture on the lid', help: 'Engraved above the title.', when: lidded }),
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
  arrangement: count(1, {
    help: 'Each number arranges the trays in its own way, and always in the same way.',
    min: 1,
    max: 9999,
    advanced: true,
  }),
});

export const insertParams = group(
  'insert',
  'Your game',
  {
    inside: text('', {
      label: 'Inside of the box',
      help: 'Its length, width and depth, like 287 x 287 x 68, in mm unless you add a unit. Measure at the floor, and round down.',
    }),
    proud: length(0, { label: 'Lid stands proud by', help: 'How far the contents may hold the lid up.', max: 40 }),
    pins: text('', {
      label: 'Pinned trays',
      help: 'The Trays view writes these, one to a line, like “Bank: at 0.7 x 0.7; size 200 x 75 x 27”. The other trays follow.',
      multiline: true,
      maxLength: 20_000,
      advanced: true,
    }),
  },
  { when: isInsert },
);

/** A box that was saved before there were trays keeps its parts. `usual` is its kit's default style. */
export const keepDividers =
  (usual: Lid | 'none'): Migration =>
  ({ values }) =>
    (values[STYLE_KEY] ?? usual) === 'none' ? undefined : { set: { 'box.interior': 'dividers' } };

/** Where a kit that is itself a box lists its contents. */
export interface Listing {
  readonly key: string;
  /** False for a preset's samples, which may be left out unasked to suit a laser. */
  readonly isUsers: boolean;
  leaveOut(this: void, names: readonly string[]): Fix;
}

type Style = KeyedParam<Lid | 'none' | 'insert', Lid | 'none' | 'insert'>;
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
export function boxParams(
  { name, params }: Pick<Kit, 'name' | 'params'>,
  usualSheet: UsualSheet,
  style: Style = optional.style,
): BoxParams {
  const lidded = (get: Get): boolean => get(style) in LIDS;
  return {
    style,
    ...group('box', 'Box', members(name, params, lidded, usualSheet), { when: (get) => get(style) !== 'none' }),
  };
}
