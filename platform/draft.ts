import { randomUUID } from 'node:crypto';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

// Carries a project that `--kit` or `--set` made to Electron: it is too long for an argument.

function pathOf(id: string): string {
  return join(tmpdir(), `siegeworks-draft-${id.replaceAll(/[^\da-f-]/g, '')}.json`);
}

export function writeDraft(bytes: Uint8Array): string {
  const id = randomUUID();
  writeFileSync(pathOf(id), bytes, { flag: 'wx', mode: 0o600 });
  return id;
}

export function discardDraft(id: string): void {
  rmSync(pathOf(id), { force: true });
}

export function takeDraft(id: string): Uint8Array {
  const bytes = new Uint8Array(readFileSync(pathOf(id)));
  discardDraft(id);
  return bytes;
}
