import type { Polyline } from '../../../base/geometry/types.ts';
import type { Param } from '../../../base/params/types.ts';
import type { Design } from '../../../model/design/design.ts';
import type { Finding } from '../../../model/design/finding.ts';
import type { FlatPart, Instance } from '../../../model/design/part.ts';
import type { House } from './drive/records.ts';

/** All that differs between the two kinds of cannon. */
export interface Barrel extends Pick<Design, 'parts' | 'findings' | 'hardware' | 'steps' | 'drawings'> {
  /** The plate that holds the barrel in the carriage. It is not among `parts`. */
  readonly cradle: FlatPart;
  /** One whole cannon, firing towards +y, with the origin on the table under its pivot. */
  assemble(elevation: number, house: House): Instance[];
  /** Parts of each cannon that lie on the table beside it. */
  readonly loose: readonly FlatPart[];
}

/** Draws a house's badge about the origin, as lines to score. */
export type Emblem = (radius: number, house: House) => Polyline[];

/** Offers to hand a typed value back to its rule. */
export function automatic(param: Param): Pick<Finding, 'parameter' | 'fix'> {
  return { parameter: param.key, fix: { label: 'Work it out for me', changes: { [param.key]: null } } };
}
