import { Check, Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Tabletop } from '../../../../cad/kits/war-of-the-roses/playtest/game.ts';
import type { Balance, Version } from '../../../../cad/kits/war-of-the-roses/playtest/balance.ts';
import { balanceTable, shortfallsOf } from '../../../../cad/kits/war-of-the-roses/playtest/describe.ts';
import { Button } from '../../../components/Button.tsx';
import { Callout } from '../../../components/Callout.tsx';
import { Card } from '../../../components/Card.tsx';
import { TableCard } from '../../../components/DataTable.tsx';
import { useEvaluation } from '../../../store/evaluation.ts';
import { notify } from '../../../store/notices.ts';
import { changeValues } from '../../../store/project.ts';
import { Choice, RunControls } from './RunControls.tsx';
import { startBalance, useRuns } from './runs.ts';

const TARGETS = [4, 6, 8, 10, 12, 15, 20];

/** Only what changes the game counts: not a position in Aim, a colour or a price. */
function isPlayedOn({ playtest }: Version, tabletop: Tabletop): boolean {
  return JSON.stringify(playtest.match.tabletop) === JSON.stringify(tabletop);
}

function Verdict({ balance, tabletop }: { readonly balance: Balance; readonly tabletop: Tabletop }): ReactNode {
  const isBalanced = shortfallsOf(balance).length === 0;
  const tone = isBalanced ? 'success' : 'note';
  const apply = (): void => {
    changeValues(balance.changes);
    useRuns.setState({ playtest: balance.after.playtest });
    const outcome = isBalanced ? 'The game is balanced' : 'The game is the nearest to balanced that was found';
    notify(`${outcome}, and its parts have changed. Undo takes it all back.`);
  };
  if (Object.keys(balance.changes).length === 0)
    return <Callout tone={tone}>Nothing that was tried is better than the design as it is.</Callout>;
  if (isPlayedOn(balance.after, tabletop)) return <Callout tone={tone}>These changes are applied.</Callout>;
  return (
    <div>
      <Button variant="primary" icon={Check} onClick={apply}>
        Apply these changes
      </Button>
    </div>
  );
}

export function BalanceCard({ tabletop }: { readonly tabletop: Tabletop }): ReactNode {
  const { project } = useEvaluation();
  const { targetRounds, houseRules, balance } = useRuns();
  const isCurrent = balance && [balance.before, balance.after].some((version) => isPlayedOn(version, tabletop));
  return (
    <>
      <Card title="Balance">
        <p className="muted">
          Tries other squares, walls, and places and balls for the cannon, to find a game of the length that you want
          with a fair start. It takes a few minutes. The Balanced preset was found this way.
        </p>
        <RunControls kind="balance" label="Balance" icon={Scale} onStart={() => startBalance(project)}>
          <Choice
            label="Rounds wanted"
            value={targetRounds}
            options={TARGETS}
            onChange={(targetRounds) => useRuns.setState({ targetRounds })}
          />
          <label className="row">
            <input
              type="checkbox"
              checked={houseRules}
              onChange={(event) => useRuns.setState({ houseRules: event.currentTarget.checked })}
            />
            Allow our house rules
          </label>
        </RunControls>
        {balance && !isCurrent && (
          <Callout tone="warning">
            The game has changed since this result. Balance it again, or undo the change.
          </Callout>
        )}
      </Card>
      {balance && (
        <>
          <TableCard table={balanceTable(balance)} />
          {shortfallsOf(balance).map((shortfall) => (
            <Callout key={shortfall} tone="warning">
              {shortfall}
            </Callout>
          ))}
          {isCurrent && <Verdict balance={balance} tabletop={tabletop} />}
        </>
      )}
    </>
  );
}
