import { useMemo, type ReactNode } from 'react';
import { shotReport } from '../../../../cad/kits/war-of-the-roses/aiming/reports.ts';
import { outcomeOf, sameSquare, withPiece, type Scene } from '../../../../cad/kits/war-of-the-roses/aiming/board.ts';
import type { Lay } from '../../../../cad/ballistics/scatter.ts';
import { formatDraw, notchOf } from '../../../../cad/kits/war-of-the-roses/cannon/drive/describe.ts';
import { settingFindings } from '../../../../cad/kits/war-of-the-roses/aiming/setting-findings.ts';
import { LONGEST } from '../../../../cad/kits/war-of-the-roses/aiming/shot-text.ts';
import { headingScaleOf, nearestDraw } from '../../../../cad/ballistics/repeatable.ts';
import { ballMassFindings } from '../../../../cad/kits/war-of-the-roses/cannon/drive/typed-values.ts';
import { inUnits } from '../../../../cad/model/design/finding.ts';
import { formatNumber, formatQuantity } from '../../../../cad/base/units/format.ts';
import { Card, Stat } from '../../../components/Card.tsx';
import { FindingsList } from '../../../components/FindingsList.tsx';
import { Slider } from '../../../components/Slider.tsx';
import { ParamField } from '../../../form/ParamField.tsx';
import { QuantityInput } from '../../../form/QuantityInput.tsx';
import { useUnits } from '../../../store/project.ts';
import { pieceOnSquare, squareName } from './names.ts';
import { RangeSolver } from './RangeSolver.tsx';
import { SideView } from './SideView.tsx';
import { isOnBoard, keepTrail, setCannonView, useCannon, useCannonView, useScene } from './state.ts';

function outcomeText(scene: Scene, lay: Lay): string {
  const { field } = scene.setup;
  const { piece, time, at } = outcomeOf(scene, lay);
  if (piece) return `Hits ${pieceOnSquare(field, piece)}`;
  if (time === 0) return 'The ball does not leave the barrel';
  const square = { column: Math.ceil(at[0] / field.pitch), row: Math.ceil(at[1] / field.pitch) };
  if (square.row < 1) return 'Falls short of the board';
  return square.row > field.rows || square.column < 1 || square.column > field.columns
    ? 'Flies off the board'
    : `Lands on ${squareName(square)}`;
}

/** The position, with the soldier that Aim imagined on an empty square. */
function useSceneWithTarget(): Scene {
  const scene = useScene();
  const standIn = useCannonView((state) => state.standIn);
  return useMemo(() => {
    const isFree =
      standIn && isOnBoard(scene.setup.field, standIn) && !scene.pieces.some((piece) => sameSquare(piece, standIn));
    return isFree ? withPiece(scene, standIn) : scene;
  }, [scene, standIn]);
}

export function ShotPanel(): ReactNode {
  const scene = useSceneWithTarget();
  const { setup, get } = useCannon();
  const units = useUnits();
  const { geometry } = setup;
  const { draws, drawStop, minElevation, maxElevation, elevationStep } = geometry;
  const turn = headingScaleOf(geometry);
  const lay = useCannonView((state) => state.lay) ?? {
    draw: draws.at(-4) ?? draws.at(-2) ?? drawStop,
    elevation: 25,
    heading: 0,
  };
  const trails = useCannonView((state) => state.trails).filter(
    ({ draw, elevation }) => draw !== lay.draw || elevation !== lay.elevation,
  );
  const outcome = outcomeText(scene, lay);

  const change = (changes: Partial<Lay>): void => {
    // The shot that the view opened with has no gesture of its own to leave a trail.
    if (useCannonView.getState().trails.length === 0) keepTrail(lay);
    setCannonView({ lay: { ...lay, ...changes } });
  };
  const settle = (): void => keepTrail(useCannonView.getState().lay ?? lay);
  // A box takes what a slider cannot reach, so that a finding can say what is wrong with it.
  const controls = [
    {
      key: 'draw',
      label: 'Draw',
      slide: { min: 0, max: drawStop, step: 0.05 },
      type: { quantity: 'length', min: 0, max: LONGEST.draw, displayUnit: 'mm' },
    },
    {
      key: 'elevation',
      label: 'Elevation',
      slide: { min: minElevation, max: maxElevation, step: elevationStep },
      type: { quantity: 'angle', min: 0, max: 90 },
    },
    {
      key: 'heading',
      label: 'Turn right',
      slide: { min: -turn.most, max: turn.most, step: turn.step },
      type: { quantity: 'angle', min: -85, max: 85 },
    },
  ] as const;

  return (
    <div className="cannon-panel cannon-shot">
      <Card className="cannon-fill cannon-span cannon-result">
        <div className="cannon-stats">
          <h2 className="grow cannon-outcome" aria-live="polite">
            {outcome}
          </h2>
          {shotReport(setup, lay, units).map((figure) => (
            <Stat key={figure.label} {...figure} />
          ))}
        </div>
        <FindingsList
          findings={[...settingFindings(setup, get, lay), ...ballMassFindings(get)].map((found) =>
            inUnits(found, units),
          )}
        />
        <SideView
          label={`The shot from the side. ${outcome}.`}
          scene={scene}
          lay={lay}
          trails={trails}
          fading
          showsRange
        />
      </Card>
      <Card>
        <div className="cannon-controls">
          {controls.map(({ key, label, slide, type }) => {
            const shared = { value: lay[key], onChange: (value: number) => change({ [key]: value }), onEnd: settle };
            // A latch holds nothing between its notches, so its slider moves from one to the next.
            const notches = key === 'draw' &&
              geometry.drawnBy === 'notch' && {
                min: 1,
                max: draws.length,
                step: 1,
                value: draws.indexOf(nearestDraw(geometry, lay.draw)) + 1,
                valueText: formatDraw(geometry, lay.draw),
                onChange: (notch: number) => change({ draw: draws[notch - 1] ?? drawStop }),
              };
            return (
              <div key={key}>
                <span>{notches && notchOf(geometry, lay.draw) ? notches.valueText : label}</span>
                <Slider
                  label={label}
                  valueText={formatQuantity(lay[key], type.quantity, '', 2)}
                  {...slide}
                  {...shared}
                  {...notches}
                />
                <QuantityInput label={label} {...type} {...shared} value={Number(formatNumber(lay[key], 2))} />
              </div>
            );
          })}
          <ParamField paramKey="ball.material" />
        </div>
      </Card>
      <RangeSolver
        setup={setup}
        onChoose={(setting) => {
          change(setting);
          settle();
        }}
      />
    </div>
  );
}
