import { PLUNGER_MATERIALS, plungerParams } from '../cannon/turned/params.ts';
import { evaluate } from '../../../project/evaluate.ts';
import type { Cell, Table } from '../../../model/design/design.ts';
import type { Evaluation } from '../../../project/evaluation.ts';
import { hasErrors, inUnits, type Finding } from '../../../model/design/finding.ts';
import type { Changes } from '../../../base/params/types.ts';
import { withChanges, type Project } from '../../../project/project.ts';
import { formatLength, formatNumber, plural } from '../../../base/units/format.ts';
import { adviceFor } from './advice.ts';
import { farthestSetting, leewayOf } from '../../../ballistics/leeway.ts';
import { enemyRows } from './board.ts';
import { cannonOf } from './cannon-of.ts';
import { formatChance, formatEnergy } from './describe.ts';
import { springFindings, worstEnergy } from '../cannon/firing-findings.ts';
import { isBuilt, SHARED_RECORD, type House } from '../cannon/drive/records.ts';
import type { Scatter } from '../../../ballistics/scatter.ts';
import { hasOwnValues, measuredOf } from '../cannon/drive/measured.ts';
import { soldierInRow } from '../cannon/drive/range-card.ts';
import { rangeOf } from '../../../ballistics/shot.ts';
import { MILLI } from '../../../ballistics/si.ts';
import { bandOf } from '../cannon/drive/band.ts';
import { driveOf } from '../cannon/drive/drive.ts';
import { isBand } from '../cannon/drive/params.ts';
import { springOf } from '../cannon/drive/spring.ts';
import { usualHolds, type Hold } from './tune-choices.ts';
import { hastyScatterOf, tune } from './tune.ts';
import { formatTotal } from '../../../shop/cost/totals.ts';
import type { Get } from '../../../kit/settings.ts';
import { newCannons } from '../cannon/drive/basis.ts';

/** How a cannon does against a lone soldier in one enemy row, from straight behind him. */
export interface RowReport {
  readonly row: number;
  /** That a hasty shot is neither long nor short. */
  readonly chance: number;
  /** The whole span of draws that hit, in mm. */
  readonly drawLeeway: number;
}

/** In mm, g, N and J. */
export interface CannonReport {
  readonly spring: string;
  /** 0 for a band. */
  readonly coils: number;
  readonly springRate: number;
  readonly plunger: string;
  readonly plungerMass: number;
  readonly drawStop: number;
  readonly drawForce: number;
  readonly greatestEnergy: number;
  readonly reach: number;
  readonly rows: readonly RowReport[];
  readonly kitCost: number;
  /** The whole cost, with any part of it that is in another currency. */
  readonly kitCostText: string;
}

export interface Tuning {
  readonly before: CannonReport;
  readonly after: CannonReport;
  /** Empty when the cannon is already as good as any, or when none will do. */
  readonly changes: Changes;
  readonly findings: readonly Finding[];
  readonly holds: readonly Hold[];
  readonly table: Table;
}

export interface TuneOptions {
  /** What to leave as it is. Without it, a spring that cannot be cut to another length. */
  readonly holds?: readonly Hold[] | undefined;
  /** Whose measured losses to tune with. Both cannons are cut from the same parts, so both change. */
  readonly house?: House | undefined;
}

function springName(get: Get): string {
  if (!isBand(get)) return springOf(get).name;
  const { count, fittedLength } = bandOf(get);
  return `${plural(count, 'band')}, hooked at ${formatLength(fittedLength)}`;
}

function reportOf(evaluation: Evaluation, house?: House): CannonReport {
  const { setup, get } = cannonOf(evaluation, house);
  const cannotFire = hasErrors(springFindings(setup, get));
  const { drawStop } = setup.geometry;
  const scene = { setup, scatter: hastyScatterOf(setup, get), pieces: [], cannonAt: setup.field.pitch / 2 };
  const rows = enemyRows(setup.field).map((row) => {
    if (cannotFire) return { row, chance: 0, drawLeeway: 0 };
    const { lay, chance } = adviceFor(scene, { column: 1, row });
    // Past the stop the shot would go on hitting, and what matters here is how wide the window is.
    const unstopped = { ...setup, geometry: { ...setup.geometry, drawStop: 2 * drawStop } };
    const [from, to] = lay ? leewayOf(unstopped, lay, soldierInRow(setup, row)).draw : [0, 0];
    return { row, chance, drawLeeway: to - from };
  });
  return {
    spring: springName(get),
    coils: isBand(get) ? 0 : springOf(get).coils,
    springRate: setup.launcher.springRate / MILLI,
    plunger:
      setup.geometry.drawnBy === 'notch'
        ? 'Cut from sheet'
        : `${PLUNGER_MATERIALS[get(plungerParams.material)].label}, ${formatLength(get(plungerParams.diameter))}`,
    plungerMass: setup.launcher.plungerMass * MILLI,
    drawStop,
    drawForce: driveOf(get).forceAt(drawStop),
    greatestEnergy: worstEnergy(setup, get),
    reach: cannotFire ? 0 : rangeOf(setup, farthestSetting(setup)),
    rows,
    kitCost: evaluation.cost.total,
    kitCostText: formatTotal(evaluation.cost),
  };
}

