import { join } from 'node:path';
import { BrowserWindow, Menu, nativeTheme, screen, session } from 'electron';
import { CLIPBOARD_ITEMS } from './menu.ts';

/** A window whose page can reach nothing but its preload. `dist` is the build folder. */
export function createWindow(dist: string): BrowserWindow {
  const isAllowed = (permission: string): boolean => permission === 'clipboard-sanitized-write';
  session.defaultSession.setPermissionCheckHandler((_, permission) => isAllowed(permission));
  session.defaultSession.setPermissionRequestHandler((_, permission, answer) => answer(isAllowed(permission)));
  // It would fetch dictionaries.
  session.defaultSession.setSpellCheckerEnabled(false);

  const room = screen.getPrimaryDisplay().workAreaSize;
  const window = new BrowserWindow({
    title: 'Siegeworks',
    width: Math.min(1440, room.width),
    height: Math.min(920, room.height),
    minWidth: Math.min(1024, room.width),
    minHeight: Math.min(640, room.height),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#17181b' : '#f6f5f2',
    icon: join(dist, 'electron/icon.png'),
    webPreferences: {
      preload: join(dist, 'electron/preload.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });

  const page = window.webContents;
  page.setWindowOpenHandler(() => ({ action: 'deny' }));
  page.on('will-attach-webview', (event) => event.preventDefault());
  // A reload, which `npm run dev` needs, is the one navigation allowed.
  page.on('will-frame-navigate', (event) => {
    if (event.url !== page.getURL()) event.preventDefault();
  });
  page.on('context-menu', (_, { isEditable, selectionText }) => {
    if (isEditable || selectionText)
      Menu.buildFromTemplate(isEditable ? CLIPBOARD_ITEMS : [{ role: 'copy' }]).popup({ window });
  });
  window.on('page-title-updated', (event) => event.preventDefault());
  return window;
}
