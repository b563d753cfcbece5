import { memo, type ReactNode } from 'react';
import { boundsOf } from '../../../cad/base/geometry/measure.ts';
import { flatPart } from '../../../cad/model/design/build.ts';
import type { RowPicture } from '../../../cad/model/design/design.ts';
import { appearanceOf } from '../../../cad/model/solids/appearance.ts';
import { linesPath, regionsPath } from '../../drawing/path-data.ts';
import { useEvaluations } from '../../store/evaluation.ts';
import '../../drawing/drawing.css';

const PAPER = { face: '#ffffff', score: '#1d1a17', engrave: '#1d1a17' };

const Face = memo(function Face({ face }: { readonly face: RowPicture['faces'][number] }): ReactNode {
  const materials = useEvaluations((state) => state.latest?.materials);
  const { material = '', marks } = face;
  const look = materials?.has(material)
    ? appearanceOf(flatPart({ ...face, material, name: '', label: '', parameters: [] }), materials)
    : PAPER;
  const { minX, maxY, width, height } = boundsOf(face.outline);
  return (
    <svg viewBox={`${minX} ${-maxY} ${width} ${height}`} aria-hidden>
      <g transform="scale(1 -1)">
        <path className="part-body" d={regionsPath([face])} fill={look.face} />
        {marks.map((mark, index) =>
          mark.operation === 'score' ? (
            <path key={index} className="part-score" d={linesPath(mark.lines)} stroke={look.score} />
          ) : (
            <path key={index} className="part-engraving" d={regionsPath(mark.regions)} fill={look.engrave} />
          ),
        )}
      </g>
    </svg>
  );
});

/** What a row comes to, as the newest evaluation has it. */
export function RowFaces({ row, most }: { readonly row: number; readonly most: number }): ReactNode {
  const faces = useEvaluations((state) => state.latest?.design.rowPictures?.find((one) => one.row === row)?.faces);
  return (
    <div className="row-faces">
      {faces?.slice(0, most).map((face, index) => (
        <Face key={index} face={face} />
      ))}
    </div>
  );
}
