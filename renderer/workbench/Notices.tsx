import { X } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { IconButton } from '../components/Button.tsx';
import { Callout } from '../components/Callout.tsx';
import { dismissNotice, useNotices } from '../store/notices.ts';

export function Notices(): ReactNode {
  const notices = useNotices((state) => state.notices);
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Showing it afresh lifts it over any dialog that has opened since.
    ref.current?.togglePopover(false);
    ref.current?.togglePopover(true);
  }, [notices]);
  return (
    <div ref={ref} className="notices" popover="manual" role="status">
      {notices.map(({ id, tone, text }) => (
        <Callout key={id} tone={tone}>
          <div className="row">
            <span className="grow">{text}</span>
            <IconButton icon={X} size="small" label="Dismiss" onClick={() => dismissNotice(id)} />
          </div>
        </Callout>
      ))}
    </div>
  );
}
