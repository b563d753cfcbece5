import { connectHost } from '../host/connect.ts';
import type { Host } from '../host/types.ts';

/** The window's one connection to the computer. */
export const host: Host = connectHost();
