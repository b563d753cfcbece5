import type { KitCall } from '../../cad/kit/remote.ts';

export type { KitDescription } from '../../cad/kit/remote.ts';

/** Puts a call to the kit with this id, in its sealed worker. */
export type CallKit = (id: string, call: KitCall) => Promise<unknown>;
