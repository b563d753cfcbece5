import type { KeyboardEvent } from 'react';

const KEYS = { horizontal: ['ArrowLeft', 'ArrowRight'], vertical: ['ArrowUp', 'ArrowDown'] } as const;

/** Moves the focus among a container's items for an arrow, Home or End key, and returns the item that it reached. */
export function moveAmong(
  event: KeyboardEvent<HTMLElement>,
  selector: string,
  direction: keyof typeof KEYS,
): HTMLElement | undefined {
  const items = [...event.currentTarget.querySelectorAll<HTMLElement>(selector)];
  const at = items.findIndex((item) => item === document.activeElement);
  const [back, forward] = KEYS[direction];
  const targets: Record<string, number> = {
    [back]: Math.max(at, 0) - 1,
    [forward]: (at + 1) % items.length,
    Home: 0,
    End: -1,
  };
  const target = targets[event.key];
  if (target === undefined) return undefined;
  event.preventDefault();
  const item = items.at(target);
  item?.focus();
  return item;
}
