// Bundled whole, and run in a context that has none of Node in it. Only strings go in and out.
import { messageOf } from '../../cad/base/input-error.ts';
import type { CompiledKit, RunningKit } from '../../cad/kit/kit-file.ts';
import type { KitCall } from '../../cad/kit/remote.ts';
import { startKit } from '../../cad/sealed.ts';

/** The first request is the file, and the rest are calls. */
export type Request = CompiledKit | KitCall;
export type Reply = { readonly json: string } | { readonly mistake: string };

let kit: RunningKit;

function replyTo(request: Request): Reply {
  try {
    return { json: 'code' in request ? (kit = startKit(request)).description : kit.answer(request) };
  } catch (error) {
    return { mistake: messageOf(error) };
  }
}

export function respond(request: string): string {
  return JSON.stringify(replyTo(JSON.parse(request) as Request));
}
