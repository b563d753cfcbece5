import type { ReactNode } from 'react';
import { formatNumber, plural } from '../../../../cad/base/units/format.ts';
import {
  ABOUT_RANGES,
  endingsTable,
  percent,
  rangeOf,
  SKILL_NAMES,
  trialsTable,
} from '../../../../cad/kits/war-of-the-roses/playtest/describe.ts';
import type { Playtest } from '../../../../cad/kits/war-of-the-roses/playtest/playtest.ts';
import { Card, Stat } from '../../../components/Card.tsx';
import { TableCard } from '../../../components/DataTable.tsx';

function LengthChart({ playtest: { records } }: { readonly playtest: Playtest }): ReactNode {
  const longest = records.reduce((most, { rounds }) => Math.max(most, rounds), 10);
  const counts = Array.from(
    { length: longest },
    (_, index) => records.filter(({ rounds }) => rounds === index + 1).length,
  );
  const labelEvery = longest > 24 ? 5 : 1;
  return (
    <div className="playtest-lengths" role="img" aria-label="How many games lasted each number of rounds">
      {counts.map((count, index) => (
        <div key={index} title={`${plural(count, 'game')} lasted ${plural(index + 1, 'round')}`}>
          <i style={{ height: `${(56 * count) / Math.max(...counts)}px` }} />
          <span className="muted small">{(index + 1) % labelEvery === 0 && index + 1}</span>
        </div>
      ))}
    </div>
  );
}

export function Results({ playtest }: { readonly playtest: Playtest }): ReactNode {
  const { games, rounds, firstPlayerWins, shots, hits, fights } = playtest.summary;
  const players = SKILL_NAMES[playtest.match.entrants[0].skill];
  return (
    <>
      <Card title="Results" actions={<span className="muted small">{`${plural(games, 'game')} · ${players}`}</span>}>
        <div className="playtest-headline">
          <Stat
            label="Median length"
            value={plural(rounds.value, 'round')}
            detail={`(${rangeOf(rounds, 1)}); a round is a turn each`}
          />
          <Stat
            label="First player wins"
            value={percent(firstPlayerWins.value)}
            detail={`(${rangeOf(firstPlayerWins)}); half is fair`}
          />
          <Stat
            label="Shots that hit"
            value={percent(hits / (shots || 1))}
            detail={`${formatNumber(shots, 1)} shots and ${formatNumber(fights, 1)} fights a game`}
          />
        </div>
        <LengthChart playtest={playtest} />
        <p className="muted small">Games by their length in rounds. {ABOUT_RANGES}</p>
      </Card>
      <div className="playtest-pair">
        <TableCard table={endingsTable(playtest)} />
        <TableCard table={trialsTable(playtest)} />
      </div>
    </>
  );
}
