import { contextBridge, ipcRenderer } from 'electron';
import type { Host, HostEvent } from '../renderer/host/types.ts';
import { CALL_CHANNEL, EVENT_CHANNEL, type Answer, type Calls } from './channels.ts';

function call<Name extends keyof Calls>(name: Name): Calls[Name] {
  return (async (...args: unknown[]): Promise<unknown> => {
    const answer = (await ipcRenderer.invoke(CALL_CHANNEL, name, args)) as Answer;
    if ('failure' in answer) throw new Error(answer.failure);
    return answer.value;
  }) as Calls[Name];
}

// An event can arrive while the page is still starting; it waits here for a listener.
const waiting: HostEvent[] = [];
const listeners = new Set<(event: HostEvent) => void>();

function deliver(): void {
  if (listeners.size === 0) return;
  for (const event of waiting.splice(0)) for (const listener of listeners) listener(event);
}

ipcRenderer.on(EVENT_CHANNEL, (_, event: HostEvent) => {
  waiting.push(event);
  deliver();
});

const host: Host = {
  kind: 'electron',
  launch: call('launch'),
  openProject: call('openProject'),
  recentProjects: call('recentProjects'),
  openRecent: call('openRecent'),
  saveProject: call('saveProject'),
  pickKitFile: call('pickKitFile'),
  readKitFile: call('readKitFile'),
  pickFile: call('pickFile'),
  saveFile: call('saveFile'),
  writeExport: call('writeExport'),
  showInFolder: call('showInFolder'),
  setDocument: call('setDocument'),
  closeWindow: call('closeWindow'),
  dropRecovered: call('dropRecovered'),
  keepRecovery: call('keepRecovery'),
  readSetting: call('readSetting'),
  writeSetting: call('writeSetting'),
  onEvent(listener) {
    listeners.add(listener);
    deliver();
    return () => void listeners.delete(listener);
  },
};

contextBridge.exposeInMainWorld('siegeworksHost', host);
