import { ballistics, words, type Attachment, type Design, type Finding, type Get, type Table } from 'siegeworks/kit';
import type { CannonSetup } from './setup.ts';
import { cannon } from '../params.ts';
import { basisOf } from './basis.ts';
import { formatDraw, notchOf } from './describe.ts';
import { likelyErrorsTable } from './likely-errors.ts';
import { cannonStandOff } from '../stand-off.ts';
import { houseName, isBuilt, TYPICAL_SCATTER, type House } from './records.ts';
import { cardHouses, houseSetupOf } from './measured.ts';
import { impossibleDrive } from './drive-findings.ts';
import { isBand, springType } from './params.ts';

const RANGE_CARD_TITLE = 'Range card';
const RANGE_CARD_FILE = 'range-card.csv';

/** A shot that keeps over the other pieces is preferred while it has this much margin, in standard deviations. */
const LEAST_MARGIN_OVER_PIECES = 0.25;

type CsvFile = Extract<Attachment, { kind: 'csv' }>;

/** In mm. Whole steps are easy to measure, and one of them serves all the rows that need any. */
const STAND_BACKS = [50, 100, 150, 200, 250, 300, 350, 400];

export interface RangeCardRow {
  /** 1 is the row nearest the cannon. */
  readonly row: number;
  /** From the board's edge to the middle of the row, in mm. */
  readonly distance: number;
  /** Null when no repeatable setting hits a soldier there. */
  readonly setting: ballistics.Setting | null;
  /** How much farther back than usual the cannon stands for this row, in mm. */
  readonly standBack: number;
}

function mostForgiving(
  candidates: readonly ballistics.Candidate[],
  accept: (shot: ballistics.Candidate) => boolean,
): ballistics.Candidate | undefined {
  let best: ballistics.Candidate | undefined;
  for (const shot of candidates) if ((!best || shot.margin > best.margin) && accept(shot)) best = shot;
  return best;
}

/** A soldier in this row, straight ahead of the cannon. */
export function soldierInRow({ geometry, field }: CannonSetup, row: number): ballistics.Block {
  return { across: 0, ahead: geometry.pivotSetback + (row - 0.5) * field.pitch, size: field.pieces.soldier };
}

/** The most forgiving setting that hits him. */
export function shotAtRow(gauge: ballistics.Gauge<CannonSetup>, row: number): ballistics.Candidate | undefined {
  const { setup } = gauge;
  const { pitch, pieces } = setup.field;
  const target = soldierInRow(setup, row);
  const candidates = ballistics.candidatesFor(gauge, target.ahead, target.size);
  const tallest = Math.max(pieces.wall.height, pieces.soldier.height, pieces.princess.height);
  // A flat shot forgives most, and hits whatever stands in between. An arc is concave, so two checks cover all rows.
  const keepsOver = (shot: ballistics.Candidate): boolean =>
    shot.margin >= LEAST_MARGIN_OVER_PIECES &&
    ballistics.heightAt(shot, target.ahead - 2 * pitch) > tallest &&
    ballistics.heightAt(shot, target.ahead - (row - 1) * pitch) > tallest;
  const hits = (shot: ballistics.Candidate): boolean => ballistics.strikes(setup, shot, target);
  const arched = row > 2 ? mostForgiving(candidates, (shot) => keepsOver(shot) && hits(shot)) : undefined;
  return arched ?? mostForgiving(candidates, hits);
}

/** The same cannon, this much farther from the board. */
export function standingBack(setup: CannonSetup, by: number): CannonSetup {
  const { pivotSetback, standOff } = setup.geometry;
  return { ...setup, geometry: { ...setup.geometry, pivotSetback: pivotSetback + by, standOff: standOff + by } };
}

const cards = new WeakMap<CannonSetup, readonly RangeCardRow[]>();

