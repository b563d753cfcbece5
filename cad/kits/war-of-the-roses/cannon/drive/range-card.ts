import type { CannonSetup } from './setup.ts';
import type { Attachment, Design, Table } from '../../../../model/design/design.ts';
import type { Finding } from '../../../../model/design/finding.ts';
import type { Values } from '../../../../base/params/types.ts';
import { formatLength, formatNumber } from '../../../../base/units/format.ts';
import { tidy } from '../../../../base/units/units.ts';
import { cannonDrawStop } from '../params.ts';
import { basisOf } from './basis.ts';
import { strikes, type Block } from '../../../../ballistics/contact.ts';
import { formatDraw, notchOf } from './describe.ts';
import { candidatesFor, gaugeOf, heightAt, type Candidate, type Gauge } from '../../../../ballistics/gauge.ts';
import { likelyErrorsTable } from './likely-errors.ts';
import { houseName, TYPICAL_SCATTER, type House } from './losses.ts';
import { cardHouses, houseSetupOf } from './measured.ts';
import { rangeOf, type Setting } from '../../../../ballistics/shot.ts';
import { impossibleDrive } from './spring-findings.ts';
import { isBand, springType } from './spring-types.ts';

const RANGE_CARD_TITLE = 'Range card';
const RANGE_CARD_FILE = 'range-card.csv';

/** A shot that keeps over the other pieces is preferred while it has this much margin, in standard deviations. */
const LEAST_MARGIN_OVER_PIECES = 0.25;

type CsvFile = Extract<Attachment, { kind: 'csv' }>;

export interface RangeCardRow {
  /** 1 is the row nearest the cannon. */
  readonly row: number;
  /** From the board's edge to the middle of the row, in mm. */
  readonly distance: number;
  /** Null when no repeatable setting hits a soldier there. */
  readonly setting: Setting | null;
}

function mostForgiving(candidates: readonly Candidate[], accept: (shot: Candidate) => boolean): Candidate | undefined {
  let best: Candidate | undefined;
  for (const shot of candidates) if ((!best || shot.margin > best.margin) && accept(shot)) best = shot;
  return best;
}

/** A soldier in this row, straight ahead of the cannon. */
export function soldierInRow({ geometry, field }: CannonSetup, row: number): Block {
  return { across: 0, ahead: geometry.pivotSetback + (row - 0.5) * field.pitch, size: field.pieces.soldier };
}

/** The most forgiving setting that hits him. */
export function shotAtRow(gauge: Gauge<CannonSetup>, row: number): Candidate | undefined {
  const { setup } = gauge;
  const { pitch, pieces } = setup.field;
  const target = soldierInRow(setup, row);
  const candidates = candidatesFor(gauge, target.ahead, target.size);
  const tallest = Math.max(pieces.wall.height, pieces.soldier.height, pieces.princess.height);
  // A flat shot forgives most, and hits whatever stands in between. An arc is concave, so two checks cover all rows.
  const keepsOver = (shot: Candidate): boolean =>
    shot.margin >= LEAST_MARGIN_OVER_PIECES &&
    heightAt(shot, target.ahead - 2 * pitch) > tallest &&
    heightAt(shot, target.ahead - (row - 1) * pitch) > tallest;
  const hits = (shot: Candidate): boolean => strikes(setup, shot, target);
  const arched = row > 2 ? mostForgiving(candidates, (shot) => keepsOver(shot) && hits(shot)) : undefined;
  return arched ?? mostForgiving(candidates, hits);
}

const cards = new WeakMap<CannonSetup, readonly RangeCardRow[]>();

/** A draw that the gauge repeats and an elevation on the scale, for each row of the board. */
export function rangeCard(setup: CannonSetup): readonly RangeCardRow[] {
  // The tag, the table and the window all ask for the card of the same setup.
  const known = cards.get(setup);
  if (known) return known;
  const gauge = gaugeOf(setup, TYPICAL_SCATTER);
  const card = Array.from({ length: setup.field.rows }, (_, index): RangeCardRow => {
    const shot = shotAtRow(gauge, index + 1);
    const setting = shot ? { draw: shot.draw, elevation: shot.elevation } : null;
    return { row: index + 1, distance: tidy((index + 0.5) * setup.field.pitch), setting };
  });
  cards.set(setup, card);
  return card;
}

