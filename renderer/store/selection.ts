import { create } from 'zustand';

export const useSelection = create<{ readonly part: string | undefined }>()(() => ({ part: undefined }));

/** Selects the part of this name in every view, and brings up its parameters. `undefined` clears the selection. */
export function selectPart(part: string | undefined): void {
  useSelection.setState({ part });
}

export function useSelectedPart(): string | undefined {
  return useSelection((state) => state.part);
}
