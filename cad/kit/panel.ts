import { InputError } from '../base/input-error.ts';
import { quoted } from '../base/text/suggest.ts';
import type { Design } from '../model/design/design.ts';
import type { Material } from '../model/materials/material.ts';
import { assemblePanels, type AssembleOptions } from '../model/panels/assemble.ts';
import { slab } from '../model/panels/places.ts';
import { regionsOfShape, type Shape } from '../model/panels/shape.ts';
import type { Panel, PanelDetails, Place } from '../model/panels/types.ts';
import { checkName, refuseUnknown } from './names.ts';
import { checkSheet, cutOut, type PartOptions } from './part.ts';
import { listKeys } from './settings.ts';

export interface PanelOptions extends Omit<PanelDetails, 'parameters'>, Pick<PartOptions, 'holes' | 'parameters'> {}

/** A piece of sheet in its place. Draw it without joints, and let it overlap the panels that it is to join. */
export function panel(name: string, sheet: Material, place: Place<Shape>, options: PanelOptions = {}): Panel {
  checkName(name);
  refuseUnknown(
    options,
    ['label', 'holes', 'marks', 'fit', 'loose', 'note', 'parameters', 'dimensions', 'grain'],
    'A panel’s options',
  );
  checkSheet('panel', sheet);
  if (!place?.pose || typeof place.outline !== 'object') {
    throw new InputError(
      'A panel’s third argument is its place: a face of cuboid(...), or level(...) or upright(...).',
    );
  }
  if (![undefined, 'press', 'slip'].includes(options.fit)) {
    throw new InputError(`A panel’s fit cannot be ${quoted(String(options.fit))}. Use 'press' or 'slip'.`);
  }
  const { holes = [], parameters = [], ...details } = options;
  const [drawn, openings] = [regionsOfShape(place.outline), regionsOfShape(holes)];
  const cut = cutOut('panel', name, drawn, openings);
  const shape = openings.length === 0 && drawn.length === 1 ? drawn[0]! : cut;
  const named = { ...details, parameters: listKeys(...parameters) };
  return slab(name, sheet, { ...place, outline: shape.outline }, { ...named, holes: shape.holes });
}

/**
 * Joins panels wherever they overlap, and works out how they go together.
 * Each part's name is `name`, a hyphen and the panel's name.
 */
export function assemble(name: string, panels: readonly Panel[], options: AssembleOptions): Design {
  checkName(name);
  if (!Array.isArray(panels) || panels.length === 0 || !panels.every((one: Panel) => one?.material && one.pose)) {
    throw new InputError('The second argument of assemble is a list of panels, each made by panel(...).');
  }
  if (!options?.fits) {
    throw new InputError(
      'assemble needs the fits: write build(params, { fits }) and assemble(name, panels, { fits }).',
    );
  }
  const known = ['fits', 'label', 'glued', 'fingerWidth', 'leastFinger', 'mistakeProof'];
  refuseUnknown(options, known, 'The options of assemble');
  if (options.fingerWidth !== undefined && !(options.fingerWidth >= 1)) {
    throw new InputError(`A fingerWidth cannot be ${options.fingerWidth}. Use 1 mm or more.`);
  }
  return assemblePanels(name, panels, options);
}
