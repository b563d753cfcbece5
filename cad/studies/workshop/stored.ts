import type { Changes, StockSize } from '../../base/params/types.ts';
import { isRecord } from '../../base/plain-data.ts';
import { readJsonRecord } from '../../base/text/json.ts';
import { TOOLS } from '../../model/design/making.ts';
import { identityValues, machineIdIn } from '../../model/machines/identity.ts';
import { checkWorkshop } from './file.ts';
import { only, ownerOf } from './keys.ts';
import type { Workshop } from './workshop.ts';
import { WORKSHOP_FORMAT } from './write.ts';

type Stored = Readonly<Record<string, unknown>>;

const recordIn = (value: unknown): Stored => (isRecord(value) ? value : {});

/** The start screen's sizes for a sheet, each at the price that was remembered for it, and then any others that were. */
function stockOf(answered: unknown, remembered: unknown): unknown {
  if (!Array.isArray(answered) || !Array.isArray(remembered)) return answered;
  const [sizes, known] = [answered, remembered] as [(StockSize | null)[], (StockSize | null)[]];
  const twins = sizes.map((size) =>
    known.find((other) => other?.width === size?.width && other?.height === size?.height),
  );
  return [...sizes.map((size, at) => ({ ...twins[at], ...size })), ...known.filter((size) => !twins.includes(size))];
}

/**
 * Releases before the workshop remembered `measured` values, edits to each of the `machines`, and apart from those the
 * start screen's `equipment`. One kerf and one set of fits served every laser, so each laser gets them.
 */
function fromRemembered({ measured, machines }: Stored, equipment: unknown): Stored {
  const remembered = recordIn(measured) as Changes;
  const laser = machineIdIn(remembered);
  const onEvery = only(remembered, (key) => ownerOf(key) === 'laser' && !(key in identityValues(laser)));
  const lasers = Object.entries({ [laser]: {}, ...recordIn(machines) }).map(([id, edits]) => {
    const settings: Record<string, unknown> = { ...onEvery, ...recordIn(edits) };
    // That was the profile's own, faulty, origin.
    if (id === 'xtool-d1-pro' && settings['machine.origin'] === 'bottom-left') delete settings['machine.origin'];
    return [id, settings] as const;
  });
  const answers = recordIn(equipment);
  const sheets = [answers.sheets ?? []].flat().map(recordIn);
  const stock = sheets.map(({ material, sizes }) => {
    const key = `materials.${String(material)}.stock`;
    return [key, stockOf(sizes, remembered[key]) ?? remembered[key]] as const;
  });
  return {
    laser,
    lasers: Object.fromEntries(lasers.filter(([id, settings]) => id.includes(':') || Object.keys(settings).length > 0)),
    values: { ...only(remembered, (key) => ownerOf(key) === 'workshop'), ...Object.fromEntries(stock) },
    sheets: sheets.flatMap(({ material }) => material ?? []),
    ...(isRecord(equipment) && { tools: TOOLS.map(({ id }) => id).filter((tool) => answers[tool] === true) }),
  };
}

/** From the window's settings, of this release or an earlier one. A damaged value is left out, and the rest is kept. */
export function readStoredWorkshop(workshop: string | undefined, start: string | undefined): Workshop {
  const stored = readJsonRecord(workshop);
  return checkWorkshop(
    stored.format === WORKSHOP_FORMAT ? stored : fromRemembered(stored, readJsonRecord(start).equipment),
  );
}
