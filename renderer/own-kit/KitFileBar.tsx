import { FileCode, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../components/Button.tsx';
import { Callout } from '../components/Callout.tsx';
import { useProject } from '../store/project.ts';
import { useSlowKits } from './sandbox.ts';
import { closeKitFile, useKitFiles, type OpenKitFile } from './watch.ts';
import './KitFileBar.css';

/** A message whose second line, if it has one, is the line of code at fault. */
export function Mistake({ text }: { readonly text: string }): ReactNode {
  const [message, code] = text.split(/\n(?=\d+ \| )/);
  return (
    <>
      {message} {code !== undefined && <code className="kit-file-code">{code}</code>}
    </>
  );
}

function KitFileRow({ file: { place, kit, mistake } }: { readonly file: OpenKitFile }): ReactNode {
  const inUse = useProject((state) => state.project.kit === kit);
  if (!inUse && mistake === undefined) return null;
  const next = place.canReread
    ? 'is read again each time that you save it.'
    : 'must be opened again after you save it, as this browser cannot watch a file.';
  return (
    <div className="kit-file-bar">
      <div className="row muted">
        <FileCode aria-hidden />
        <span className="grow">
          {place.name} {next}
        </span>
        {!inUse && <IconButton icon={X} size="small" label="Close the kit file" onClick={() => closeKitFile(place)} />}
      </div>
      {!inUse && mistake !== undefined && (
        <Callout tone="error">
          <Mistake text={mistake} />
        </Callout>
      )}
    </div>
  );
}

/** Says what has become of the user's kit files. It is absent until they open one. */
export function KitFileBar(): ReactNode {
  const { files } = useKitFiles();
  const slow = useSlowKits((state) => state.slow[0]?.sandbox);
  if (slow) {
    return (
      <div className="kit-file-bar row" role="status">
        <FileCode aria-hidden />
        <span className="grow">{slow.file.name} is still running. It may be in a loop that never ends.</span>
        <Button size="small" onClick={() => slow.stop()}>
          Stop
        </Button>
      </div>
    );
  }
  return files.map((file) => <KitFileRow key={file.place.handle} file={file} />);
}
