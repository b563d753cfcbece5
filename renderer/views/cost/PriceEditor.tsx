import { useId, useState, type ReactNode } from 'react';
import { isInputError } from '../../../cad/base/input-error.ts';
import { readValue } from '../../../cad/base/params/read.ts';
import type { Changes, Field, StockSize } from '../../../cad/base/params/types.ts';
import { SHEET_PRICE } from '../../../cad/base/params/validate.ts';
import { formatMoney } from '../../../cad/base/units/format.ts';
import { holdsPrice } from '../../../cad/model/money/currency.ts';
import type { CostLine } from '../../../cad/shop/cost/types.ts';
import { stockPriceChanges, typedChanges } from '../../form/prices.ts';
import { useField } from '../../store/evaluation.ts';
import { changeValues } from '../../store/project.ts';

function changesFor(field: Field, { stock }: CostLine, text: string): Changes {
  const price = readValue({ control: { kind: 'number', ...SHEET_PRICE } }, text);
  if (!stock) return typedChanges(field, text, price);
  const sizes = field.value as readonly StockSize[];
  const index = stock.entry;
  if (typeof price === 'number') return stockPriceChanges(field, sizes, index, price, text);
  const { price: _, ...unpriced } = sizes[index]!;
  return { [field.key]: sizes.with(index, unpriced) };
}

/** A price that is changed where it stands. It waits for Enter, since half a price could buy another size of sheet. */
export function PriceEditor({ line }: { readonly line: CostLine }): ReactNode {
  const field = useField(line.parameter);
  const messageId = useId();
  const [stage, setStage] = useState<'shown' | 'editing' | 'left'>('shown');
  const [refusal, setRefusal] = useState<string>();
  const shown = formatMoney(line.unitPrice, line.currency);
  if (!field || !holdsPrice(field.control)) return shown;

  const close = (next: typeof stage): void => {
    setRefusal(undefined);
    setStage(next);
  };
  const finish = (text: string, next: typeof stage): void => {
    try {
      if (text !== shown) changeValues(changesFor(field, line, text));
      close(next);
    } catch (error) {
      if (!isInputError(error)) throw error;
      setRefusal(error.message);
    }
  };
  if (stage !== 'editing') {
    return (
      <button
        type="button"
        className="cost-price"
        title={`Change the price of ${line.name}`}
        autoFocus={stage === 'left'}
        onClick={() => setStage('editing')}
      >
        {shown}
      </button>
    );
  }
  return (
    <span className="cost-price-editor">
      <input
        type="text"
        aria-label={`Price of ${line.name}`}
        aria-invalid={refusal !== undefined}
        aria-describedby={refusal && messageId}
        defaultValue={shown}
        autoFocus
        onFocus={(event) => event.currentTarget.select()}
        onBlur={(event) => finish(event.currentTarget.value, 'shown')}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' && event.key !== 'Escape') return;
          event.preventDefault();
          if (event.key === 'Escape') event.currentTarget.value = shown;
          finish(event.currentTarget.value, 'left');
        }}
      />
      {refusal !== undefined && (
        <span id={messageId} className="field-message" role="alert">
          {refusal}
        </span>
      )}
    </span>
  );
}
