import { browserHost } from './browser-host.ts';
import type { Host } from './types.ts';

declare global {
  interface Window {
    /** Put there by Electron's preload. */
    readonly siegeworksHost?: Host;
  }
}

/** Call it once: the browser's host starts listening for shortcuts. */
export function connectHost(): Host {
  return window.siegeworksHost ?? browserHost();
}
