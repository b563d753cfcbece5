import type { ReactNode } from 'react';
import { formatDuration, formatSize } from '../../cad/base/units/format.ts';
import { SheetThumbnail } from '../components/SheetThumbnail.tsx';
import { describeThickness } from '../components/thickness.ts';
import { useUnits } from '../store/project.ts';
import type { JobSummary } from '../worker/engine.worker.ts';

const MOST_SHOWN = 24;

/** The sheets to take to the laser, each with the thickness that it is drawn for. */
export function JobPreview({ job }: { readonly job: JobSummary }): ReactNode {
  const { layout, cutShapes, materials, time } = job;
  const units = useUnits();
  const unshown = layout.sheets.length - MOST_SHOWN;
  if (layout.sheets.length === 0) return null;
  return (
    <ol className="job-sheets plain-list" aria-label="Sheets to cut" tabIndex={0}>
      {layout.sheets.slice(0, MOST_SHOWN).map((sheet, index) => {
        const material = sheet.recorded?.material ?? materials.get(sheet.material);
        return (
          <li key={index}>
            <SheetThumbnail sheet={sheet} cutShapes={cutShapes} colour={material?.colour} />
            <div className="grow">
              <p>{material?.name}</p>
              <p className="muted small">
                {formatSize(sheet, units)} · {material && describeThickness(material, units)}
              </p>
            </div>
            <span className="muted small">{sheet.cut ? 'cut' : formatDuration(time.sheets[index]?.total ?? 0)}</span>
          </li>
        );
      })}
      {unshown > 0 && <li className="muted">and {unshown} more</li>}
    </ol>
  );
}
