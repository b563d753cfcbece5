/** For a worker to expose. It resolves once the lock is held, and holds it for as long as the worker lives. */
export function holdLock(name: string): Promise<void> {
  return new Promise((held, failed) => {
    navigator.locks.request(name, () => new Promise(() => held())).catch(failed);
  });
}
