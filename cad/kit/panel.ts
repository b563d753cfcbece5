import { subtract } from '../base/geometry/clip.ts';
import { ringsOf } from '../base/geometry/measure.ts';
import { InputError } from '../base/input-error.ts';
import { quoted } from '../base/text/suggest.ts';
import type { Material } from '../model/materials/material.ts';
import { assemblePanels, type AssembleOptions } from '../model/panels/assemble.ts';
import { slab } from '../model/panels/places.ts';
import { regionsOfShape, type Shape } from '../model/panels/shape.ts';
import type { Panel, PanelDetails, Place } from '../model/panels/types.ts';
import { refuseUnknown } from './kit-params.ts';
import { checkLines, checkName, type KitOutput } from './output.ts';

export interface PanelOptions extends Omit<PanelDetails, 'dimensions'> {
  /** In the outline's coordinates. One that crosses the outline makes a notch. */
  readonly holes?: readonly Shape[];
}

/** A piece of sheet in its place. Draw it without joints, and let it overlap the panels that it is to join. */
export function panel(name: string, sheet: Material, place: Place<Shape>, options: PanelOptions = {}): Panel {
  checkName(name);
  refuseUnknown(options, ['label', 'holes', 'marks', 'fit', 'loose', 'note', 'parameters'], 'A panel’s options');
  if (typeof sheet?.thickness !== 'number') {
    throw new InputError('A panel’s second argument is its sheet: a parameter made by material(...).');
  }
  if (!place?.pose || typeof place.outline !== 'object') {
    throw new InputError(
      'A panel’s third argument is its place: a face of cuboid(...), or level(...) or upright(...).',
    );
  }
  if (![undefined, 'press', 'slip'].includes(options.fit)) {
    throw new InputError(`A panel’s fit cannot be ${quoted(String(options.fit))}. Use 'press' or 'slip'.`);
  }
  const { holes = [], ...details } = options;
  const [drawn, openings] = [regionsOfShape(place.outline), holes.flatMap(regionsOfShape)];
  checkLines(name, [...drawn, ...openings].flatMap(ringsOf));
  const pieces = subtract(drawn, openings);
  if (pieces.length !== 1) {
    const fault = pieces.length === 0 ? 'has no material left' : `falls into ${pieces.length} pieces`;
    throw new InputError(`The panel ${quoted(name)} ${fault}. Its outline, less its holes, must be one piece.`);
  }
  const shape = openings.length === 0 && drawn.length === 1 ? drawn[0]! : pieces[0]!;
  return slab(name, sheet, { ...place, outline: shape.outline }, { ...details, holes: shape.holes });
}

/**
 * Joins panels wherever they overlap, and works out how they go together.
 * Each part's name is `name`, a hyphen and the panel's name.
 */
export function assemble(name: string, panels: readonly Panel[], options: AssembleOptions): KitOutput {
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