/** A draw that the cannon repeats and an elevation on its scale, for each row. For a row that is too near, it stands back. */
export function rangeCard(setup: CannonSetup): readonly RangeCardRow[] {
  // The tag, the table and the window all ask for the card of the same setup.
  const known = cards.get(setup);
  if (known) return known;
  const gauge = ballistics.gaugeOf(setup, TYPICAL_SCATTER);
  const aimAt = (row: number, standBack: number): RangeCardRow => {
    const shot = shotAtRow({ ...gauge, setup: standingBack(setup, standBack) }, row);
    const setting = shot ? { draw: shot.draw, elevation: shot.elevation } : null;
    return { row, distance: Number(words.number((row - 0.5) * setup.field.pitch, 6)), setting, standBack };
  };
  const usual = Array.from({ length: setup.field.rows }, (_, index) => aimAt(index + 1, 0));
  const farthest = usual.findLast(({ setting }) => setting)?.row ?? Infinity;
  // An earlier cannon's card stays the one on its tags.
  const missed = setup.isEarlier ? [] : usual.filter(({ row, setting }) => !setting && row < farthest);
  let regained: RangeCardRow[] = [];
  for (const standBack of STAND_BACKS) {
    if (regained.length === missed.length) break;
    const hit = missed.map(({ row }) => aimAt(row, standBack)).filter(({ setting }) => setting);
    if (hit.length > regained.length) regained = hit;
  }
  const card = usual.map((line) => regained.find(({ row }) => row === line.row) ?? line);
  cards.set(setup, card);
  return card;
}

/** The card's farthest shot, and the cannon where it stands for it. */
export function farthestShot(
  setup: CannonSetup,
): { setup: CannonSetup; row: number; setting: ballistics.Setting } | undefined {
  const { row = 0, setting, standBack = 0 } = rangeCard(setup).findLast((line) => line.setting) ?? {};
  return setting ? { setup: standingBack(setup, standBack), row, setting } : undefined;
}

/** "Row 3", or "Rows 1, 8 to 10". */
export function nameRows(rows: readonly number[]): string {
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
  return (
    ballistics.rangeOf(setup, { draw: Math.min(...draws), elevation: minElevation }) > soldierInRow(setup, row).ahead
  );
}

/** A stop that was chosen for a turned cannon, as a preset's is, can be far too short for a latched one. */
function automaticStop({ geometry }: CannonSetup, get: Get): Pick<Finding, 'fix'> {
  const changes = { [cannon.drawStop.key]: null };
  const isLonger = geometry.drawnBy === 'notch' && get.with(changes)(cannon.drawStop) > geometry.drawStop;
  return isLonger ? { fix: { label: 'Work out the draw stop for me', changes } } : {};
}

/** A cannon that exists cannot be made stronger, but the rule that keeps it back can give way. */
function builtRemedy(setup: CannonSetup): Pick<Finding, 'remedy' | 'fix'> {
  const { standOff } = setup.geometry;
  const nearer = Array.from({ length: Math.ceil(standOff / 50) }, (_, steps) => 50 * steps).findLast(
    (gap) => rangeCard(standingBack(setup, gap - standOff)).at(-1)?.setting,
  );
  return nearer === undefined
    ? {
        remedy:
          'The cannons are built. Use another ball of the same size or another board, or say under Calibrate that you will make new cannons.',
      }
    : {
        remedy: 'The cannons are built, so stand them nearer.',
        fix: {
          label: nearer > 0 ? `Stand them ${words.length(nearer)} back` : 'Stand them at the board’s edge',
          changes: { [cannonStandOff.key]: nearer },
        },
      };
}

function reachRemedy(
  setup: CannonSetup,
  get: Get,
  farthestMissed: number,
): Pick<Finding, 'remedy' | 'parameter' | 'fix'> {
  const [stronger, weaker] = isBand(get)
    ? ['add another band', 'stretch the band less at rest']
    : get(springType) === 'documented'
      ? ['keep fewer coils', 'keep more coils']
      : ['choose a stiffer spring', 'choose a softer spring'];
  if (farthestMissed < setup.field.rows) return { remedy: `To reach them, ${weaker}.`, parameter: springType.key };
  const parameter = cannon.drawStop.key;
  if (overshoots(setup, farthestMissed))
    return { remedy: `It shoots too far. Shorten the draw stop, or ${weaker}.`, parameter };
  return {
    remedy: `Lengthen the draw stop, use a lighter ball, or ${stronger}. Tune, in the Cannon view, finds a cannon that reaches.`,
    parameter,
    ...automaticStop(setup, get),
  };
}

/** `setup` is that house's own. */
export function reachFindings(setup: CannonSetup, get: Get, house?: House): Finding[] {
  const card = rangeCard(setup);
  const missed = card.filter(({ setting }) => !setting).map(({ row }) => row);
  if (missed.length === 0) return [];
  const whose = house ? `${houseName(get, house)}’s` : 'the';
  const message = `${nameRows(missed)} of ${card.length} ${missed.length === 1 ? 'is' : 'are'} out of ${whose} cannon's reach: none of its settings hits a soldier there.`;
  if (setup.isEarlier && missed.every((row) => row <= card.length / 2)) {
    return [
      {
        severity: 'note',
        message,
        remedy: 'To hit something so near, move the cannon back and use the setting for a farther row.',
      },
    ];
  }
  if (isBuilt(get)) return [{ severity: 'warning', message, parameter: cannon.drawStop.key, ...builtRemedy(setup) }];
  return [{ severity: 'warning', message, ...reachRemedy(setup, get, missed.at(-1)!) }];
}

