import { MoveHorizontal, Spline } from 'lucide-react';
import { type ReactNode } from 'react';
import { SAMPLES, type Advice } from '../../../../cad/kits/war-of-the-roses/aiming/advice.ts';
import {
  isOwnPrincess,
  sameSquare,
  withPiece,
  type Scene,
} from '../../../../cad/kits/war-of-the-roses/aiming/board.ts';
import { columnName } from '../../../../cad/kits/war-of-the-roses/board/board.ts';
import type { Lay } from '../../../../cad/ballistics/scatter.ts';
import { formatChance } from '../../../../cad/kits/war-of-the-roses/aiming/describe.ts';
import { formatDegrees, formatDraw } from '../../../../cad/kits/war-of-the-roses/cannon/drive/describe.ts';
import { formatLength, formatNumber } from '../../../../cad/base/units/format.ts';
import { Button } from '../../../components/Button.tsx';
import { Callout } from '../../../components/Callout.tsx';
import { Card, Stat } from '../../../components/Card.tsx';
import { Progress } from '../../../components/Progress.tsx';
import { rangeCard } from '../../../../cad/kits/war-of-the-roses/cannon/drive/range-card.ts';
import { useUnits } from '../../../store/project.ts';
import { headingName, pieceName, pieceOnSquare, squareName } from './names.ts';
import { SideView } from './SideView.tsx';
import { keepTrail, setCannonView, usePositionEdits } from './state.ts';

const OBSTACLES_LISTED = 3;

interface ShotProps {
  readonly scene: Scene;
  readonly advice: Advice;
  readonly lay: Lay;
}

function BestShot({ scene, advice, lay }: ShotProps): ReactNode {
  const { target, chance, princessChance, inTheWay } = advice;
  const { field } = scene.setup;
  const { scatter } = scene;
  const { standBehind } = usePositionEdits();
  const tryIt = (): void => {
    keepTrail(lay);
    setCannonView({
      panel: 'shot',
      lay,
      standIn: scene.pieces.some((piece) => sameSquare(piece, target)) ? undefined : target,
    });
  };
  return (
    <>
      <p>Stand the cannon behind column {columnName(Math.ceil(scene.cannonAt / field.pitch))}, and set:</p>
      <div className="cannon-setting">
        <Stat label="Draw" value={formatDraw(scene.setup.geometry, lay.draw)} />
        <Stat label="Elevation" value={formatDegrees(lay.elevation)} />
        <Stat label="Turn" value={headingName(lay.heading)} />
      </div>
      <div className="cannon-odds" data-risky={princessChance > 0}>
        <Stat label="Hit" value={formatChance(chance)} />
        <Stat label="Your princess" value={princessChance > 0 ? formatChance(princessChance) : '0 %'} />
      </div>
      {princessChance > 0 && <Callout tone="warning">Hitting your own princess loses the game.</Callout>}
      <div>
        <h3 className="eyebrow">In the way, or close by</h3>
        {inTheWay.length === 0 && <p>Nothing.</p>}
        {inTheWay.slice(0, OBSTACLES_LISTED).map((obstacle) => (
          <p key={squareName(obstacle.piece)} className="row">
            <span className="grow cannon-sentence">{pieceOnSquare(field, obstacle.piece)}</span>
            <span className="digits">{formatChance(obstacle.chance)}</span>
          </p>
        ))}
      </div>
      <SideView label="The shot from the side" scene={withPiece(scene, target)} lay={lay} />
      <div className="row">
        <Button icon={Spline} onClick={tryIt}>
          Try this shot
        </Button>
        <Button icon={MoveHorizontal} onClick={() => standBehind(target.column)}>
          Line up the cannon
        </Button>
      </div>
      <p className="muted small">
        First contact of {SAMPLES} shots that scatter by {formatLength(scatter.draw)} in draw,{' '}
        {formatNumber(scatter.elevation, 2)}° in elevation and {formatNumber(scatter.heading, 2)}° in heading.
      </p>
    </>
  );
}

export function AdviceCard({
  scene,
  advice,
}: {
  readonly scene: Scene;
  readonly advice: Advice | undefined;
}): ReactNode {
  const units = useUnits();
  if (!advice) {
    return (
      <Card title="Best shot">
        <Progress label="Finding the best shot" />
      </Card>
    );
  }
  const { field } = scene.setup;
  const standBack = rangeCard(scene.setup)[advice.row - 1]?.standBack ?? 0;
  const isEmpty = !scene.pieces.some((piece) => sameSquare(piece, advice));
  const subject = (
    <span className="muted cannon-sentence">
      {isEmpty ? 'if a soldier stood there' : pieceName(field, advice.target)}
    </span>
  );
  return (
    <Card title={`Best shot at ${squareName(advice)}`} actions={subject} className="cannon-advice">
      {advice.lay && <BestShot scene={scene} advice={advice} lay={advice.lay} />}
      {!advice.lay && isOwnPrincess(field, advice.target) && (
        <Callout tone="warning">That is your own princess. Hitting her loses the game.</Callout>
      )}
      {!advice.lay && !isOwnPrincess(field, advice.target) && (
        <Callout tone="warning">
          No setting of the cannon hits this square from where it stands.{' '}
          {standBack > 0
            ? `Move it ${formatLength(standBack, units)} back, and use the range card.`
            : 'Slide the cannon, or tune it.'}
        </Callout>
      )}
    </Card>
  );
}
