import type { ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { Callout } from '@/ui/callout.tsx';
import { ConfirmButton } from '@/ui/confirm-button.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { useInvite } from './api/use-invite.ts';
import { useUninvited } from './api/use-uninvited.ts';

/** For one subscription or, without one, for all. Shows nothing once everyone is invited. */
export function InvitationCallout({ subscriptionId }: { subscriptionId?: string }): ReactNode {
  const invite = useInvite(subscriptionId);
  const label = subscriptionId ? 'Send Invitation' : 'Invite All';

  const button = (
    <ConfirmButton
      label={label}
      needs="customers"
      title={subscriptionId ? 'Invite this customer?' : 'Invite all imported customers?'}
      action={invite}
    >
      They get one email about the customer portal. From then on they also get invoices, reminders
      and storm notices.
    </ConfirmButton>
  );

  return (
    <Loaded query={useUninvited(subscriptionId)} skeleton={<></>}>
      {({ uninvited }) =>
        uninvited > 0 && (
          <Callout tone="warning" className="mb-4" action={button}>
            {subscriptionId
              ? 'This imported customer gets'
              : plural(uninvited, 'imported contact gets', 'imported contacts get')}{' '}
            no email, not even invoices, until you send an invitation. Invoices fall due all the
            same, but earn no late fee until you invite them or print their bill.
          </Callout>
        )
      }
    </Loaded>
  );
}
