import { create } from 'zustand';
import { PROJECT_EXTENSION, type Project } from '../../cad/project/project.ts';
import type { ProjectPlace } from '../host/types.ts';
import { useEvaluations } from './evaluation.ts';
import { currentProject, isSameToSave, useProject } from './project.ts';

interface DocumentState {
  readonly place: ProjectPlace | undefined;
  /** The name of the file that it came from, where that file cannot be saved to. */
  readonly copyOf?: string | undefined;
  /** The project as it was last opened or saved. Undoing back to it clears the unsaved mark. */
  readonly saved: Project | undefined;
}

export const useDocument = create<DocumentState>()(() => ({ place: undefined, saved: currentProject() }));

export function isUnsaved(): boolean {
  return !isSameToSave(currentProject(), useDocument.getState().saved);
}

export function useUnsaved(): boolean {
  const saved = useDocument((state) => state.saved);
  return useProject((state) => !isSameToSave(state.project, saved));
}

export function fileNameOf({ place, copyOf }: DocumentState): string | undefined {
  return place?.name ?? copyOf;
}

export function stemOf(fileName: string): string {
  return fileName.endsWith(PROJECT_EXTENSION)
    ? fileName.slice(0, -PROJECT_EXTENSION.length)
    : fileName.replace(/\.(json|siege)$/i, '');
}

/** For the title bar and for questions. */
export function documentName(): string {
  const name = fileNameOf(useDocument.getState());
  return name ? stemOf(name) : (useEvaluations.getState().latest?.kit.name ?? 'Untitled');
}

/** What files and folders made from the project are called. */
export function fileStem(): string {
  const name = fileNameOf(useDocument.getState());
  return name ? stemOf(name) : currentProject().kit;
}