/** One card as a table and a CSV file. `setup` is that house's own. */
export function cardOf(setup: CannonSetup, get: Get, house?: House): { table: Table; file: CsvFile } {
  const { geometry } = setup;
  const card = rangeCard(setup);
  const basis = basisOf(setup, get, house).isCalibrated ? 'calibrated' : 'uncalibrated';
  const tenths = (value: number): number => Number(words.number(value, 1));
  const notch = <T>(cell: T): T[] => (geometry.drawnBy === 'notch' ? [cell] : []);
  const isMoved = card.some(({ standBack }) => standBack > 0);
  const back = <T>(cell: T): T[] => (geometry.standOff > 0 || isMoved ? [cell] : []);
  const moved = <T>(cell: T): T[] => (isMoved ? [cell] : []);
  const place =
    geometry.standOff > 0
      ? `with its front ${words.length(geometry.standOff)} (${words.length(geometry.standOff, 'in')}) back from the board's edge`
      : "against the board's edge";
  const table: Table = {
    title: `${RANGE_CARD_TITLE}${house ? `, ${houseName(get, house)}` : ''} (${basis})`,
    columns: ['Row', 'From the edge', 'Draw', 'Elevation', ...moved('Stand back')],
    rows: card.map(({ row, distance, setting, standBack }) => [
      String(row),
      { mm: distance },
      ...(setting ? [formatDraw(geometry, setting.draw), `${words.number(setting.elevation)}°`] : ['out of reach', '']),
      ...moved(standBack > 0 ? { mm: geometry.standOff + standBack } : ''),
    ]),
    note:
      `Row 1 is nearest the cannon. Stand the cannon ${place}, straight behind the target. ` +
      (isMoved ? 'Where a row says to stand back, leave that gap between the cannon and the board. ' : '') +
      'Each setting is aimed at the body of a soldier, so on an empty board the ball lands a little beyond the square.',
  };
  const file: CsvFile = {
    kind: 'csv',
    fileName: house ? `range-card-${house}.csv` : RANGE_CARD_FILE,
    purpose: `The draw and elevation for each row of the board${house ? `, for ${houseName(get, house)}’s cannon` : ''}`,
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
      ...card.map(({ row, distance, setting, standBack }) => [
        row,
        tenths(distance),
        ...(setting
          ? [setting.draw, setting.elevation, tenths(ballistics.rangeOf(setup, setting)), basis]
          : ['', '', '', 'out of reach']),
        ...notch((setting && notchOf(geometry, setting.draw)) ?? ''),
        ...back(geometry.standOff + standBack),
      ]),
    ],
  };
  return { table, file };
}

/** The table of likely errors for the card's farthest shot, if it has any. */
export function errorsTableOf(setup: CannonSetup): Table | undefined {
  const farthest = farthestShot(setup);
  return farthest && likelyErrorsTable(farthest.setup, farthest.row, farthest.setting);
}

/** Where the cannons differ, the file that scripts look for lists both, and says whose each line is. */
function bothCards(files: readonly CsvFile[], names: readonly string[]): CsvFile {
  const lines = files.flatMap(({ rows }, index) => rows.slice(1).map((row) => [...row, names[index]!]));
  const rows = [[...files[0]!.rows[0]!, 'Cannon'], ...lines];
  return { kind: 'csv', fileName: RANGE_CARD_FILE, purpose: 'Each cannon’s draw and elevation for each row', rows };
}

/** One card while the cannons are alike, and one for each house once they differ, with any rows that are out of reach. */
export function rangeCardDesign(setup: CannonSetup, get: Get): Partial<Design> {
  if (impossibleDrive(get)) return {};
  const cards = cardHouses(setup, get).map((house) => {
    const own = houseSetupOf(setup, get, house);
    const name = house && houseName(get, house);
    const errors = errorsTableOf(own);
    return {
      ...cardOf(own, get, house),
      name,
      errors: errors && name ? { ...errors, title: `${errors.title}, ${name}` } : errors,
      findings: reachFindings(own, get, house),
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
