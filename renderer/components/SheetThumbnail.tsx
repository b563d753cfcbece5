import { memo, type ReactNode } from 'react';
import type { Sheet } from '../../cad/shop/stock/types.ts';
import type { CutShape } from '../../cad/shop/kerf/types.ts';
import type { Evaluation } from '../../cad/project/evaluation.ts';
import { ringsPath } from '../drawing/path-data.ts';
import '../drawing/drawing.css';

const outlines = new WeakMap<CutShape, string>();

function outlineOf(shape: CutShape | undefined): string | undefined {
  if (shape && !outlines.has(shape)) outlines.set(shape, ringsPath([shape.outline]));
  return shape && outlines.get(shape);
}

interface SheetThumbnailProps {
  readonly sheet: Sheet;
  readonly cutShapes: Evaluation['cutShapes'];
  readonly colour: string | undefined;
}

export const SheetThumbnail = memo(function SheetThumbnail(props: SheetThumbnailProps): ReactNode {
  const { sheet, colour } = props;
  const { cutShapes } = sheet.recorded ?? props;
  return (
    <svg className="sheet-thumbnail" viewBox={`0 ${-sheet.height} ${sheet.width} ${sheet.height}`} aria-hidden>
      <g transform="scale(1 -1)" fill={colour}>
        {sheet.outline ? (
          <polygon points={sheet.outline.join(' ')} />
        ) : (
          <rect width={sheet.width} height={sheet.height} />
        )}
        {sheet.placements.map(({ part, x, y, rotationDeg, mirrored }, index) => (
          <path
            key={index}
            d={outlineOf(cutShapes.get(part))}
            transform={`translate(${x} ${y}) rotate(${rotationDeg})${mirrored ? ' scale(-1 1)' : ''}`}
          />
        ))}
      </g>
    </svg>
  );
});
