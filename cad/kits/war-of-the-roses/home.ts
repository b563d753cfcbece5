import type { Param } from '../../base/params/types.ts';
import type { Preset } from '../../model/design/kit.ts';
import { allFromMaterial, materialKey } from '../../model/materials/material.ts';
import { springType } from './cannon/drive/params.ts';
import { cannonAction } from './cannon/params.ts';
import { boardParams, houseParams } from './params.ts';

const PLYWOOD = { id: 'ply-eighth' };

/** The whole game from one thin plywood, with no lathe. */
export function homePreset(params: readonly Param[]): Preset {
  return {
    id: 'home',
    label: 'At home',
    description:
      'All from 300 mm squares of 1/8 in plywood, with no lathe: a board of two layers, archers against men-at-arms, and latched cannons.',
    changes: {
      ...allFromMaterial(params, PLYWOOD.id),
      [materialKey(PLYWOOD, 'stock')]: [{ width: 300, height: 300 }],
      [boardParams.layers.key]: 2,
      [houseParams.york.figures.key]: 'archers',
      [cannonAction.key]: 'latched',
      // Sold everywhere, needs no cutting, and its long soft stroke forgives more than the designers' spring does.
      [springType.key]: 'metric-8',
    },
  };
}
