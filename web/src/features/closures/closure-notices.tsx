import type { ClosureNotice } from '@contract/closures/closures.ts';
import type { ReactNode } from 'react';
import { Callout } from '@/ui/callout.tsx';

export function ClosureNotices({ notices }: { notices: ClosureNotice[] }): ReactNode {
  if (notices.length === 0) return null;
  return (
    <section aria-label="Closures" className="mb-4 space-y-2">
      {notices.map((notice) => (
        <Callout key={notice.id + notice.headline} tone="warning" title={notice.headline}>
          <p className="whitespace-pre-line">{notice.message}</p>
        </Callout>
      ))}
    </section>
  );
}
