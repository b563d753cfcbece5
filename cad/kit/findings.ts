import { phrase, type Phrase } from '../base/units/phrase.ts';
import { finding, type Finding, type FindingDraft, type Severity } from '../model/design/finding.ts';
import { checkTolerances } from '../model/mechanisms/tolerance.ts';
import { letteringFindings, type LetteringPlace } from '../model/lettering/findings.ts';
import type { SetText } from '../model/lettering/types.ts';
import { combine, type KitOutput } from './output.ts';
import { listKeys, type Get, type ParamRef } from './settings.ts';

/** What a finding is about: the `part`, the `parameter` to change, and a `fix` to offer as one click. */
export interface About extends Omit<FindingDraft, 'severity' | 'message' | 'remedy' | 'parameter'> {
  readonly parameter?: ParamRef | undefined;
}

export interface Findings {
  readonly findings: readonly Finding[];
}

/** The last argument may be just the parameter to change. */
type Report = (message: Phrase, remedy: Phrase, about?: About | ParamRef) => Findings;

function reporter(severity: Severity): Report {
  return (message, remedy, about = {}) => {
    const isParam = typeof about === 'string' || 'control' in about || 'define' in about;
    const { parameter, ...rest } = (isParam ? { parameter: about } : about) as About;
    const named = parameter ? { parameter: listKeys(parameter)[0] } : {};
    const placed = rest.cell ? phrase`Row ${String(rest.cell.row)}, ${rest.cell.column}: ${message}` : message;
    return { findings: [finding({ ...rest, ...named, severity, message: placed, remedy })] };
  };
}

/** Stops the export until the user has changed something. */
export const error: Report = reporter('error');

/** As `error`, but the export may go ahead. */
export const warning: Report = reporter('warning');

/** Something worth knowing, where nothing is wrong. */
export const note: Report = reporter('note');

/** Says which letters the font lacks, and whether the text has come out too small to read. */
export function checkLettering(lines: readonly SetText[], place: LetteringPlace): Findings {
  return { findings: letteringFindings(lines, place) };
}

/** Warns of each joint that would bind or come loose with the kerf 0.05 mm off and each sheet 0.1 mm off. */
export function checkJoints(output: KitOutput, get: Get): Findings {
  return { findings: checkTolerances(combine(output), (id) => get.sheet(id).thickness) };
}
