import { SHORTCUTS } from '../host/commands.ts';
import type { Command } from '../host/types.ts';

/** As the keyboard of this computer has it: "Ctrl+Shift+S" or "⇧⌘S". */
export function shortcutLabel(command: Command): string | undefined {
  const shortcut = SHORTCUTS[command]?.[0];
  if (!shortcut) return undefined;
  return navigator.userAgent.includes('Mac')
    ? `${shortcut.shift ? '⇧' : ''}⌘${shortcut.key}`
    : `Ctrl+${shortcut.shift ? 'Shift+' : ''}${shortcut.key}`;
}
