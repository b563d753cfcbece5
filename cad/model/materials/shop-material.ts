import type { StockSize, Values } from '../../base/params/types.ts';
import { machineOf, machineParams } from '../machines/machine.ts';
import type { Operation } from '../machines/profiles.ts';
import { describeTest, type LaserSetting } from '../machines/settings.ts';
import { materialOf, type Material } from './material.ts';
import { materialParamsOf, type MaterialParams } from './params.ts';
import { priceOfStock } from './stock-prices.ts';

/** The share by which a sheet may differ from the one that was tested. Sheets of one kind vary by nearly this. */
const TESTED_THICKNESS_RANGE = 0.15;

/** With how it is bought and cut. Kits do without this, so that a new price or kerf rebuilds no part. */
export interface ShopMaterial extends Material {
  /** What the beam takes from sizes along the sheet's x, and along its y. */
  readonly kerf: number;
  readonly kerfY: number;
  /** Whether the two may differ, so that the fit test must measure both. */
  readonly oblongBeam: boolean;
  readonly stock: readonly (StockSize & { readonly price: number })[];
  readonly offcuts: readonly StockSize[];
  readonly spares: number;
  readonly margin: number;
  readonly gap: number;
  readonly grainLocked: boolean;
  /** In mm/s. */
  readonly cutSpeed: number;
  readonly scoreSpeed: number;
  readonly rasterSpeed: number;
  /** In per cent. */
  readonly cutPower: number;
  readonly scorePower: number;
  readonly engravePower: number;
  readonly cutPasses: number;
  /** Whether the user gave that number, rather than leaving it to the starting value. */
  readonly cutPassesTyped: boolean;
  readonly scorePasses: number;
  readonly engravePasses: number;
  /** Whether the user has seen these cutting settings cut such a sheet on this machine. */
  readonly cutTested: boolean;
}

function isCutTested(values: Values, params: MaterialParams): boolean {
  const tested = values.get(params.testedCut);
  if (tested === '') return false;
  const cut = {
    power: values.get(params.cutPower),
    speed: values.get(params.cutSpeed),
    passes: values.get(params.cutPasses),
  };
  const change = values.get(params.thickness) / values.get(params.testedThickness) - 1;
  return tested === describeTest(cut, machineOf(values)) && Math.abs(change) <= TESTED_THICKNESS_RANGE;
}

export function shopMaterialOf(values: Values, id: string): ShopMaterial {
  const params = materialParamsOf(values, id);
  return {
    kerf: values.get(params.kerf),
    ...materialOf(values, id),
    kerfY: values.get(params.kerfY),
    oblongBeam: values.get(machineParams.source) === 'diode' || values.isSet(params.kerfY),
    stock: values.get(params.stock).map((size) => ({ ...size, price: priceOfStock(values, params, size).amount })),
    offcuts: values.get(params.offcuts),
    spares: values.get(params.spares),
    margin: values.get(params.margin),
    gap: values.get(params.gap),
    grainLocked: values.get(params.grainLock),
    cutSpeed: values.get(params.cutSpeed),
    scoreSpeed: values.get(params.scoreSpeed),
    rasterSpeed: values.get(params.rasterSpeed),
    cutPower: values.get(params.cutPower),
    scorePower: values.get(params.scorePower),
    engravePower: values.get(params.engravePower),
    cutPasses: values.get(params.cutPasses),
    cutPassesTyped: values.isSet(params.cutPasses),
    scorePasses: values.get(params.scorePasses),
    engravePasses: values.get(params.engravePasses),
    cutTested: isCutTested(values, params),
  };
}

export function settingOf(material: ShopMaterial, operation: Operation): LaserSetting {
  if (operation === 'engrave')
    return { power: material.engravePower, speed: material.rasterSpeed, passes: material.engravePasses };
  if (operation === 'score')
    return { power: material.scorePower, speed: material.scoreSpeed, passes: material.scorePasses };
  return { power: material.cutPower, speed: material.cutSpeed, passes: material.cutPasses };
}
