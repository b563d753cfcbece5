import type { ReactNode } from 'react';
import { DataTable } from '../components/DataTable.tsx';
import { Dialog } from '../components/Dialog.tsx';
import { closeDialog } from '../store/dialogs.ts';
import { shortcutLabel } from '../workbench/shortcut-label.ts';

const COLUMNS = ['To', { label: 'Press', numeric: true }];

export function ShortcutsDialog(): ReactNode {
  const rows = [
    ['Open', shortcutLabel('open')],
    ['Save', shortcutLabel('save')],
    ['Save as', shortcutLabel('save-as')],
    ['Export', shortcutLabel('export')],
    ['Undo', shortcutLabel('undo')],
    ['Redo', shortcutLabel('redo')],
    ['Find a parameter', shortcutLabel('find')],
    ['Go to the next view', shortcutLabel('next-view')],
    ['Go to the previous view', shortcutLabel('previous-view')],
    ['Take back what you are typing', 'Esc'],
    ['Move through a list, or pan a picture', 'Arrows'],
    ['Zoom a picture in, out, or to fit', '+ - 0'],
  ].map(([what, keys]) => [what, <kbd key="keys">{keys}</kbd>]);
  return (
    <Dialog title="Keyboard shortcuts" onClose={closeDialog}>
      <DataTable label="Shortcuts" columns={COLUMNS} rows={rows} />
    </Dialog>
  );
}
