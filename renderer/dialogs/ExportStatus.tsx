import { FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Finding } from '../../cad/model/design/finding.ts';
import { plural } from '../../cad/base/units/format.ts';
import { attempt } from '../actions/commands.ts';
import { Button } from '../components/Button.tsx';
import { Callout } from '../components/Callout.tsx';
import { FindingsList } from '../components/FindingsList.tsx';
import { Progress } from '../components/Progress.tsx';
import { host } from '../store/host.ts';
import { leaveDialogs } from '../store/shown-dialogs.ts';
import { Obstacles } from '../workbench/Obstacles.tsx';
import type { ExportState } from './use-export.ts';

export function ExportProgress({ state }: { readonly state: ExportState }): ReactNode {
  const making = state.stage === 'making' ? state : undefined;
  return (
    <div className="grow export-progress">
      <p className="muted small">{making ? `Making ${making.path ?? 'the files'}` : 'Writing the files'}</p>
      <Progress label="Exporting" share={making?.share} />
    </div>
  );
}

/** Where the files went, or why they did not. */
export function ExportOutcome({ state }: { readonly state: ExportState }): ReactNode {
  if (state.stage === 'ready' && state.failure !== undefined) {
    return <Callout tone="error">Nothing was exported. {state.failure}</Callout>;
  }
  if (state.stage !== 'done') return null;
  const { handle, location, notes } = state.written;
  return (
    <>
      <Callout tone="success">
        <div className="row">
          <p className="grow" role="status">
            {plural(state.fileCount, 'file')} {handle === undefined ? 'downloaded as' : 'written to'}{' '}
            <strong>{location}</strong>
          </p>
          {handle !== undefined && (
            <Button size="small" icon={FolderOpen} onClick={() => attempt(() => host.showInFolder(handle))}>
              Show in folder
            </Button>
          )}
        </div>
      </Callout>
      {notes.map((note) => (
        <Callout key={note} tone="note">
          {note}
        </Callout>
      ))}
    </>
  );
}

const leave = (): void => void leaveDialogs();

/** All that blocks an export, each with its way out. */
export function ExportBlockers({ findings = [] }: { readonly findings?: readonly Finding[] }): ReactNode {
  return (
    <div className="dialog-findings">
      <Obstacles onLeave={leave} />
      <FindingsList findings={findings.filter(({ severity }) => severity === 'error')} onLeave={leave} />
    </div>
  );
}
