import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Field } from '../../../cad/base/params/types.ts';
import type { CatalogueEntry } from '../../../cad/model/materials/catalogue.ts';
import { materialKey } from '../../../cad/model/materials/material.ts';
import { materialInKey } from '../../../cad/model/materials/params.ts';
import { describeFitRecord, readFitRecord } from '../../../cad/shop/coupon/record.ts';
import { laserName, withoutMaterial } from '../../../cad/studies/workshop/workshop.ts';
import { attempt } from '../../actions/commands.ts';
import { Button } from '../../components/Button.tsx';
import { FormSection } from '../../form/FormSection.tsx';
import { ask } from '../../store/dialogs.ts';
import { changeWorkshop, useWorkshop } from '../../store/workshop.ts';

interface MaterialSectionProps {
  readonly material: CatalogueEntry;
  readonly laser: string;
  readonly fields: readonly Field[];
  readonly startsOpen: boolean;
}

async function forget({ id, name }: CatalogueEntry): Promise<void> {
  const text = 'Its sizes, prices, stock and what was measured on every laser will go. Projects keep their own copy.';
  if ((await ask(`Forget ${name}?`, text, ['Cancel', 'Forget'])) === 'Forget')
    changeWorkshop((known) => withoutMaterial(known, id));
}

export function MaterialSection({ material, laser, fields, startsOpen }: MaterialSectionProps): ReactNode {
  const { id, name, colour } = material;
  const isAtHand = useWorkshop(({ sheets }) => sheets.includes(id));
  const test = readFitRecord(useWorkshop(({ lasers }) => lasers[laser]?.[materialKey(material, 'fitTest')]));
  const toggle = (): void =>
    changeWorkshop((known) => ({
      ...known,
      sheets: isAtHand ? known.sheets.filter((other) => other !== id) : [...known.sheets, id],
    }));
  const footer = (
    <div className="stack workshop-footer">
      <p className="muted small">
        The kerf, powers and speeds are for {laserName(laser)}.{' '}
        {test ? describeFitRecord(test) : 'It has had no fit test there.'}
      </p>
      <Button size="small" icon={Trash2} onClick={() => attempt(() => forget(material))}>
        Forget {name}
      </Button>
    </div>
  );
  return (
    <FormSection
      section={{ title: name, fields: fields.filter(({ key }) => materialInKey(key) === id) }}
      startsOpen={startsOpen}
      unfolded={false}
      swatch={colour}
      badge={isAtHand ? 'for my kits' : ''}
      footer={footer}
    >
      <label className="row form-lead">
        <input type="checkbox" checked={isAtHand} onChange={toggle} />
        Make my kits from this
      </label>
    </FormSection>
  );
}
