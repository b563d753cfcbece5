import { browserHost } from './browser-host.ts';
import { onShortcut } from './shortcuts.ts';
import type { Host } from './types.ts';

declare global {
  interface Window {
    /** Put there by Electron's preload. */
    readonly siegeworksHost?: Host;
  }
}

/** Call it once. */
export function connectHost(): Host {
  const bridge = window.siegeworksHost;
  if (!bridge) return browserHost();
  return {
    ...bridge,
    onEvent(listener) {
      const stops = [bridge.onEvent(listener), onShortcut(listener)];
      return () => stops.forEach((stop) => stop());
    },
  };
}
