import { create } from 'zustand';
import type { Changes } from '../../cad/base/params/types.ts';
import type { Project } from '../../cad/project/project.ts';
import type { Workshop } from '../../cad/studies/workshop/workshop.ts';

export interface NewMaterial {
  readonly id: string;
  readonly values: Changes;
}

export interface StartRequest {
  /** The one in the window. */
  readonly project: Project;
  readonly workshop: Workshop;
  /** At the first launch, where the project behind the screen is already a new one. */
  readonly isFirst: boolean;
}

export interface MaterialRequest {
  readonly taken: readonly { readonly id: string; readonly name: string }[];
  readonly onAdded: (added: NewMaterial) => void;
}

export interface MachineRequest {
  /** The profile that it starts from. */
  readonly like: string;
  /** The ids of the lasers that there are. */
  readonly taken: readonly string[];
  readonly onAdded: (id: string, settings: Changes) => void;
}

/** Each is present while its dialog is open. */
interface StartState {
  readonly start?: StartRequest | undefined;
  readonly addingMaterial?: MaterialRequest | undefined;
  readonly addingMachine?: MachineRequest | undefined;
}

export const useStart = create<StartState>()(() => ({}));

export function closeStart(): void {
  useStart.setState({ start: undefined, addingMaterial: undefined, addingMachine: undefined });
}
