import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { CHOICE_PARAMS } from '../../cad/model/artwork/choices.ts';
import { NO_CHOICES, type ArtworkChoices } from '../../cad/model/artwork/drawing.ts';
import { acceptPreview, cancelImport, choose, useImport } from '../actions/artwork.ts';
import { Button, IconButton } from '../components/Button.tsx';
import { Callout } from '../components/Callout.tsx';
import { Dialog } from '../components/Dialog.tsx';
import { Progress } from '../components/Progress.tsx';
import { Segmented } from '../components/Tabs.tsx';
import { ArtworkPicture, FilePicture } from './ArtworkPicture.tsx';

interface ChoiceProps<Key> {
  readonly name: Key;
  readonly choices: ArtworkChoices;
}

function Switch({ name, choices }: ChoiceProps<'invert' | 'mirror'>): ReactNode {
  const { label, help } = CHOICE_PARAMS[name];
  return (
    <label className="row" title={help}>
      <input
        type="checkbox"
        role="switch"
        className="switch"
        checked={choices[name]}
        onChange={(event) => choose({ [name]: event.currentTarget.checked })}
      />
      {label}
    </label>
  );
}

function Options({ name, choices }: ChoiceProps<'bridge' | 'detail'>): ReactNode {
  const { label, help, control } = CHOICE_PARAMS[name];
  const items =
    control.kind === 'choice' ? control.options.map((option) => ({ id: option.value, label: option.label })) : [];
  return (
    <div className="row" title={help}>
      {label}
      <Segmented label={label} items={items} value={choices[name]} onChange={(value) => choose({ [name]: value })} />
    </div>
  );
}

function ShapePicker({ shape, shapes }: { readonly shape: number; readonly shapes: number }): ReactNode {
  return (
    <span className="row">
      <IconButton
        icon={ChevronLeft}
        label="Previous shape"
        disabled={shape <= 1}
        onClick={() => choose({ shape: shape - 1 })}
      />
      Shape {shape} of {shapes}
      <IconButton
        icon={ChevronRight}
        label="Next shape"
        disabled={shape >= shapes}
        onClick={() => choose({ shape: shape + 1 })}
      />
    </span>
  );
}

/** A picture beside what would be made of it, before it is stored. */
export function ArtworkDialog(): ReactNode {
  const running = useImport((state) => state.running);
  if (!running?.preview) return null;
  const { file, choices, markedOnly, reading, refusal, preview } = running;
  const result = markedOnly ? 'As it is engraved' : 'The piece';
  const actions = (
    <>
      <div className="grow">{reading && <Progress label={`Reading ${file.name}`} />}</div>
      <Button onClick={cancelImport}>Cancel</Button>
      <Button
        variant="primary"
        data-autofocus
        disabled={reading !== undefined || refusal !== undefined}
        onClick={acceptPreview}
      >
        Use it
      </Button>
    </>
  );
  return (
    <Dialog wide title={file.name} holdsWork={choices !== NO_CHOICES} onClose={cancelImport} actions={actions}>
      <div className="artwork-pair">
        <figure>
          <figcaption className="eyebrow">Your picture</figcaption>
          <div className="artwork-frame artwork-see-through">
            <FilePicture view={preview.view} label="Your picture" />
          </div>
        </figure>
        <figure aria-busy={reading !== undefined}>
          <figcaption>
            <span className="eyebrow grow">{result}</span>
            {preview.shapes > 1 && <ShapePicker shape={choices.shape} shapes={preview.shapes} />}
          </figcaption>
          <div className="artwork-frame">
            {refusal === undefined && <ArtworkPicture artwork={preview.artwork} label={result} />}
          </div>
        </figure>
      </div>
      <div className="artwork-choices">
        <Switch name="invert" choices={choices} />
        <Switch name="mirror" choices={choices} />
        {!markedOnly && <Options name="bridge" choices={choices} />}
        {!markedOnly && <Options name="detail" choices={choices} />}
      </div>
      {refusal !== undefined && <Callout tone="error">{refusal}</Callout>}
      {refusal === undefined &&
        preview.artwork.notes?.map(({ severity, message, remedy }) => (
          <Callout key={message} tone={severity}>
            {message} <span className="muted">{remedy}</span>
          </Callout>
        ))}
    </Dialog>
  );
}
