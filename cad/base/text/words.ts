export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

let lists: Intl.ListFormat | undefined;

/** "a", "a and b", "a, b and c". */
export function listInWords(items: readonly string[]): string {
  return (lists ??= new Intl.ListFormat('en-GB')).format(items);
}
