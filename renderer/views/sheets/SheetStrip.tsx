import { useEffect, useRef, type ReactNode } from 'react';
import { formatDuration } from '../../../cad/base/units/format.ts';
import { tickSheets, usePendingTicks } from '../../actions/build.ts';
import { ListBox, ListOption } from '../../components/ListBox.tsx';
import { SheetThumbnail } from '../../components/SheetThumbnail.tsx';
import { useEvaluation } from '../../store/evaluation.ts';
import { useProject } from '../../store/project.ts';

/** Sheets further than this from the one on show get no picture: a large job has hundreds. */
const PICTURED = 12;

interface SheetStripProps {
  /** An index in the layout. */
  readonly shown: number;
  readonly onShow: (number: number) => void;
}

/** A list box may hold only options, so the ticks lie over it. */
function Ticks({ shown }: Pick<SheetStripProps, 'shown'>): ReactNode {
  const { layout, canExport } = useEvaluation();
  const recorded = useProject(({ project }) => project.build?.sheets);
  const pending = usePendingTicks();
  return (
    <div className="sheets-ticks" role="group" aria-label="Sheets that are cut">
      {layout.sheets.map(({ number = 0 }, index) => {
        const record = recorded?.find((sheet) => sheet.number === number);
        return (
          <label key={number} title={`Sheet ${number} is cut`}>
            <input
              type="checkbox"
              aria-label={`Sheet ${number} is cut`}
              tabIndex={index === shown ? 0 : -1}
              disabled={!record && !canExport}
              checked={pending[number] ?? record?.cut ?? false}
              onChange={({ target }) => void tickSheets([number], target.checked)}
            />
          </label>
        );
      })}
    </div>
  );
}

export function SheetStrip({ shown, onShow }: SheetStripProps): ReactNode {
  const { layout, cutShapes, materials, time } = useEvaluation();
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    ref.current?.children[shown]?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [shown]);
  return (
    <div className="sheets-scroller">
      <ListBox ref={ref} className="sheets-strip" aria-label="Sheets" orientation="horizontal">
        {layout.sheets.map((sheet, index) => {
          const material = sheet.recorded?.material ?? materials.get(sheet.material);
          const state = sheet.cut ? 'cut' : formatDuration(time.sheets[index]?.total ?? 0);
          return (
            <ListOption
              key={sheet.number}
              selected={index === shown}
              title={material?.name}
              data-cut={sheet.cut}
              onSelect={() => onShow(sheet.number!)}
            >
              {Math.abs(index - shown) <= PICTURED && (
                <SheetThumbnail sheet={sheet} cutShapes={cutShapes} colour={material?.colour} />
              )}
              <span className="sheets-strip-caption">
                <span className="visually-hidden">Sheet </span>
                <strong>{sheet.number}</strong> <span className="muted">{state}</span>
                <span className="visually-hidden">, {material?.name}</span>
              </span>
            </ListOption>
          );
        })}
      </ListBox>
      <Ticks shown={shown} />
    </div>
  );
}