/** "Row 3", or "Rows 1, 8 to 10". */
function nameRows(rows: readonly number[]): string {
  const runs: [first: number, last: number][] = [];
  for (const row of rows) {
    const run = runs.at(-1);
    if (run?.[1] === row - 1) run[1] = row;
    else runs.push([row, row]);
  }
  const names = runs.map(([first, last]) => (first === last ? `${first}` : `${first} to ${last}`));
  return `${rows.length === 1 ? 'Row' : 'Rows'} ${names.join(', ')}`;
}

/** Whether even the weakest and flattest shot lands beyond this row, so that a stronger cannon would miss it by more. */
function overshoots(setup: CannonSetup, row: number): boolean {
  const { draws, minElevation } = setup.geometry;
  return rangeOf(setup, { draw: Math.min(...draws), elevation: minElevation }) > soldierInRow(setup, row).ahead;
}

/** A stop that was chosen for a turned cannon, as a preset's is, can be far too short for a latched one. */
function automaticStop({ geometry }: CannonSetup, values: Values): Pick<Finding, 'fix'> {
  const changes = { [cannonDrawStop.key]: null };
  const isLonger = geometry.drawnBy === 'notch' && values.with(changes).get(cannonDrawStop) > geometry.drawStop;
  return isLonger ? { fix: { label: 'Work out the draw stop for me', changes } } : {};
}

function reachRemedy(
  setup: CannonSetup,
  values: Values,
  farthestMissed: number,
): Pick<Finding, 'remedy' | 'parameter' | 'fix'> {
  const [stronger, weaker] = isBand(values)
    ? ['add another band', 'stretch the band less at rest']
    : values.get(springType) === 'documented'
      ? ['keep fewer coils', 'keep more coils']
      : ['choose a stiffer spring', 'choose a softer spring'];
  if (farthestMissed < setup.field.rows)
    return { remedy: `Move the cannon back from the board for those rows, or ${weaker}.`, parameter: springType.key };
  const parameter = cannonDrawStop.key;
  if (overshoots(setup, farthestMissed))
    return { remedy: `It shoots too far. Shorten the draw stop, or ${weaker}.`, parameter };
  return {
    remedy: `Lengthen the draw stop, use a lighter ball, or ${stronger}. Tune, in the Cannon view, finds a cannon that reaches.`,
    parameter,
    ...automaticStop(setup, values),
  };
}

/** `setup` is that house's own. */
export function reachFindings(setup: CannonSetup, values: Values, house?: House): Finding[] {
  const card = rangeCard(setup);
  const missed = card.filter(({ setting }) => !setting).map(({ row }) => row);
  if (missed.length === 0) return [];
  const whose = house ? `${houseName(values, house)}’s` : 'the';
  const message = `${nameRows(missed)} of ${card.length} ${missed.length === 1 ? 'is' : 'are'} out of ${whose} cannon's reach: none of its settings hits a soldier there.`;
  // Three notches cannot cover every row, and the nearest ones are the gunner's own.
  if (setup.geometry.drawnBy === 'notch' && missed.every((row) => row <= card.length / 2)) {
    return [
      {
        severity: 'note',
        message,
        remedy: 'To hit something so near, move the cannon back and use the setting for a farther row.',
      },
    ];
  }
  return [{ severity: 'warning', message, ...reachRemedy(setup, values, missed.at(-1)!) }];
}

