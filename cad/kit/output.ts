import { ringsOf } from '../base/geometry/measure.ts';
import type { Point, Polyline } from '../base/geometry/types.ts';
import { InputError } from '../base/input-error.ts';
import { sameData } from '../base/plain-data.ts';
import { didYouMean, quoted } from '../base/text/suggest.ts';
import { combineDesigns, type Design } from '../model/design/design.ts';
import { hasErrors } from '../model/design/finding.ts';
import { Linkage } from '../model/design/motion.ts';
import type { Instance, Part } from '../model/design/part.ts';
import { checkName, refuseUnknown } from './names.ts';

/** What `build` returns. Lists may hold lists, and `false` is skipped, so that `hasLid && lid` can stand in one. */
export type KitOutput = Partial<Design> | readonly KitOutput[] | false | undefined;

const DESIGN_KEYS = [...Object.keys(combineDesigns()), 'joints', 'packing', 'rowPictures', 'data'];

function flatten(output: KitOutput, designs: Partial<Design>[] = []): Partial<Design>[] {
  if (Array.isArray(output)) for (const inner of output as KitOutput[]) flatten(inner, designs);
  else if (output !== false && output !== undefined) designs.push(asDesign(output));
  return designs;
}

function asDesign(output: object): Partial<Design> {
  const strays = Object.keys(output ?? {}).filter((key) => !DESIGN_KEYS.includes(key));
  const isPlain = output?.constructor === Object;
  // A shape, a panel that was never assembled, or a part that was never placed.
  if (!isPlain || strays.some((key) => ['outline', 'pose', 'name'].includes(key))) {
    throw new InputError('“build” returned something that is no design. Return assemble([...]) or piece(...).');
  }
  refuseUnknown(output, DESIGN_KEYS, 'What “build” returns');
  return output;
}

/** One design, whose parts and findings can be looked at. A part that was placed several times is listed once. */
export function combine(...outputs: readonly KitOutput[]): Design {
  const design = combineDesigns(...flatten(outputs));
  return { ...design, parts: [...new Set(design.parts)] };
}

/** Whether any of it holds an error. */
export function failed(output: KitOutput): boolean {
  return flatten(output).some(({ findings = [] }) => hasErrors(findings));
}

const isPoint = (point: Point): boolean => Number.isFinite(point?.[0]) && Number.isFinite(point?.[1]);

/** A file with "NaN" in it would be refused by the laser, or worse, cut. */
export function checkLines(name: string, lines: readonly Polyline[]): void {
  if (lines.every((line) => line.length > 0 && line.every(isPoint))) return;
  throw new InputError(
    `The part ${quoted(name)} has an empty shape, or a point that is not two numbers. Look for a misspelt name or a division by zero.`,
  );
}

function checkPart(part: Part): void {
  checkName(part.name);
  if (part.kind !== 'flat') return;
  if (typeof part.material !== 'string') {
    throw new InputError(`The part ${quoted(part.name)} has no sheet. Give it a parameter made by material(...).`);
  }
  const marked = part.marks.flatMap((mark) =>
    mark.operation === 'score' ? mark.lines : mark.regions.flatMap(ringsOf),
  );
  checkLines(part.name, [...ringsOf(part), ...marked]);
}

function checkMotions(instances: readonly Instance[]): void {
  const linkage = new Linkage(instances);
  const motions = instances.flatMap((piece) => piece.motions ?? []);
  for (const motion of motions) {
    const { name, kind, at, axis, drive } = motion;
    const train = linkage.trace(motion);
    if (!train) {
      const names = [...new Set(motions.map((one) => one.name))].map(quoted);
      throw new InputError(
        `${quoted(name)} is geared to nothing that the user moves. The motions are ${names.join(', ')}.`,
      );
    }
    const { control, ratio } = train;
    if (
      ![...at, ...axis, ratio, control.from, control.to, 1 / control.seconds].every(Number.isFinite) ||
      control.seconds < 0
    ) {
      throw new InputError(
        `The travel, ratio or time of ${quoted(name)} is not all numbers. Look for a misspelt name.`,
      );
    }
    const namesake = motions.find((one) => one.name === name)!;
    if (kind !== namesake.kind || !sameData(drive, namesake.drive)) {
      throw new InputError(`Two unlike motions are named ${quoted(name)}. Give each its own name.`);
    }
  }
}

/** The built-in kits are held to this by tests. Anyone else's is held to it each time that it is built. */
export function checkDesign({ parts, instances, findings }: Design): void {
  if (parts.length === 0 && !hasErrors(findings)) {
    throw new InputError('“build” made no parts. Check that it returns assemble([...]) or piece(...).');
  }
  const names = new Set<string>();
  for (const part of parts) {
    checkPart(part);
    if (names.has(part.name)) throw new InputError(`Two parts are named ${quoted(part.name)}. Give each its own name.`);
    names.add(part.name);
  }
  for (const { part, pose, explode } of instances) {
    if (!names.has(part)) {
      throw new InputError(`${quoted(part)} is placed, but no part has that name.${didYouMean(part, [...names])}`);
    }
    if (![pose.origin, pose.xAxis, pose.yAxis, explode].flat().every(Number.isFinite)) {
      throw new InputError(`The place of ${quoted(part)} is not all numbers. Look for a misspelt name.`);
    }
  }
  checkMotions(instances);
  const placed = new Set(instances.map(({ part }) => part));
  const unplaced = [...names].find((name) => !placed.has(name));
  if (unplaced !== undefined && !hasErrors(findings)) {
    throw new InputError(
      `The part ${quoted(unplaced)} is placed nowhere, so it would not be cut. Make it with piece().`,
    );
  }
}
