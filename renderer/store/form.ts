import { create } from 'zustand';

/** Text that was typed into a field and could not be used. */
export interface Refusal {
  readonly text: string;
  readonly message: string;
  /** Which of its boxes, for a field that has several. */
  readonly box?: string;
}

interface FormState {
  readonly search: string;
  /** The key of a field that is to be unfolded, scrolled to and focused. */
  readonly revealing: string | undefined;
  /** By parameter key. They block export, lest the files be cut from a value that the user meant to change. */
  readonly refusals: Readonly<Record<string, Refusal>>;
}

export const useForm = create<FormState>()(() => ({ search: '', revealing: undefined, refusals: {} }));

export function searchForm(search: string): void {
  useForm.setState({ search });
}

/** Leads the user to a parameter's field in the form. */
export function revealField(key: string): void {
  useForm.setState({ search: '', revealing: key });
}

export function finishRevealing(): void {
  useForm.setState({ revealing: undefined });
}

export function refuse(key: string, refusal: Refusal): void {
  useForm.setState(({ refusals }) => ({ refusals: { ...refusals, [key]: refusal } }));
}

export function dropRefusal(key: string): void {
  const { [key]: dropped, ...refusals } = useForm.getState().refusals;
  if (dropped) useForm.setState({ refusals });
}

export function dropAllRefusals(): void {
  useForm.setState({ refusals: {} });
}

export function resetForm(): void {
  useForm.setState(useForm.getInitialState());
}
