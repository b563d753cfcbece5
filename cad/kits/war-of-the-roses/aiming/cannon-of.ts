import type { CannonSetup } from '../cannon/drive/setup.ts';
import { InputError } from '../../../base/input-error.ts';
import type { Evaluation } from '../../../project/evaluation.ts';
import type { Finding } from '../../../model/design/finding.ts';
import { basisOf, type Basis } from '../cannon/drive/basis.ts';
import type { House } from '../cannon/drive/records.ts';
import { housesDiffer, houseSetupOf } from '../cannon/drive/measured.ts';
import { reader, type Get } from '../../../kit/settings.ts';
import { projectValues } from '../../../project/params.ts';

/** A design's cannon, and the values that it was built from. */
export interface Cannon extends Basis {
  readonly setup: CannonSetup;
  readonly get: Get;
  /** Whose it is. Undefined for the values that stand for both. */
  readonly house: House | undefined;
  /** The design's findings about the cannon, without those about the board or the sheets. */
  readonly findings: readonly Finding[];
}

const CANNON_KEY = /^(?:cannon|spring|band|ball|plunger)\./;

function isCannonKey(key: string): boolean {
  return CANNON_KEY.test(key);
}

/** Once the cannons differ there is none that stands for both, so without a house it is Lancaster's. */
export function cannonOf({ design, project, kit, findings }: Evaluation, chosen?: House): Cannon {
  const designed = design.data?.cannon as CannonSetup | undefined;
  if (!designed) {
    const obstacle = design.parts.length === 0 && findings.find(({ severity }) => severity === 'error');
    throw new InputError(
      obstacle
        ? `${obstacle.message} ${obstacle.remedy}`
        : `${kit.name} has no cannon. Use a War of the Roses project.`,
    );
  }
  const get = reader(projectValues(project));
  const house = chosen ?? (housesDiffer(get) ? 'lancaster' : undefined);
  const setup = houseSetupOf(designed, get, house);
  const own = design.findings.filter(({ parameter = '' }) => isCannonKey(parameter));
  return { setup, get, house, findings: own, ...basisOf(setup.launcher, get, house) };
}
