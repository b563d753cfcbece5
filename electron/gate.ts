import { ipcMain, type IpcMainInvokeEvent, type WebContents } from 'electron';
import { z } from 'zod';
import { messageOf } from '../cad/base/input-error.ts';
import { CALL_CHANNEL, type Answer, type Calls } from './channels.ts';

const bytes = z.instanceof(Uint8Array);
const handle = z.string().max(100);
const name = z.string().min(1).max(1000);
const key = z.string().regex(/^[a-z\d-]{1,60}$/);
const none = z.tuple([]);

const PAYLOADS: { readonly [Name in keyof Calls]: z.ZodType<Parameters<Calls[Name]>> } = {
  launch: none,
  openProject: none,
  recentProjects: none,
  openRecent: z.tuple([handle]),
  saveProject: z.tuple([bytes, name, handle.optional()]),
  pickKitFile: none,
  readKitFile: z.tuple([handle]),
  pickFile: z.tuple([z.enum(['artwork', 'font', 'table', 'workshop'])]),
  saveFile: z.tuple([z.object({ name, bytes })]),
  writeExport: z.tuple([name, z.array(z.object({ path: name, bytes }))]),
  showInFolder: z.tuple([handle]),
  setDocument: z.tuple([z.object({ name, unsaved: z.boolean(), canUndo: z.boolean(), canRedo: z.boolean() })]),
  closeWindow: none,
  dropRecovered: z.tuple([z.uuid()]),
  keepRecovery: z.tuple([bytes.optional(), handle.optional()]),
  readSetting: z.tuple([key]),
  writeSetting: z.tuple([key, z.string().max(1_000_000)]),
};

function isCall(called: unknown): called is keyof Calls {
  return typeof called === 'string' && Object.hasOwn(PAYLOADS, called);
}

/** The one way from the page into the main process. `pageUrl` ends in a slash. */
export function openGate(page: WebContents, pageUrl: string, calls: Calls): void {
  const isOurs = ({ sender, senderFrame }: IpcMainInvokeEvent): boolean =>
    sender === page && senderFrame !== null && senderFrame.parent === null && senderFrame.url.startsWith(pageUrl);

  ipcMain.handle(CALL_CHANNEL, async (event, called: unknown, args: unknown): Promise<Answer> => {
    if (!isOurs(event)) return { failure: 'Only the Siegeworks window may ask this.' };
    if (!isCall(called)) return { failure: 'The window made a request that does not exist.' };
    const payload = PAYLOADS[called].safeParse(args);
    if (!payload.success) return { failure: `The window's request "${called}" was malformed.` };
    try {
      const answer = calls[called] as (...checked: unknown[]) => Promise<unknown>;
      return { value: await answer(...payload.data) };
    } catch (error) {
      return { failure: messageOf(error) };
    }
  });
}
