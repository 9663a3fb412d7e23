import type { IslandDate } from '@domain/island-date.ts';
import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useClosureNotices } from './api/use-closure-notices.ts';

/** Goes last in a page and sticks to the foot of the screen, so nothing moves when it arrives. */
export function ClosureBanner({ today }: { today: IslandDate | undefined }): ReactNode {
  const notices = useClosureNotices(today);
  const [dismissed, setDismissed] = useState(false);
  if (dismissed || notices.length === 0) return null;

  return (
    <aside
      aria-label="Closures"
      className="sticky bottom-0 z-30 max-h-[45dvh] overflow-y-auto bg-sun-300 text-ink-900 print:hidden"
    >
      <div className="mx-auto flex max-w-6xl items-start gap-2 pr-1 pl-4 sm:pl-6">
        <div className="min-w-0 grow space-y-2 py-3 text-[0.9375rem]/5 wrap-anywhere">
          {notices.map((notice) => (
            <p key={notice.id + notice.headline}>
              <strong>{notice.headline}</strong> {notice.message}
            </p>
          ))}
        </div>
        <button
          type="button"
          aria-label="Dismiss this notice"
          onClick={() => setDismissed(true)}
          className="sticky top-0 grid size-11 shrink-0 place-items-center rounded-full -outline-offset-4 outline-ink-900"
        >
          <X className="size-5" />
        </button>
      </div>
    </aside>
  );
}
