import { ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { tickSheets } from '../actions/build.ts';
import { Button } from '../components/Button.tsx';
import { Callout } from '../components/Callout.tsx';
import { useProject } from '../store/project.ts';

/** Shown once the kit has been exported. */
export function TickOffNote(): ReactNode {
  const sheets = useProject(({ project }) => project.build?.sheets) ?? [];
  const waiting = sheets.flatMap(({ cut, number }) => (cut ? [] : [number]));
  if (sheets.length === 0) return null;
  if (waiting.length === 0) {
    return (
      <Callout tone="success">
        Every sheet is ticked off, and what is left of them is among your offcuts. Mark each one’s far left corner.
      </Callout>
    );
  }
  return (
    <Callout tone="note">
      <div className="row">
        <p className="grow">
          Tick each sheet off in Sheets once it is cut. No edit changes it then, and what is left of it joins your
          offcuts.
        </p>
        <Button size="small" icon={ListChecks} onClick={() => void tickSheets(waiting, true)}>
          All are cut
        </Button>
      </div>
    </Callout>
  );
}
