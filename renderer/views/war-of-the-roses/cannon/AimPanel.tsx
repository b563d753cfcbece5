import { BrickWall, Crosshair, Crown, Swords } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import type { Square } from '../../../../cad/kits/war-of-the-roses/aiming/piece.ts';
import { Button } from '../../../components/Button.tsx';
import { Callout } from '../../../components/Callout.tsx';
import { Card } from '../../../components/Card.tsx';
import { Segmented, type Choice } from '../../../components/Tabs.tsx';
import { AdviceCard } from './AdviceCard.tsx';
import { heatColour } from './BoardView.tsx';
import { useCalculation } from './calculator.ts';
import {
  pieceFor,
  setCannonView,
  useCannonView,
  usePosition,
  usePositionEdits,
  useScene,
  useTarget,
  withToggled,
  type Tool,
} from './state.ts';
import { OwnPieceTools } from './OwnPieceTools.tsx';
import { TopView } from './TopView.tsx';

const TOOLS: readonly Choice<Tool>[] = [
  { id: 'aim', label: 'Target', icon: Crosshair },
  { id: 'wall', label: 'Wall', icon: BrickWall },
  { id: 'soldier', label: 'Soldier', icon: Swords },
  { id: 'princess', label: 'Princess', icon: Crown },
];
const UNREAD_LISTED = 4;
const NOTHING: readonly never[] = [];
const HEAT_SCALE = `linear-gradient(to right, ${[0, 0.2, 0.4, 0.6, 0.8, 1].map(heatColour).join()})`;

export function AimPanel(): ReactNode {
  const scene = useScene();
  const target = useTarget(scene.setup.field);
  const tool = useCannonView((state) => state.tool);
  const { unread } = usePosition();
  const { setPieces, showExample } = usePositionEdits();
  const advice = useCalculation(useCallback((calculator) => calculator.advise(scene, target), [scene, target]));
  const heat = useCalculation(useCallback((calculator) => calculator.heatMap(scene), [scene]));
  const press = useCallback(
    (square: Square) =>
      tool === 'aim'
        ? setCannonView({ target: square })
        : setPieces(withToggled(scene, pieceFor(scene.setup.field, tool, square))),
    [scene, tool, setPieces],
  );
  const failure = advice.failure ?? heat.failure;
  return (
    <div className="cannon-panel cannon-aim" aria-busy={!(advice.fresh && heat.fresh)}>
      <Card className="cannon-fill">
        <div className="row">
          <Segmented
            label="A click on a square"
            items={TOOLS}
            value={tool}
            onChange={(id) => setCannonView({ tool: id })}
          />
          <span className="grow" />
          <Button size="small" variant="quiet" onClick={showExample}>
            Example
          </Button>
          <Button size="small" variant="quiet" onClick={() => setPieces([])}>
            Clear
          </Button>
        </div>
        <OwnPieceTools field={scene.setup.field} />
        {unread.length > 0 && (
          <Callout tone="note">
            The saved position has pieces that this kit lacks, or has no square for:{' '}
            {unread.slice(0, UNREAD_LISTED).join(', ')}
            {unread.length > UNREAD_LISTED ? ' and more' : ''}. Your next change drops them.
          </Callout>
        )}
        <TopView
          scene={scene}
          heat={heat.value ?? NOTHING}
          target={target}
          impacts={advice.value?.impacts ?? NOTHING}
          onPress={press}
        />
        <div className="cannon-legend muted small">
          <span className="row">
            Chance of a hit: 0 <i className="cannon-heat-scale" style={{ background: HEAT_SCALE }} /> 100 %
          </span>
          <span className="row">
            <i className="cannon-risk-mark" /> Risks your princess
          </span>
        </div>
      </Card>
      {failure === undefined ? (
        <AdviceCard scene={scene} advice={advice.value} />
      ) : (
        <Callout tone="error">{failure}</Callout>
      )}
    </div>
  );
}
