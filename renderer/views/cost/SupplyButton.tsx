import type { ReactNode } from 'react';
import { isInputError } from '../../../cad/base/input-error.ts';
import { DOLLARS } from '../../../cad/base/units/currency.ts';
import { currencyParam } from '../../../cad/model/money/currency.ts';
import {
  readSupplies,
  readTerms,
  showTerms,
  suppliesParam,
  supplyFor,
  withTerms,
} from '../../../cad/shop/cost/supplies.ts';
import type { CostLine } from '../../../cad/shop/cost/types.ts';
import { attempt } from '../../actions/commands.ts';
import { askForText } from '../../store/dialogs.ts';
import { changeValues, currentProject } from '../../store/project.ts';

async function askForTerms(line: CostLine): Promise<void> {
  const { values } = currentProject();
  const [text, currency] = [
    (values[suppliesParam.key] ?? '') as string,
    (values[currencyParam.key] ?? DOLLARS) as string,
  ];
  const known = supplyFor(readSupplies(text, currency).supplies, line);
  let label = 'The pack that it comes in, how many you have, or both, like “100 for $3; 20 in stock”';
  let typed: string | undefined = (known && showTerms(known)) || '0 in stock';
  while ((typed = await askForText(`${line.name}: pack and stock`, label, typed, 'Use this')) !== undefined) {
    try {
      return changeValues({ [suppliesParam.key]: withTerms(text, line, readTerms(typed, currency), currency) });
    } catch (error) {
      if (!isInputError(error)) throw error;
      label = error.message;
    }
  }
}

export function SupplyButton({ line, buy }: { readonly line: CostLine; readonly buy: string }): ReactNode {
  return (
    <button
      type="button"
      className="cost-price"
      title={`The pack and stock of ${line.name}`}
      onClick={() => attempt(() => askForTerms(line))}
    >
      {buy || 'Pack or stock…'}
    </button>
  );
}
