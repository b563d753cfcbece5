import { Search, X } from 'lucide-react';
import { useDeferredValue, useEffect, useRef, useState, type ReactNode } from 'react';
import { mainFirst } from '../../cad/model/design/kit.ts';
import type { Part } from '../../cad/model/design/part.ts';
import type { Field } from '../../cad/base/params/types.ts';
import { PROFILE_KEY } from '../../cad/model/machines/identity.ts';
import { materialInKey } from '../../cad/model/materials/params.ts';
import { Button, IconButton } from '../components/Button.tsx';
import { PartThumbnail } from '../components/PartThumbnail.tsx';
import { Segmented } from '../components/Tabs.tsx';
import { AllFromMenu } from '../start/AllFromMenu.tsx';
import { useEvaluation, useEvaluations, useFields } from '../store/evaluation.ts';
import { finishRevealing, searchForm, useForm } from '../store/form.ts';
import { setUnits, useProject, useUnits } from '../store/project.ts';
import { selectPart, useHeldPart, useSelectedPart } from '../store/selection.ts';
import { showView } from '../store/view.ts';
import { WorkshopNotice } from '../views/workshop/WorkshopNotice.tsx';
import { FormSection } from './FormSection.tsx';
import { ParamField } from './ParamField.tsx';
import {
  belongsInForm,
  fieldsOfPart,
  fullLabel,
  isThickness,
  searchFields,
  sectionsOf,
  type Section,
} from './sections.ts';
import './Form.css';

const UNIT_CHOICES = [
  { id: 'mm', label: 'mm' },
  { id: 'in', label: 'in' },
] as const;

const SECTIONS_OPEN_AT_FIRST = 2;

function PartSection({ part, fields }: { readonly part: Part; readonly fields: readonly Field[] }): ReactNode {
  const inKit = useEvaluation().design.parts.includes(part);
  const sharesLabel = (field: Field): boolean => fields.some((other) => other !== field && other.label === field.label);
  return (
    <section className="form-part" aria-label="Selected part">
      <div className="row">
        <PartThumbnail part={part} />
        <div className="grow">
          <p className="eyebrow">{inKit ? 'Selected part' : 'No longer in the kit'}</p>
          <h2>{part.label}</h2>
        </div>
        <IconButton icon={X} size="small" label="Clear the selection" onClick={() => selectPart(undefined)} />
      </div>
      {fields.map((field) => (
        <ParamField
          key={field.key}
          paramKey={field.key}
          label={sharesLabel(field) ? `${field.label}, ${field.group}` : fullLabel(field)}
        />
      ))}
    </section>
  );
}

/** Not a material's title, which changes as its name is typed. */
function idOf({ title, fields: [first] }: Section): string {
  return (first && !isThickness(first) && materialInKey(first.key)) || title;
}

function reveal(row: Element): void {
  row.scrollIntoView({ block: 'center' });
  const control = row.querySelector<HTMLElement>('.field-control :is(input, select, textarea, button)');
  control?.focus({ preventScroll: true });
  if (control instanceof HTMLInputElement && control.type === 'text') control.select();
  row.animate({ backgroundColor: ['var(--warning-soft)', 'transparent'] }, { duration: 1600, easing: 'ease-in' });
}

function footerOf({ fields }: Section): ReactNode {
  if (fields.some(isThickness)) return <AllFromMenu />;
  if (!fields.some(({ key }) => key === PROFILE_KEY)) return null;
  return (
    <Button size="small" variant="quiet" className="form-link" onClick={() => showView('workshop')}>
      Its bed, kerfs and speeds are in the Workshop
    </Button>
  );
}

function SearchBar(): ReactNode {
  const search = useForm((state) => state.search);
  return (
    <div className="form-bar">
      <Search aria-hidden />
      <input
        id="parameter-search"
        type="search"
        aria-label="Search the parameters"
        placeholder="Search the parameters"
        autoComplete="off"
        value={search}
        onChange={(event) => searchForm(event.currentTarget.value)}
      />
      <Segmented label="Units" items={UNIT_CHOICES} value={useUnits()} onChange={setUnits} />
    </div>
  );
}

/** Every parameter that has an effect, with those of the selected part on top. */
export function Form(): ReactNode {
  const { materials, kit: info } = useEvaluation();
  // The kit comes from the same evaluation as the fields: a later one would rebuild boxes that are already in use.
  const kit = useEvaluations((state) => state.latest?.kit.id);
  const projectKit = useProject((state) => state.project.kit);
  const all = useFields();
  const typed = useForm((state) => state.search.trim());
  const search = useDeferredValue(typed);
  const revealing = useForm((state) => state.revealing);
  const selected = useSelectedPart();
  const held = useHeldPart();
  const scroller = useRef<HTMLDivElement>(null);
  // A finding may lead to the project's copy of a workshop's setting, whose group then stays in the form.
  const [visited, setVisited] = useState<string>();
  const sought = all.find((field) => field.key === revealing && !belongsInForm(field))?.group;
  if (sought !== undefined && sought !== visited) setVisited(sought);

  useEffect(() => {
    if (!useForm.getState().revealing) scroller.current?.scrollTo(0, 0);
  }, [selected, search]);
  useEffect(() => {
    if (revealing === undefined || search !== '') return;
    const row = scroller.current?.querySelector(`[data-param="${CSS.escape(revealing)}"]`);
    if (row) reveal(row);
    finishRevealing();
  }, [revealing, search]);

  const fields = all.filter((field) => field.applies);
  const part = search === '' ? held : undefined;
  const partFields = part ? fieldsOfPart(fields, part) : [];
  const isListed = (field: Field): boolean =>
    (belongsInForm(field) || field.group === visited) && !partFields.includes(field);
  const listed = search === '' ? mainFirst(fields.filter(isListed), info) : searchFields(fields, search);
  return (
    <>
      <SearchBar />
      <div ref={scroller} className="form" data-stale={search !== typed} inert={kit !== projectKit}>
        <WorkshopNotice />
        {part && <PartSection part={part} fields={partFields} />}
        {sectionsOf(listed).map((section, index) => (
          <FormSection
            key={`${kit}/${idOf(section)}/${search !== ''}`}
            section={section}
            startsOpen={search !== '' || index < SECTIONS_OPEN_AT_FIRST}
            unfolded={search !== ''}
            footer={search === '' && footerOf(section)}
            swatch={[...materials.values()].find(({ name }) => name === section.title)?.colour}
          >
            {section.fields.some(isThickness) && (
              <p className="muted small form-lead">Type what your calipers read. Every joint follows.</p>
            )}
          </FormSection>
        ))}
        {search !== '' && listed.length === 0 && (
          <p className="form-nothing muted" role="status">
            No parameter matches “{search}”.
          </p>
        )}
      </div>
    </>
  );
}
