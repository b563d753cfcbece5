import { create } from 'zustand';

export const useView = create<{ readonly id: string | undefined }>()(() => ({ id: undefined }));

export function showView(id: string): void {
  useView.setState({ id });
}
