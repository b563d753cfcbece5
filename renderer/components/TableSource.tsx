import { FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { CODE_PAGES } from '../../cad/base/text/code-pages.ts';
import type { DecodedText } from '../../cad/base/text/decode.ts';
import { host } from '../store/host.ts';
import { notifyError } from '../store/notices.ts';
import { askEngine } from '../worker/engine.ts';
import { Button } from './Button.tsx';
import { Callout } from './Callout.tsx';
import './TableSource.css';

export interface TableFile extends DecodedText {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Once the user has named one. */
  readonly encoding?: string;
}

/** Pasted text, or a file. */
export type Source = string | TableFile;

export function contentsOf(source: Source): string {
  return typeof source === 'string' ? source : source.text;
}

/** Choices about a table outlive a correction to its rows, but not another header. */
export function isSameTable(a: Source, b: Source): boolean {
  return contentsOf(a).split('\n', 1)[0] === contentsOf(b).split('\n', 1)[0];
}

export async function decodeTable(
  { name, bytes }: Pick<TableFile, 'name' | 'bytes'>,
  encoding?: string,
): Promise<TableFile> {
  const decoded = await askEngine((engine) => engine.decodeFile(bytes, encoding));
  return { name, bytes, ...decoded, ...(encoding && { encoding }) };
}

interface EncodingChoiceProps {
  readonly file: TableFile;
  readonly onChange: (file: TableFile) => void;
}

/** Shown only for a file whose encoding had to be assumed, or which was not all read. */
export function EncodingChoice({ file, onChange }: EncodingChoiceProps): ReactNode {
  if (file.omission !== undefined) return <Callout tone="warning">{file.omission}</Callout>;
  if (file.assumption === undefined && file.encoding === undefined) return null;
  return (
    <Callout tone={file.encoding ? 'note' : 'warning'}>
      {file.assumption}{' '}
      <label>
        {file.encoding ? 'The file is read as' : 'If that is wrong, read it as'}{' '}
        <select
          className="table-encoding"
          aria-label="Encoding"
          value={file.encoding ?? 'windows-1252'}
          onChange={(event) => void decodeTable(file, event.currentTarget.value).then(onChange, notifyError)}
        >
          {Object.entries(CODE_PAGES).map(([encoding, script]) => (
            <option key={encoding} value={encoding}>
              {script} ({encoding})
            </option>
          ))}
        </select>
      </label>
    </Callout>
  );
}

interface TableSourceProps {
  readonly label: string;
  readonly example: string;
  readonly source: Source;
  readonly onChange: (source: Source) => void;
}

/** Where a table is pasted or opened. */
export function TableSource({ label, example, source, onChange }: TableSourceProps): ReactNode {
  const open = async (): Promise<void> => {
    const file = await host.pickFile('table');
    if (file) onChange(await decodeTable(file));
  };
  return (
    <>
      <textarea
        className="table-source"
        aria-label={label}
        data-autofocus
        rows={4}
        placeholder={example}
        spellCheck={false}
        value={typeof source === 'string' ? source : ''}
        onChange={(event) => onChange(event.target.value)}
      />
      <div className="row">
        <Button icon={FolderOpen} onClick={() => void open().catch(notifyError)}>
          Open a CSV or .xlsx file…
        </Button>
        {typeof source !== 'string' && <span className="muted">{source.name}</span>}
      </div>
      {typeof source !== 'string' && <EncodingChoice file={source} onChange={onChange} />}
    </>
  );
}
