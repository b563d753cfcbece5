import { cannonParams } from '../cannon/index.ts';
import type { CannonSetup } from '../cannon/drive/setup.ts';
import type { Changes } from '../../../base/params/types.ts';
import { InputError } from '../../../base/input-error.ts';
import type { Evaluation } from '../../../project/evaluation.ts';
import type { Finding } from '../../../model/design/finding.ts';
import { basisOf, type Basis } from '../cannon/drive/basis.ts';
import type { House } from '../cannon/drive/records.ts';
import { housesDiffer, houseSetupOf } from '../cannon/drive/measured.ts';
import { reader, type Get } from '../../../kit/settings.ts';
import { valuesOf } from '../../../base/params/values.ts';
import { markBuilt } from '../cannon/drive/built.ts';

/** A design's cannon, and the values that it is drawn from: for a built one, those that it was built to. */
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
  // The window has the project as plain data, without its kit.
  const get = reader(valuesOf(project.values)).with((design.data?.builtSizes ?? {}) as Changes);
  const house = chosen ?? (housesDiffer(get) ? 'lancaster' : undefined);
  const setup = houseSetupOf(designed, get, house);
  const own = design.findings.filter(({ parameter = '' }) => isCannonKey(parameter));
  return { setup, get, house, findings: own, ...basisOf(setup, get, house) };
}

/** Says that the cannons are built. Applying a fit says so too, since only a built cannon can have fired its shots. */
export function builtChanges(get: Get): Changes {
  return markBuilt(get, cannonParams);
}
