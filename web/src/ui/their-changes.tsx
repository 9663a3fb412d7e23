import type { ReactNode } from 'react';
import { Callout } from './callout.tsx';

export function TheirChanges({ changes }: { changes: string[] | undefined }): ReactNode {
  if (!changes) return null;
  return (
    <Callout tone="danger" title="Not saved yet: someone else made a change first">
      <ul className="my-1 list-disc pl-5">
        {changes.map((change) => (
          <li key={change}>{change}</li>
        ))}
      </ul>
      What you typed is kept. Check the form, then save again.
    </Callout>
  );
}
