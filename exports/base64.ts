/** Well under the most arguments that a call may have. */
const CHUNK = 8192;

export function toBase64(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += CHUNK) text += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  return btoa(text);
}

export function fromBase64(text: string): Uint8Array {
  const characters = atob(text);
  // Quicker than iterating over the string, which counts for the fonts.
  return new Uint8Array(characters.length).map((_, at) => characters.charCodeAt(at));
}
