// What a kit that is not ours is held to, wherever its code runs.
import { InputError } from '../base/input-error.ts';
import type { Changes } from '../base/params/types.ts';
import { copyOfData } from '../base/plain-data.ts';
import { withoutReuse } from '../base/reuse.ts';
import { quoted } from '../base/text/suggest.ts';
import type { Attachment, Design } from '../model/design/design.ts';
import type { Kit } from '../model/design/kit.ts';
import { checkDesign } from './output.ts';

/** None of these can run, or be taken for a file to cut. */
const FILE_TYPES: Readonly<Record<Attachment['kind'], string>> = {
  text: 'txt',
  csv: 'csv',
  cards: 'pdf',
  leaflet: 'pdf',
  paper: 'pdf',
};

/** How the laser burns is for its owner to say. */
const LASER_SETTING = /^machine\.|^materials\.[^.]+\.\w*(?:speed|power|passes|tested|substance)/i;

function checkAttachment({ kind, fileName }: Attachment): void {
  const type = FILE_TYPES[kind] ?? 'txt';
  if (new RegExp(`^[a-z\\d-]+\\.${type}$`).test(fileName) && !['bom.csv', 'guide.pdf'].includes(fileName)) return;
  throw new InputError(
    `A kit file cannot add files named like ${quoted(fileName)}. Use a name like “my-notes.${type}”.`,
  );
}

function checkChanges(changes: Changes | undefined): void {
  const key = Object.keys(changes ?? {}).find((one) => LASER_SETTING.test(one));
  if (key !== undefined)
    throw new InputError(`A kit cannot set ${key}, which belongs to the user’s laser. Leave it out.`);
}

export function checkOwnDesign(design: Design): Design {
  checkDesign(design);
  design.attachments.forEach(checkAttachment);
  for (const { fix } of design.findings) checkChanges(fix?.changes);
  return design;
}

const guarded = new WeakMap<Kit, Kit>();

/** The same kit with all that it gives checked, and copied, since it may later change what it returned. */
export function guard(kit: Kit): Kit {
  const known = guarded.get(kit);
  if (known) return known;
  [kit.defaults, ...kit.presets.map(({ changes }) => changes)].forEach(checkChanges);
  const migrations = Object.entries(kit.migrations ?? {}).map(([name, migrate]): [string, typeof migrate] => [
    name,
    (saved) => {
      const upgrade = migrate(saved);
      checkChanges(upgrade?.set);
      return upgrade;
    },
  ]);
  const made: Kit = {
    ...kit,
    migrations: Object.fromEntries(migrations),
    build: (values) => checkOwnDesign(copyOfData(withoutReuse(() => kit.build(values)))),
    joints: (values) => copyOfData(withoutReuse(() => kit.joints(values))),
    shrinkToFit(values, part, room) {
      const fix = kit.shrinkToFit?.(values, part, room);
      checkChanges(fix?.changes);
      return fix;
    },
  };
  guarded.set(kit, made).set(made, made);
  return made;
}
