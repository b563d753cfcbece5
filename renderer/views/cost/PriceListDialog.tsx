import { useCallback, useState, type ReactNode } from 'react';
import { plural } from '../../../cad/base/units/format.ts';
import type { PriceChoices } from '../../../cad/shop/price-list/price-list.ts';
import type { PricePreview } from '../../../cad/studies/apply-price-list.ts';
import { Button } from '../../components/Button.tsx';
import { Callout } from '../../components/Callout.tsx';
import { ColumnMapping } from '../../components/ColumnMapping.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { contentsOf, isSameTable, TableSource, type Source } from '../../components/TableSource.tsx';
import { notify } from '../../store/notices.ts';
import { changeValues, currentProject } from '../../store/project.ts';
import { useAnswer, type Question } from '../../worker/use-answer.ts';
import { PricesRead } from './PricesRead.tsx';

const EXAMPLE =
  'Material, Thickness, Size, Price\nMDF, 1/4 in, 24 x 12 in, $5.50\nRed acrylic, 3 mm, 300 x 200 mm, $4.20';

export function PriceListDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [source, setSource] = useState<Source>('');
  const [choices, setChoices] = useState<PriceChoices>({});
  const read = useCallback<Question<PricePreview | undefined>>(
    async (engine) =>
      source === '' ? undefined : engine.previewPriceList(currentProject(), contentsOf(source), choices),
    [source, choices],
  );
  const { value: preview, failure, fresh } = useAnswer(read);
  const replace = (next: Source): void => {
    if (!isSameTable(next, source)) setChoices({});
    setSource(next);
  };
  const apply = (): void => {
    if (!preview?.list) return;
    changeValues(preview.changes);
    notify(`${plural(preview.list.sheets.length, 'price')} taken from the supplier’s list.`);
    onClose();
  };
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" disabled={!fresh || !preview?.list?.sheets.length} onClick={apply}>
        Use these prices
      </Button>
    </>
  );
  const refusal = failure ?? preview?.failure;
  return (
    <Dialog title="Supplier’s prices" holdsWork={source !== ''} onClose={onClose} actions={actions} wide>
      <p className="muted">
        Paste rows from a spreadsheet, with their headings, or open a CSV file. They replace the stock sizes of the
        materials that they name.
      </p>
      <TableSource label="Price list" example={EXAMPLE} source={source} onChange={replace} />
      {preview && <ColumnMapping reading={preview.reading} choices={choices} onChange={setChoices} />}
      {refusal !== undefined && <Callout tone="error">{refusal}</Callout>}
      {preview?.list && (
        <PricesRead list={preview.list} currency={preview.currency} choices={choices} onChange={setChoices} />
      )}
    </Dialog>
  );
}
