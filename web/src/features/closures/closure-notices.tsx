import type { ClosureNotice } from '@contract/closures/closures.ts';
import type { ReactNode } from 'react';
import { Callout } from '@/ui/callout.tsx';
import { describeClosure } from './describe-closure.ts';

export function ClosureNotices({ notices }: { notices: ClosureNotice[] }): ReactNode {
  if (notices.length === 0) return null;
  return (
    <section aria-label="Closures" className="mb-4 space-y-2">
      {notices.map((notice) => (
        <Callout key={notice.id} tone="warning" title={describeClosure(notice)}>
          <p className="whitespace-pre-line">{notice.message}</p>
        </Callout>
      ))}
    </section>
  );
}
