import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { plural } from '../../../../cad/base/units/format.ts';
import { gridOf } from '../../../../cad/kits/war-of-the-roses/playtest/board.ts';
import { commentOn, verdictOn, type HouseNames } from '../../../../cad/kits/war-of-the-roses/playtest/commentary.ts';
import { ENDING_NAMES } from '../../../../cad/kits/war-of-the-roses/playtest/describe.ts';
import type { Playtest } from '../../../../cad/kits/war-of-the-roses/playtest/playtest.ts';
import { Button } from '../../../components/Button.tsx';
import { Callout } from '../../../components/Callout.tsx';
import { Card } from '../../../components/Card.tsx';
import { Slider } from '../../../components/Slider.tsx';
import { useAnswerFrom, type Question } from '../../../worker/use-answer.ts';
import type { Moment } from '../../../../cad/kits/war-of-the-roses/playtest/game.ts';
import type { PlaytestWorker } from './playtest.worker.ts';
import { ReplayBoard, ReplayKey } from './ReplayBoard.tsx';
import { Choice } from './RunControls.tsx';
import { askReplayer } from './runs.ts';

const LINES_SHOWN = 7;

export function Replay({
  playtest: { match, records },
  houses,
}: {
  readonly playtest: Playtest;
  readonly houses: HouseNames;
}): ReactNode {
  const [game, setGame] = useState(0);
  const [step, setStep] = useState(0);
  const question = useCallback<Question<Moment[], PlaytestWorker>>(
    (worker) => worker.replay(match, game),
    [match, game],
  );
  const { value: moments, failure, fresh } = useAnswerFrom(askReplayer, question);
  if (failure !== undefined) return <Callout tone="error">{failure}</Callout>;
  if (!moments) return null;

  const { columns, rows } = match.tabletop.cannons[0].setup.field;
  const grid = gridOf(columns, rows);
  const last = moments.length - 1;
  const at = Math.min(step, last);
  const moment = moments[at]!;
  const nameOf = (index: number): string =>
    `${index + 1}. ${ENDING_NAMES[records[index]!.ending]}, ${plural(records[index]!.rounds, 'round')}`;
  const choose = (chosen: number): void => {
    setGame(chosen);
    setStep(0);
  };
  return (
    <Card title="Replay a game">
      <div className="playtest-replay" aria-busy={!fresh}>
        <ReplayBoard grid={grid} moment={moment} />
        <div className="stack">
          <Choice label="Game" value={game} options={[...records.keys()]} nameOf={nameOf} onChange={choose} />
          <div className="row">
            <Button icon={ChevronLeft} onClick={() => setStep(Math.max(0, at - 1))}>
              Back
            </Button>
            <Slider
              label="Step"
              value={at}
              min={0}
              max={last}
              step={1}
              valueText={`Round ${moment.round}`}
              onChange={setStep}
            />
            <Button icon={ChevronRight} onClick={() => setStep(Math.min(last, at + 1))}>
              Next
            </Button>
          </div>
          <ReplayKey houses={houses} />
          <h3 className="eyebrow">Round {moment.round}</h3>
          <div className="playtest-commentary">
            {moments.slice(Math.max(0, at - LINES_SHOWN), at).map((earlier, index) => (
              <p key={index} className="muted">
                {commentOn(earlier, grid, houses)}
              </p>
            ))}
            <p role="status">
              {commentOn(moment, grid, houses)} {at === last && fresh && verdictOn(records[game]!, houses)}
            </p>
          </div>
        </div>
      </div>
    </Card>
  );
}
