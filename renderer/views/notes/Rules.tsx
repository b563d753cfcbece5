import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { messageOf } from '../../../cad/base/input-error.ts';
import { readValue } from '../../../cad/base/params/read.ts';
import { rulesText, writeRules } from '../../../cad/model/design/rules-text.ts';
import { Button } from '../../components/Button.tsx';
import { Callout } from '../../components/Callout.tsx';
import { Card } from '../../components/Card.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { useEvaluation } from '../../store/evaluation.ts';
import { changeValues } from '../../store/project.ts';

function RulesEditor({ typed, onClose }: { readonly typed: string; readonly onClose: () => void }): ReactNode {
  const { rules } = useEvaluation().kit;
  const automatic = rules.filter((section) => section.automatic).map(({ heading }) => `“${heading}”`);
  const [start] = useState(typed || writeRules(rules));
  const [text, setText] = useState(start);
  const [refusal, setRefusal] = useState<string>();
  const save = (): boolean => {
    try {
      if (text !== start) changeValues({ [rulesText.key]: readValue(rulesText, text) });
      onClose();
      return true;
    } catch (error) {
      setRefusal(messageOf(error));
      return false;
    }
  };
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" onClick={save}>
        Use these rules
      </Button>
    </>
  );
  return (
    <Dialog wide title="Edit the rules" holdsWork={text !== start} onKeep={save} onClose={onClose} actions={actions}>
      <p className="muted">
        Each line is one rule. A line that begins with # is a heading. The guide and the leaflet print them.
        {automatic.length > 0 && ` After yours they print ${automatic.join(' and ')}, which follow your settings.`}
      </p>
      <textarea
        aria-label="Rules"
        data-autofocus
        rows={22}
        value={text}
        onChange={(event) => setText(event.currentTarget.value)}
      />
      {refusal !== undefined && <Callout tone="error">{refusal}</Callout>}
    </Dialog>
  );
}

export function Rules(): ReactNode {
  const { kit, fields } = useEvaluation();
  const field = fields.find(({ key }) => key === rulesText.key);
  const [editing, setEditing] = useState(false);
  const actions = field && (
    <>
      {field.changed && (
        <Button size="small" variant="quiet" onClick={() => changeValues({ [rulesText.key]: null })}>
          Back to the usual rules
        </Button>
      )}
      <Button size="small" icon={Pencil} onClick={() => setEditing(true)}>
        Edit the rules
      </Button>
    </>
  );
  return (
    <>
      <Card title="How to play" className="notes-rules" actions={actions}>
        {kit.rules.map(({ heading, points }, section) => (
          <div key={section}>
            <h3>{heading}</h3>
            <ul>
              {points.map((point, index) => (
                <li key={index}>{point}</li>
              ))}
            </ul>
          </div>
        ))}
        <p className="muted small">{kit.credit}</p>
      </Card>
      {editing && (
        <RulesEditor typed={typeof field?.value === 'string' ? field.value : ''} onClose={() => setEditing(false)} />
      )}
    </>
  );
}
