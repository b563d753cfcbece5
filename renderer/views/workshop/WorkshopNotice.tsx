import type { ReactNode } from 'react';
import { remakeProject } from '../../actions/workshop.ts';
import { Button } from '../../components/Button.tsx';
import { showView } from '../../store/view.ts';
import { useDifferences } from './use-differences.ts';
import './workshop.css';

/** Above the form, while the project would be cut otherwise than the workshop says. */
export function WorkshopNotice(): ReactNode {
  if (!useDifferences().some(({ changesCut }) => changesCut)) return null;
  return (
    <section className="workshop-notice" aria-label="Your workshop">
      <p>This project’s laser, measurements or offcuts are not those of your workshop.</p>
      <div className="row">
        <Button size="small" onClick={remakeProject}>
          Remake it for my workshop
        </Button>
        <Button size="small" variant="quiet" onClick={() => showView('workshop')}>
          Compare
        </Button>
      </div>
    </section>
  );
}
