import type { Subscription } from '@contract/subscriptions/subscriptions.ts';
import { formatDate } from '@domain/format-date.ts';
import type { ReactNode } from 'react';
import { EmailLink, PhoneLink } from '@/ui/contact-links.tsx';
import { Fact, Facts } from '@/ui/facts.tsx';

interface SubscriptionFactsProps {
  subscription: Subscription;
  /** For a page that shows the address on a card of its own. */
  hideAddress?: boolean;
}

export function SubscriptionFacts({
  subscription,
  hideAddress,
}: SubscriptionFactsProps): ReactNode {
  const { email, phone, address, areaName, plan, startDate, endDate, instructions } = subscription;
  return (
    <div className="@container">
      <Facts className="grid-cols-2 @3xl:grid-cols-[3fr_2fr_3fr_2fr_2fr]">
        <Fact label="Email" className="@max-md:col-span-full">
          {email ? <EmailLink email={email} /> : 'None'}
        </Fact>
        <Fact label="Phone" className="@max-md:col-span-full">
          {phone ? <PhoneLink phone={phone} /> : 'None'}
        </Fact>
        {!hideAddress && (
          <Fact label="Address" className="@max-3xl:col-span-full">
            {address}
            {areaName && <span className="block text-sm text-ink-600">{areaName}</span>}
          </Fact>
        )}
        <Fact label="Plan">{plan}</Fact>
        <Fact label="Start date">{formatDate(startDate, 'short')}</Fact>
        <Fact label="Last day of service">{endDate && formatDate(endDate, 'short')}</Fact>
        <Fact label="Instructions" className="col-span-full">
          {hideAddress ? null : instructions}
        </Fact>
      </Facts>
    </div>
  );
}
