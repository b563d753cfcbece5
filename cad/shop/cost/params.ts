import { paramGroup } from '../../base/params/define.ts';
import { priceListParam } from '../../model/materials/price-basis.ts';
import { currencyParam } from '../../model/money/currency.ts';
import { ratesParam } from '../../model/money/exchange.ts';
import { suppliesParam } from './supplies.ts';

const group = paramGroup('Prices');

const kits = group.count('cost.kits', {
  label: 'Kits to make',
  help: 'Kits that are laid out and bought for together, which usually lowers the cost of each.',
  default: 1,
  min: 1,
  max: 100,
});

export const costParams = {
  priceList: priceListParam,
  currency: currencyParam,
  rates: ratesParam,
  supplies: suppliesParam,
  kits,
  shareJigs: group.toggle('cost.shareJigs', {
    label: 'One set of jigs for all kits',
    help: 'Turn it off if each kit is to have jigs of its own.',
    default: true,
    advanced: true,
    applies: (values) => values.get(kits) > 1,
  }),
  laserRate: group.price('cost.laserRate', {
    label: 'Laser, per hour',
    help: 'What your lab charges for the machine’s running time.',
    default: 0,
  }),
  filamentPrice: group.price('cost.filamentPrice', {
    label: 'Filament, per kg',
    help: 'For printed parts.',
    default: 20,
    advanced: true,
  }),
};
