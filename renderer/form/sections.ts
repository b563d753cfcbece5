import type { Part } from '../../cad/model/design/part.ts';
import type { Field } from '../../cad/base/params/types.ts';
import { ownerOf } from '../../cad/studies/workshop/keys.ts';

export interface Section {
  readonly title: string;
  readonly fields: readonly Field[];
}

export function isThickness(field: Field): boolean {
  return /^materials\.[^.]+\.thickness$/.test(field.key);
}

/** The form has the design and what is settled for each job. The rest is the Workshop view's, though a search finds it. */
export function belongsInForm(field: Field): boolean {
  return (
    ownerOf(field.key) === 'design' ||
    isThickness(field) ||
    /^(?:machine\.profile|fit\.(?:paint|relief)|quote\..*)$/.test(field.key)
  );
}

/** By group in the order given, but with the measured thicknesses first: nothing fits until they are right. */
export function sectionsOf(fields: readonly Field[]): Section[] {
  const groups = new Map<string, Field[]>();
  for (const field of [...fields.filter(isThickness), ...fields.filter((other) => !isThickness(other))]) {
    groups.set(field.group, [...(groups.get(field.group) ?? []), field]);
  }
  return [...groups].map(([title, members]) => ({ title, fields: members }));
}

const fold = (text: string): string => text.normalize('NFD').replaceAll(/\p{M}/gu, '').toLowerCase();

/** Fields that hold every word in their name, group or key; failing any, those that do so with their help too. */
export function searchFields(fields: readonly Field[], search: string): Field[] {
  const words = fold(search).split(/\s+/).filter(Boolean);
  const matching = (textOf: (field: Field) => string): Field[] =>
    fields.filter((field) => words.every((word) => fold(textOf(field)).includes(word)));
  const nameOf = ({ label, group, key }: Field): string => `${label} ${group} ${key}`;
  const byName = matching(nameOf);
  return byName.length > 0 ? byName : matching((field) => `${nameOf(field)} ${field.help}`);
}

/** The fields that shape a part, the thickness of its own sheet first. */
export function fieldsOfPart(fields: readonly Field[], part: Part): Field[] {
  const sheet = part.kind === 'flat' ? [`materials.${part.material}.thickness`] : [];
  const drawn = part.dimensions.flatMap((dimension) => dimension.parameter ?? []);
  return [...new Set([...sheet, ...part.parameters, ...drawn])].flatMap(
    (key) => fields.find((field) => field.key === key) ?? [],
  );
}

/** A field's label where it is shown away from its group. */
export function fullLabel(field: Field): string {
  if (isThickness(field)) return `Thickness of ${field.label}`;
  return /^materials\.(?!.*\.spares$)|\.\d+\./.test(field.key) ? `${field.label}, ${field.group}` : field.label;
}

/** Messages name a parameter by its key, which the command line needs and the window does not show. */
export function withLabels(message: string, fields: readonly Field[]): string {
  return message.replaceAll(/[a-z][\w-]*(?:\.[\w-]+)+/g, (word) => {
    const field = fields.find(({ key }) => key === word);
    return field ? `“${fullLabel(field)}”` : word;
  });
}
