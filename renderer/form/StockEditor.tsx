import { Plus, X } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { LIMITS } from '../../cad/base/limits.ts';
import type { Field, StockSize } from '../../cad/base/params/types.ts';
import { SHEET_COUNT, SHEET_PRICE, SHEET_SIDE } from '../../cad/base/params/validate.ts';
import { tidy } from '../../cad/base/units/units.ts';
import { Button, IconButton } from '../components/Button.tsx';
import { dropRefusal } from '../store/form.ts';
import { endGesture } from '../store/project.ts';
import { useEditing } from './editing.ts';
import { OffcutShape } from './OffcutShape.tsx';
import { QuantityInput } from './QuantityInput.tsx';
import { stockPriceChanges } from './prices.ts';
import './editors.css';

const FIRST_SIZE: StockSize = { width: 300, height: 200 };

interface StockEditorProps {
  readonly field: Field;
  readonly sizes: readonly StockSize[];
  /** Offcuts have a count and no price. */
  readonly owned: boolean;
}

export function StockEditor({ field, sizes, owned }: StockEditorProps): ReactNode {
  const noun = owned ? 'offcut' : 'size';
  const editing = useEditing();
  const set = (next: readonly StockSize[], gesture?: string): void => editing.change({ [field.key]: next }, gesture);
  const put = (index: number, size: StockSize): void => set(sizes.with(index, size), `stock ${field.key}`);
  const shared = { partOf: field.key, onEnd: endGesture };
  const remove = (index: number): void => {
    dropRefusal(field.key);
    set(sizes.toSpliced(index, 1));
  };
  const { width, height } = sizes.at(-1) ?? FIRST_SIZE;
  return (
    <div className="stock-editor" data-owned={owned} role="group" aria-label={field.label}>
      {sizes.length > 0 &&
        ['Width', 'Height', ...(owned ? ['How many'] : ['Price', 'For']), ''].map((head) => (
          <span key={head} className="muted small" aria-hidden>
            {head}
          </span>
        ))}
      {sizes.map((size, index) => {
        const which = `${noun} ${index + 1}`;
        const { price, ...unpriced } = size;
        const { pack = 1, ...single } = size;
        // The price that is shown is the pack's, and stays as it is when the pack's size is changed.
        const repack = (count: number): void =>
          put(index, {
            ...single,
            ...(price !== undefined && { price: tidy((price * pack) / count) }),
            ...(count > 1 && { pack: count }),
          });
        return (
          <Fragment key={index}>
            {(['width', 'height'] as const).map((side) => (
              <QuantityInput
                key={side}
                label={`The ${side} of ${which}`}
                value={size[side]}
                {...SHEET_SIDE}
                min={Math.max(SHEET_SIDE.min, ...(size.outline ?? []).map(([x, y]) => (side === 'width' ? x : y)))}
                onChange={(value) => put(index, { ...size, [side]: value })}
                {...shared}
              />
            ))}
            {owned ? (
              <QuantityInput
                label={`The count of ${which}`}
                value={size.count ?? 1}
                {...SHEET_COUNT}
                onChange={(count) => put(index, { ...size, count })}
                {...shared}
              />
            ) : (
              <QuantityInput
                label={`The price of ${which}`}
                value={price && tidy(price * pack)}
                {...SHEET_PRICE}
                placeholder="by area"
                onChange={(value, typed) =>
                  typed === undefined
                    ? put(index, { ...size, price: tidy(value / pack) })
                    : editing.change(
                        stockPriceChanges(field, sizes, index, tidy(value / pack), typed, editing),
                        `stock ${field.key}`,
                      )
                }
                onClear={() => put(index, unpriced)}
                {...shared}
              />
            )}
            {!owned && (
              <QuantityInput
                label={`The sheets in a pack of ${which}`}
                value={pack}
                {...SHEET_COUNT}
                onChange={repack}
                {...shared}
              />
            )}
            <IconButton
              icon={X}
              size="small"
              label={`Remove ${which}`}
              disabled={!owned && sizes.length === 1}
              onClick={() => remove(index)}
            />
            {owned && <OffcutShape which={which} offcut={size} onChange={(offcut) => set(sizes.with(index, offcut))} />}
          </Fragment>
        );
      })}
      <Button
        size="small"
        icon={Plus}
        className="stock-add"
        disabled={sizes.length >= LIMITS.stockSizes}
        onClick={() => set([...sizes, { width, height, ...(owned && { count: 1 }) }])}
      >
        {owned ? 'Add an offcut' : 'Add a size'}
      </Button>
    </div>
  );
}
