/** `npm run test:full` sets this, and runs every test file that imports this module. */
export const IS_FULL = process.env.SIEGEWORKS_TESTS === 'full';

/** How many of a costly property's seeded cases to try: the first quarter in `npm test`, and all in the full suite. */
export function runs(all: number): number {
  return IS_FULL ? all : Math.ceil(all / 4);
}
