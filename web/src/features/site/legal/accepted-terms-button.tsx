import type { AcceptedTerms } from '@contract/site/legal.ts';
import { formatInstant } from '@domain/format-date.ts';
import type { ReactNode } from 'react';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { Dialog } from '@/ui/dialog.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { useAcceptedTerms } from './api/use-accepted-terms.ts';
import { Clauses } from './clauses.tsx';

function Accepted({ accepted }: AcceptedTerms): ReactNode {
  if (!accepted)
    return <p>Whoever now pays for this property did not sign it up on the website.</p>;
  const { acceptedAt, version, filledIn } = accepted;
  const when = formatInstant(acceptedAt);
  if (!version || !filledIn) return <p>Agreed to on {when}, before the terms had versions.</p>;
  return (
    // The clauses are set for a page, where they would be larger than the dialog's own title.
    <div className="wrap-anywhere [&_h2]:text-lg [&>div]:p-4 [&>div]:text-base [&>section]:mt-6">
      <p>
        Version {version.number}, agreed to on {when}, with the fees and details of that day.
      </p>
      <Clauses content={version.content} filledIn={filledIn} isNumbered />
    </div>
  );
}

function Terms({ subscriptionId }: { subscriptionId: string }): ReactNode {
  return (
    <Loaded query={useAcceptedTerms(subscriptionId)}>{(terms) => <Accepted {...terms} />}</Loaded>
  );
}

export function AcceptedTermsButton({ subscriptionId }: { subscriptionId: string }): ReactNode {
  return (
    <DialogButton label="Agreed Terms">
      {(close) => (
        <Dialog title="Agreed Terms" onClose={close}>
          <Terms subscriptionId={subscriptionId} />
        </Dialog>
      )}
    </DialogButton>
  );
}
