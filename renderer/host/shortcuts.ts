import { SHORTCUTS } from './commands.ts';
import type { Command, HostEvent } from './types.ts';

function commandOf(event: KeyboardEvent): Command | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  // On a Greek or Cyrillic keyboard, shortcuts go by the key's place.
  const pressed = /^[ -~]+$/.test(event.key) ? event.key.toUpperCase() : event.code.replace('Key', '');
  const found = Object.entries(SHORTCUTS).find(([, shortcuts]) =>
    shortcuts.some(({ key, shift = false }) => key === pressed && shift === event.shiftKey),
  );
  return found?.[0] as Command | undefined;
}

/** The page hears the keys in Electron too, where a focused text box would keep some of them from the menu. */
export function onShortcut(listener: (event: HostEvent) => void): () => void {
  const onKeyDown = (event: KeyboardEvent): void => {
    const command = commandOf(event);
    if (!command) return;
    event.preventDefault();
    listener({ kind: 'command', command });
  };
  window.addEventListener('keydown', onKeyDown);
  return () => window.removeEventListener('keydown', onKeyDown);
}
