import { artwork, choice, group, material, text, words, type Get } from 'siegeworks/kit';

/** Lancaster sits at the near edge. */
export const HOUSES = ['lancaster', 'york'] as const;
export type House = (typeof HOUSES)[number];

function houseGroup(house: House, sheet: string) {
  const name = words.capitalised(house);
  return group(`houses.${house}`, 'Houses', {
    material: material(sheet, {
      label: `${name}’s colour`,
      help: 'The sheet that all this side’s figures are cut from. Swap it if a colour is out of stock.',
      given: true,
    }),
    figures: choice(
      'men-at-arms',
      { 'men-at-arms': 'Men-at-arms', archers: 'Archers' },
      {
        label: `${name}’s figures`,
        help: 'Each set has its own soldier and princess, so that two armies of one material can be told apart.',
        advanced: true,
      },
    ),
    soldier: artwork({
      label: `${name}’s own soldier`,
      help: 'A picture for this side’s soldiers and commander alone.',
      advanced: true,
    }),
    name: text(name, {
      label: `${name}’s name`,
      help: 'Engraved along this side’s edge of the board. Leave it empty for none.',
      maxLength: 40,
    }),
    motto: text('', { label: `${name}’s motto`, help: 'Engraved beside the name.' }),
  });
}

export const houseParams = {
  lancaster: houseGroup('lancaster', 'acrylic-red'),
  york: houseGroup('york', 'acrylic-black'),
};

/** As the user has named it. */
export function houseName(get: Get, house: House): string {
  return get(houseParams[house].name).trim() || words.capitalised(house);
}
