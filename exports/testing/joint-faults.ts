import { checkTolerances } from '../../cad/model/mechanisms/tolerance.ts';
import type { Evaluation } from '../../cad/project/evaluation.ts';
import { cutPieces } from './read-back.ts';

/** The joints that ordinary errors would spoil, judged on the exported outlines. */
export async function jointFaults(evaluation: Evaluation): Promise<string[]> {
  const cut = await cutPieces(evaluation);
  const { design, materials } = evaluation;
  const parts = design.parts.map((part) =>
    part.kind === 'flat' ? { ...part, outline: cut(part.name).outline, holes: cut(part.name).holes } : part,
  );
  return checkTolerances({ ...design, parts }, (id) => materials.get(id)!.thickness).map(({ message }) => message);
}
