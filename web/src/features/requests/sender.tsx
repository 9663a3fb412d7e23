import type { OfficeRequest } from '@contract/requests/requests.ts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { EmailLink, PhoneLink } from '@/ui/contact-links.tsx';

export function Sender({ request }: { request: OfficeRequest }): ReactNode {
  const { subscriptionId, company, address, areaName, phone, email } = request;
  return (
    <p className="-mt-2 flex flex-wrap gap-x-4 text-sm leading-6 wrap-anywhere text-ink-600">
      {company}
      {subscriptionId && (
        <Link to={`/admin/subscriptions/${subscriptionId}`} className={LINK_STYLE}>
          {address}, {areaName ?? 'no area yet'}
        </Link>
      )}
      {phone && <PhoneLink phone={phone} />}
      {!subscriptionId && email && <EmailLink email={email} />}
    </p>
  );
}
