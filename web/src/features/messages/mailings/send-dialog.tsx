import type { MailingPreview } from '@contract/messages/mailings.ts';
import { formatCount } from '@domain/format-count.ts';
import { formatInstant } from '@domain/format-date.ts';
import type { ReactNode } from 'react';
import { messageOf } from '@/lib/api-error.ts';
import { plural } from '@/lib/plural.ts';
import { useOnceKey } from '@/lib/use-once-key.ts';
import { useProposal } from '@/lib/use-proposal.ts';
import { Button } from '@/ui/button.tsx';
import { Callout } from '@/ui/callout.tsx';
import { Dialog, DialogActions } from '@/ui/dialog.tsx';
import { Fact, Facts } from '@/ui/facts.tsx';
import { sending, type Draft } from '../api/sending.ts';
import { useTestMailing } from '../api/use-mailings.ts';

function Overflow({ byMail, mailsLeft, mailsPerDay }: MailingPreview): ReactNode {
  if (mailsLeft === null || mailsPerDay === null || byMail <= mailsLeft) return null;
  const days = Math.ceil((byMail - mailsLeft) / mailsPerDay);
  return (
    <Callout tone="warning" title="This will not fit in the day's mail allowance">
      There is room for {formatCount(mailsLeft)} of the {plural(byMail, 'email')}. The rest take up
      to {plural(days, 'more day')}.
    </Callout>
  );
}

interface SendDialogProps {
  draft: Draft;
  first: MailingPreview;
  onSent: () => void;
  onClose: () => void;
}

export function SendDialog({ draft, first, onSent, onClose }: SendDialogProps): ReactNode {
  const onceKey = useOnceKey();
  const {
    preview: shown = first,
    isLoading,
    isSaving,
    refusal,
    confirm,
  } = useProposal(sending(draft, onceKey), { first, onDone: onSent });
  const test = useTestMailing();
  const { byMail, byText, byCall, leftOut, text } = shown;
  const people = byMail + byText + byCall;
  const failure = refusal ?? test.error;

  return (
    <Dialog
      title={
        people > 0 ? `Write to ${plural(people, 'person', 'people')}?` : 'This would reach nobody'
      }
      onClose={onClose}
    >
      <div className="space-y-4">
        <Facts className="grid-cols-3 rounded-xl bg-sand-100 px-4 py-3">
          <Fact label="By email">{formatCount(byMail)}</Fact>
          <Fact label="By text">{formatCount(byText)}</Fact>
          <Fact label="Call list">{formatCount(byCall)}</Fact>
          <Fact label="Left out" className="col-span-3">
            {leftOut > 0
              ? `${plural(leftOut, 'person', 'people')}, who unsubscribed or cannot be mailed`
              : null}
          </Fact>
        </Facts>
        <Overflow {...shown} />
        <Facts>
          <Fact label="When">{draft.sendAt && formatInstant(draft.sendAt)}</Fact>
          <Fact label="Subject">{draft.subject}</Fact>
          <Fact label="Message">{draft.body}</Fact>
          <Fact label="As a text">{byText + byCall > 0 ? text : null}</Fact>
        </Facts>
        <div role="status">
          {test.data && (
            <Callout tone={test.data.mailError ? 'warning' : 'success'}>
              {test.data.mailError
                ? `The test has not left. ${test.data.mailError}`
                : `The test went to ${test.data.to}.`}
            </Callout>
          )}
        </div>
      </div>
      <DialogActions failure={failure ? messageOf(failure) : undefined}>
        <Button variant="secondary" onClick={onClose}>
          Go Back
        </Button>
        <Button variant="secondary" busy={test.isPending} onClick={() => test.mutate(draft)}>
          Send Me a Test
        </Button>
        {people > 0 && (
          <Button busy={isSaving || isLoading} onClick={confirm}>
            {draft.sendAt ? 'Schedule' : 'Send Now'}
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}
