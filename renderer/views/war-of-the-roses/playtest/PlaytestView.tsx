import { Dices, Play } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { isInputError } from '../../../../cad/base/input-error.ts';
import type { Evaluation } from '../../../../cad/project/evaluation.ts';
import { SIMULATED, SKILL_NAMES } from '../../../../cad/kits/war-of-the-roses/playtest/describe.ts';
import { SKILLS, type Tabletop } from '../../../../cad/kits/war-of-the-roses/playtest/game.ts';
import { houseNamesOf, playtestNotes, tabletopOf } from '../../../../cad/kits/war-of-the-roses/playtest/tabletop.ts';
import { Callout } from '../../../components/Callout.tsx';
import { Card } from '../../../components/Card.tsx';
import { EmptyState } from '../../../components/EmptyState.tsx';
import { useEvaluation } from '../../../store/evaluation.ts';
import { BalanceCard } from './BalanceCard.tsx';
import { Replay } from './Replay.tsx';
import { Results } from './Results.tsx';
import { Choice, RunControls } from './RunControls.tsx';
import { startPlaytest, useRuns } from './runs.ts';
import './PlaytestView.css';

const GAME_COUNTS = [50, 200, 1000, 5000];

function tabletopOrObstacle(evaluation: Evaluation): Tabletop | string {
  try {
    return tabletopOf(evaluation);
  } catch (error) {
    if (isInputError(error)) return error.message;
    throw error;
  }
}

export function PlaytestView(): ReactNode {
  const evaluation = useEvaluation();
  const tabletop = useMemo(() => tabletopOrObstacle(evaluation), [evaluation]);
  const { skill, games, playtest, failure } = useRuns();
  if (typeof tabletop === 'string') {
    return (
      <EmptyState icon={Dices} title="This design cannot be played">
        <p>{tabletop}</p>
      </EmptyState>
    );
  }
  const isOutdated = playtest && JSON.stringify(playtest.match.tabletop) !== JSON.stringify(tabletop);
  return (
    <div className="page playtest">
      <Card title="Play it before you cut it">
        <p className="muted">
          Computer players try your board, walls and cannons, to show how long a game lasts and whether it is fair.{' '}
          {playtestNotes(evaluation).join(' ')}
        </p>
        <RunControls kind="playtest" label="Play" icon={Play} onStart={() => startPlaytest(tabletop)}>
          <Choice label="Games" value={games} options={GAME_COUNTS} onChange={(games) => useRuns.setState({ games })} />
          <Choice
            label="Players"
            value={skill}
            options={SKILLS}
            nameOf={(option) => SKILL_NAMES[option]}
            onChange={(skill) => useRuns.setState({ skill })}
          />
        </RunControls>
        {failure !== undefined && <Callout tone="error">{failure}</Callout>}
        {isOutdated && (
          <Callout tone="warning">The design has changed since the last games. Play again to see its results.</Callout>
        )}
        {playtest && !isOutdated && <Callout tone="note">{SIMULATED}</Callout>}
      </Card>
      {playtest && !isOutdated && (
        <>
          <Results playtest={playtest} />
          <Replay key={playtest.records.length} playtest={playtest} houses={houseNamesOf(evaluation)} />
        </>
      )}
      <BalanceCard tabletop={tabletop} />
    </div>
  );
}