/** One card as a table and a CSV file. `setup` is that house's own. */
export function cardOf(setup: CannonSetup, values: Values, house?: House): { table: Table; file: CsvFile } {
  const { geometry } = setup;
  const card = rangeCard(setup);
  const basis = basisOf(setup.launcher, values, house).isCalibrated ? 'calibrated' : 'uncalibrated';
  const tenths = (value: number): number => Number(formatNumber(value, 1));
  const notch = <T>(cell: T): T[] => (geometry.drawnBy === 'notch' ? [cell] : []);
  const back = <T>(cell: T): T[] => (geometry.standOff > 0 ? [cell] : []);
  const place =
    geometry.standOff > 0
      ? `with its front ${formatLength(geometry.standOff)} (${formatLength(geometry.standOff, 'in')}) back from the board's edge`
      : "against the board's edge";
  const table: Table = {
    title: `${RANGE_CARD_TITLE}${house ? `, ${houseName(values, house)}` : ''} (${basis})`,
    columns: ['Row', 'From the edge', 'Draw', 'Elevation'],
    rows: card.map(({ row, distance, setting }) => [
      String(row),
      { mm: distance },
      ...(setting ? [formatDraw(geometry, setting.draw), `${formatNumber(setting.elevation)}°`] : ['out of reach', '']),
    ]),
    note:
      `Row 1 is nearest the cannon. Stand the cannon ${place}, straight behind the target. ` +
      'Each setting is aimed at the body of a soldier, so on an empty board the ball lands a little beyond the square.',
  };
  const file: CsvFile = {
    kind: 'csv',
    fileName: house ? `range-card-${house}.csv` : RANGE_CARD_FILE,
    purpose: `The draw and elevation for each row of the board${house ? `, for ${houseName(values, house)}’s cannon` : ''}`,
    rows: [
      [
        'Row',
        'From the edge (mm)',
        'Draw (mm)',
        'Elevation (deg)',
        'Range (mm)',
        'Note',
        ...notch('Notch'),
        ...back('Stand back (mm)'),
      ],
      ...card.map(({ row, distance, setting }) => [
        row,
        tenths(distance),
        ...(setting
          ? [setting.draw, setting.elevation, tenths(rangeOf(setup, setting)), basis]
          : ['', '', '', 'out of reach']),
        ...notch((setting && notchOf(geometry, setting.draw)) ?? ''),
        ...back(geometry.standOff),
      ]),
    ],
  };
  return { table, file };
}

/** The table of likely errors for the card's farthest shot, if it has any. */
export function errorsTableOf(setup: CannonSetup): Table | undefined {
  const farthest = rangeCard(setup).findLast(({ setting }) => setting);
  return farthest?.setting ? likelyErrorsTable(setup, farthest.row, farthest.setting) : undefined;
}

/** Where the cannons differ, the file that scripts look for lists both, and says whose each line is. */
function bothCards(files: readonly CsvFile[], names: readonly string[]): CsvFile {
  const lines = files.flatMap(({ rows }, index) => rows.slice(1).map((row) => [...row, names[index]!]));
  const rows = [[...files[0]!.rows[0]!, 'Cannon'], ...lines];
  return { kind: 'csv', fileName: RANGE_CARD_FILE, purpose: 'Each cannon’s draw and elevation for each row', rows };
}

/** One card while the cannons are alike, and one for each house once they differ, with any rows that are out of reach. */
export function rangeCardDesign(setup: CannonSetup, values: Values): Partial<Design> {
  if (impossibleDrive(values)) return {};
  const cards = cardHouses(setup, values).map((house) => {
    const own = houseSetupOf(setup, values, house);
    const name = house && houseName(values, house);
    const errors = errorsTableOf(own);
    return {
      ...cardOf(own, values, house),
      name,
      errors: errors && name ? { ...errors, title: `${errors.title}, ${name}` } : errors,
      findings: reachFindings(own, values, house),
    };
  });
  const files = cards.map(({ file }) => file);
  const names = cards.flatMap(({ name }) => name ?? []);
  return {
    findings: cards.flatMap(({ findings }) => findings),
    tables: [...cards.map(({ table }) => table), ...cards.flatMap(({ errors }) => errors ?? [])],
    attachments: names.length > 0 ? [bothCards(files, names), ...files] : files,
  };
}
