import { create } from 'zustand';

export type Theme = 'light' | 'dark';
export const THEME_CHOICES = ['system', 'light', 'dark'] as const;
export type ThemeChoice = (typeof THEME_CHOICES)[number];

export const useThemes = create<{ readonly choice: ThemeChoice; readonly theme: Theme }>()(() => ({
  choice: 'system',
  theme: 'light',
}));

const systemIsDark = (): MediaQueryList => matchMedia('(prefers-color-scheme: dark)');

export function chooseTheme(choice: ThemeChoice): void {
  const systemTheme = systemIsDark().matches ? 'dark' : 'light';
  const theme = choice === 'system' ? systemTheme : choice;
  // Before the store, so that whatever redraws for the new theme reads the new tokens.
  document.documentElement.dataset.theme = theme;
  useThemes.setState({ choice, theme });
}

export function followSystemTheme(): void {
  const refresh = (): void => chooseTheme(useThemes.getState().choice);
  systemIsDark().addEventListener('change', refresh);
  refresh();
}

export function useTheme(): Theme {
  return useThemes((state) => state.theme);
}

/** The present value of a CSS token such as `--accent`, for a canvas that cannot use `var()`. */
export function tokenColour(token: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(token).trim();
}
