import { InputError } from './input-error.ts';

const MEGABYTE = 1024 * 1024;

/** Set well above real use. Past them, input is refused before any long work starts. */
export const LIMITS = {
  projectBytes: 32 * MEGABYTE,
  projectDepth: 32,
  workshopBytes: 8 * MEGABYTE,
  artworkBytes: 8 * MEGABYTE,
  fontBytes: 12 * MEGABYTE,
  artworkDepth: 64,
  kitBytes: 2 * MEGABYTE,
  tableBytes: 2 * MEGABYTE,
  tableRows: 20_000,
  outlinePoints: 20_000,
  detailPoints: 40_000,
  pieces: 10_000,
  /** In one assembly. */
  panels: 200,
  orders: 500,
  stockSizes: 50,
  typedCharacters: 200,
} as const;

/** `what` begins the sentence: "The project file". */
export function refuseIfLarger(what: string, bytes: number, limit: number): void {
  if (bytes <= limit) return;
  const size = (Math.ceil((bytes / MEGABYTE) * 10) / 10).toFixed(1);
  throw new InputError(
    `${what} is ${size} MB, over the limit of ${limit / MEGABYTE} MB. Check that it is the right file, or make it smaller.`,
  );
}
