import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Badge } from '../components/Card.tsx';
import { useForm } from '../store/form.ts';
import { ParamField } from './ParamField.tsx';
import type { Section } from './sections.ts';

interface FormSectionProps {
  readonly section: Section;
  readonly startsOpen: boolean;
  /** Shows all its fields, the advanced ones too. */
  readonly unfolded: boolean;
  /** The colour of the material that it is about. */
  readonly swatch?: string | undefined;
  /** In place of the number of changed fields. */
  readonly badge?: string;
  /** Above the fields, and below them. */
  readonly children?: ReactNode;
  readonly footer?: ReactNode;
}

export function FormSection(props: FormSectionProps): ReactNode {
  const { section, startsOpen, unfolded, swatch, children, footer } = props;
  const { title, fields } = section;
  const [open, setOpen] = useState(startsOpen);
  const [advancedOpen, setAdvancedOpen] = useState(false);
  const revealed = useForm((state) => fields.find((field) => field.key === state.revealing));
  if (revealed && !open) setOpen(true);
  if (revealed?.advanced && !advancedOpen) setAdvancedOpen(true);

  const folds = !unfolded && fields.some((field) => !field.advanced);
  const basic = folds ? fields.filter((field) => !field.advanced) : fields;
  const advanced = fields.filter((field) => !basic.includes(field));
  const changed = fields.filter((field) => field.changed).length;
  const badge = props.badge ?? (changed > 0 ? `${changed} changed` : '');
  return (
    <section className="form-section">
      <h2>
        <button type="button" className="fold" aria-expanded={open} onClick={() => setOpen(!open)}>
          <ChevronRight aria-hidden />
          {title}
          {swatch !== undefined && <span className="swatch" style={{ background: swatch }} />}
          {badge && <Badge tone="accent">{badge}</Badge>}
        </button>
      </h2>
      {open && (
        <div className="form-fields">
          {children}
          {basic.map(({ key }) => (
            <ParamField key={key} paramKey={key} />
          ))}
          {advanced.length > 0 && (
            <button
              type="button"
              className="fold fold-advanced"
              aria-expanded={advancedOpen}
              onClick={() => setAdvancedOpen(!advancedOpen)}
            >
              <ChevronRight aria-hidden />
              Advanced ({advanced.length})
            </button>
          )}
          {advancedOpen && advanced.map(({ key }) => <ParamField key={key} paramKey={key} />)}
          {footer}
        </div>
      )}
    </section>
  );
}