function comparison(before: CannonReport, after: CannonReport, scatter: Scatter): Table {
  const line = (label: string, cell: (report: CannonReport) => Cell): Cell[] => [label, cell(before), cell(after)];
  const least = (report: CannonReport, key: keyof RowReport): number => Math.min(...report.rows.map((row) => row[key]));
  return {
    title: 'Before and after',
    columns: ['', 'Before', 'After'],
    rows: [
      ...(before.spring === after.spring ? [] : [line('Spring', ({ spring }) => spring)]),
      ...(before.coils > 0 ? [line('Coils', ({ coils }) => formatNumber(coils))] : []),
      line('Spring rate', ({ springRate }) => `${formatNumber(springRate, 2)} N/mm`),
      line('Plunger and shank', ({ plunger }) => plunger),
      line('Plunger mass', ({ plungerMass }) => `${formatNumber(plungerMass, 1)} g`),
      line('Draw stop', ({ drawStop }) => formatLength(drawStop)),
      line('Force at the stop', ({ drawForce }) => `${formatNumber(drawForce, 1)} N`),
      line('Greatest energy', (report) => formatEnergy(report.greatestEnergy)),
      line('Greatest range', ({ reach }) => ({ mm: Math.round(reach) })),
      line('Enemy rows in reach', ({ rows }) => `${rows.filter(({ chance }) => chance > 0).length} of ${rows.length}`),
      line('Leeway in draw, worst row', (report) => formatLength(least(report, 'drawLeeway'))),
      line('Hasty hits, worst row', (report) => formatChance(least(report, 'chance'))),
      line('Cost of the kit', ({ kitCostText }) => kitCostText),
    ],
    note: `A hasty shot scatters by ${formatLength(scatter.draw)} in draw and ${formatNumber(scatter.elevation, 2)}° in elevation, at a lone soldier straight ahead.`,
  };
}

const NEW_PARTS: Finding = {
  severity: 'note',
  message: 'The tuned cannon has new parts, so its losses are not yet measured.',
  remedy: 'Export again, build it, and calibrate it with fresh shots.',
};

function builtNote(get: Get): Finding {
  return {
    severity: 'note',
    message: 'The cannons are built, so Tune leaves them as they are.',
    remedy: 'To tune new ones, say first that you will make them.',
    fix: { label: 'I will make new cannons', changes: newCannons(get) },
  };
}

/** Tunes a project's cannon, unless it is built. The tuned kit has no error or warning that the present one lacks. */
export function tuneProject(project: Project, options: TuneOptions = {}): Tuning {
  const present = evaluate(project);
  const { setup, get, house } = cannonOf(present, options.house);
  const holds = options.holds ?? usualHolds(get);
  const before = reportOf(present, house);
  const scatter = hastyScatterOf(setup, get);
  if (isBuilt(get)) {
    return {
      before,
      after: before,
      changes: {},
      findings: [builtNote(get)],
      holds,
      table: comparison(before, before, scatter),
    };
  }
  const { efficiency, friction } = measuredOf(get, house);
  const losses =
    house && hasOwnValues(get, house)
      ? { [SHARED_RECORD.efficiency.key]: efficiency, [SHARED_RECORD.friction.key]: friction }
      : {};
  const kindOf = ({ severity, parameter, part }: Finding): string => [severity, parameter, part].join();
  const known = new Set(present.findings.map(kindOf));
  let tuned = present;
  const result = tune(get.with(losses), setup.field, holds, (tried) => {
    const evaluation = evaluate(withChanges(project, { ...losses, ...tried }));
    const obstacle = evaluation.findings.find((found) => found.severity !== 'note' && !known.has(kindOf(found)));
    if (!obstacle) tuned = evaluation;
    return obstacle;
  });
  const after = tuned === present ? before : reportOf(tuned);
  const isChanged = 'changes' in result && tuned !== present;
  return {
    before,
    after,
    changes: isChanged ? { ...losses, ...result.changes } : {},
    findings: 'failure' in result ? [inUnits(result.failure, project.units)] : isChanged ? [NEW_PARTS] : [],
    holds,
    table: comparison(before, after, scatter),
  };
}
