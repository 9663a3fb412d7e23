import { formatInstant } from '@domain/format-date.ts';
import type { ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { ButtonLink } from '@/ui/button-link.tsx';
import { Callout } from '@/ui/callout.tsx';
import { IfAllowed } from '@/ui/if-allowed.tsx';
import { LoadFailed } from '@/ui/load-failed.tsx';
import { useOperations } from './api/use-operations.ts';

export function OperationsWarnings(): ReactNode {
  const { data, isError, refetch } = useOperations();
  if (isError)
    return (
      <LoadFailed message="We could not check that jobs and mail are running." onRetry={refetch} />
    );
  if (!data) return null;

  const { jobsStopped, jobsLastRanAt, failingJobs, stuckMail, waitingCalls } = data;
  const mailLink = (
    <IfAllowed needs="messages">
      <ButtonLink to="/admin/mail">See the mail</ButtonLink>
    </IfAllowed>
  );
  return (
    <>
      {jobsStopped && (
        <Callout tone="danger" title="Scheduled jobs have stopped">
          {jobsLastRanAt
            ? `They last ran on ${formatInstant(jobsLastRanAt)}.`
            : 'They have never run.'}{' '}
          Invoices, late fees and reminders wait until they start, and then catch up. Tell whoever
          looks after the site.
        </Callout>
      )}
      {failingJobs.length > 0 && (
        <Callout
          tone="warning"
          title={`${plural(failingJobs.length, 'job')} failed on the last run`}
        >
          They are tried again by themselves: {failingJobs.join(', ')}.
        </Callout>
      )}
      {waitingCalls > 0 && (
        <IfAllowed needs="messages">
          <Callout
            title={`${plural(waitingCalls, 'call')} to make`}
            action={<ButtonLink to="/admin/calls">Open the Call List</ButtonLink>}
          >
            No email or text can reach these people.
          </Callout>
        </IfAllowed>
      )}
      {stuckMail > 0 && (
        <Callout tone="warning" title="Mail is stuck" action={mailLink}>
          {plural(stuckMail, 'message has', 'messages have')} not gone out.
        </Callout>
      )}
    </>
  );
}
