import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  cardOf,
  errorsTableOf,
  rangeCard,
  reachFindings,
} from '../../../../cad/kits/war-of-the-roses/cannon/drive/range-card.ts';
import { cardHouses, houseSetupOf } from '../../../../cad/kits/war-of-the-roses/cannon/drive/measured.ts';
import { boundsOf } from '../../../../cad/base/geometry/measure.ts';
import type { Attachment } from '../../../../cad/model/design/design.ts';
import type { Part } from '../../../../cad/model/design/part.ts';
import { writeCsv } from '../../../../exports/csv.ts';
import { Button } from '../../../components/Button.tsx';
import { Card } from '../../../components/Card.tsx';
import { TableCard } from '../../../components/DataTable.tsx';
import { FindingsList } from '../../../components/FindingsList.tsx';
import { PartShape, shapeOf } from '../../../drawing/PartShape.tsx';
import { useEvaluation } from '../../../store/evaluation.ts';
import { host } from '../../../store/host.ts';
import { notify, notifyError } from '../../../store/notices.ts';
import { SideView } from './SideView.tsx';
import { useCannon, useScene } from './state.ts';

async function save(card: Attachment): Promise<void> {
  const place = card.kind === 'csv' && (await host.saveFile({ name: card.fileName, bytes: writeCsv(card.rows) }));
  if (place) notify(`Saved the range card: ${place}`);
}

function Tag({ part }: { readonly part: Part }): ReactNode {
  const { minX, maxY, width, height } = boundsOf(shapeOf(part).outline);
  return (
    <svg
      className="cannon-tag"
      role="img"
      aria-label={part.label}
      viewBox={`${minX - 1} ${-maxY - 1} ${width + 2} ${height + 2}`}
    >
      <g transform="scale(1 -1)">
        <PartShape part={part} side="front" />
      </g>
    </svg>
  );
}

export function CardPanel(): ReactNode {
  const { parts } = useEvaluation().design;
  const cannon = useCannon();
  const { get } = cannon;
  const [first] = cardHouses(cannon.setup, get);
  const house = first && (cannon.house ?? first);
  const setup = cannon.house ? cannon.setup : houseSetupOf(cannon.setup, get, house);
  const scene = { ...useScene(), setup };
  const card = rangeCard(setup);
  const { table, file } = cardOf(setup, get, house);
  const errors = errorsTableOf(setup);
  const tags = parts.filter(
    ({ name }) => name.startsWith('range-tag') && (!house || name === 'range-tag' || name.endsWith(house)),
  );
  const reached = card.flatMap(({ row, setting, standBack }) =>
    setting && standBack === 0 ? [{ row, ...setting }] : [],
  );
  const farthest = reached.at(-1);
  const button = (
    <Button size="small" icon={Download} onClick={() => void save(file).catch(notifyError)}>
      Save as CSV
    </Button>
  );
  return (
    <div className="cannon-panel cannon-card">
      <TableCard table={table} />
      <Card title="The tag and its shots" actions={button} className="cannon-fill">
        <p className="muted">
          The card is marked on each cannon's tag, and is in every export as {file.fileName}. After calibrating, cut the
          tag again.
        </p>
        <div className="row">
          {tags.map((tag) => (
            <Tag key={tag.name} part={tag} />
          ))}
        </div>
        <FindingsList findings={reachFindings(setup, get, house)} />
        {farthest && (
          <SideView
            label="The card's shot for each row, from the side"
            scene={{
              ...scene,
              pieces: [{ kind: 'soldier', column: 1, row: farthest.row }],
              cannonAt: setup.field.pitch / 2,
            }}
            lay={{ ...farthest, heading: 0 }}
            trails={reached.slice(0, -1)}
          />
        )}
      </Card>
      {errors && (
        <div className="cannon-span">
          <TableCard table={errors} />
        </div>
      )}
    </div>
  );
}
