export function utf8(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

/** Text for an XML element or a double-quoted attribute. Characters that XML cannot hold are dropped. */
export function escapeXml(text: string): string {
  return text
    .replaceAll(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\uFFFE\uFFFF]/gu, '')
    .replaceAll(/[&<>"\n]/g, (character) => `&#${character.codePointAt(0)};`);
}

/** A name that every file system takes, and that cannot lead out of its folder. */
export function fileNameOf(text: string): string {
  const plain = text.normalize('NFKD').replaceAll(/\p{M}/gu, '').toLowerCase();
  const name = (plain.match(/[a-z0-9]+(?:\.[a-z0-9]+)*/g) ?? ['file']).join('-');
  return /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/.test(name) ? `file-${name}` : name;
}
