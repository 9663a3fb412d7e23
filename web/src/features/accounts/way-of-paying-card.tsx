import { resumeCharges, type Account } from '@contract/accounts/accounts.ts';
import type { SavedCard } from '@contract/billing/billing.ts';
import { formatDate, formatInstant } from '@domain/format-date.ts';
import { formatFee } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { capitalise } from '@/lib/capitalise.ts';
import { changeOf } from '@/lib/change.ts';
import { Badge } from '@/ui/badge.tsx';
import { Callout } from '@/ui/callout.tsx';
import { Card } from '@/ui/card.tsx';
import { ChangeButton } from '@/ui/change-button.tsx';
import { Disclosure } from '@/ui/disclosure.tsx';
import { Fact, Facts } from '@/ui/facts.tsx';

function CardFacts({ card }: { card: SavedCard }): ReactNode {
  const { brand, last4, expiresOn, expiresSoon } = card;
  const expiry = expiresOn && `Good through ${formatDate(expiresOn, 'month')}`;
  return (
    <Fact label="Card">
      {capitalise(brand)} ending in {last4}
      <span className="block text-sm text-ink-600">
        {expiresSoon ? <Badge tone="yellow">{expiry}</Badge> : expiry}
      </span>
    </Fact>
  );
}

function Trouble({ account }: { account: Account }): ReactNode {
  if (account.areChargesStopped) {
    const resume = (
      <ChangeButton
        label="Resume"
        needs="payments"
        confirmLabel="Resume Charges"
        title="Charge the card again?"
        showsBills={false}
        done={{ title: 'Charges Resumed' }}
        change={changeOf(resumeCharges, { params: { id: account.id } })}
      >
        <p>Do so once the customer has agreed, or they may dispute the next charge too.</p>
      </ChangeButton>
    );
    return (
      <Callout tone="warning" title="Automatic charges are stopped" action={resume}>
        The customer disputed a charge with their bank.
      </Callout>
    );
  }
  if (account.card?.isRefused) {
    return (
      <Callout tone="warning" title="The bank refused this card">
        It will not be tried again. The customer can save another in the portal.
      </Callout>
    );
  }
  return (
    account.openInvoices.some(({ isCardDeclined }) => isCardDeclined) && (
      <Callout tone="warning" title="Card declined" />
    )
  );
}

export function WayOfPayingCard({
  account,
  actions,
}: {
  account: Account;
  actions: ReactNode;
}): ReactNode {
  const { billingMethod, card, cardFee, nextCardChargeAt, consent } = account;
  return (
    <Card title="Way of Paying" actions={actions}>
      <div className="space-y-3">
        <Trouble account={account} />
        {billingMethod === 'invoice' ? (
          <p className="text-[0.9375rem]">By invoice, in cash or by check.</p>
        ) : (
          <Facts className="grid-cols-[1fr_auto]">
            {card ? <CardFacts card={card} /> : <Fact label="Card">None saved</Fact>}
            <Fact label="Card fee">{formatFee(cardFee) || 'None'}</Fact>
            <Fact label="Next charged" className="col-span-full">
              {nextCardChargeAt &&
                (account.isCardHeld ? 'After the storm' : formatInstant(nextCardChargeAt))}
            </Fact>
          </Facts>
        )}
        {consent && (
          <Disclosure
            summary={`Agreed to card charges on ${formatInstant(consent.givenAt, 'short')}`}
          >
            <blockquote className="mt-1 border-l-2 border-sand-300 pl-3 text-sm text-ink-700">
              {consent.text}
            </blockquote>
          </Disclosure>
        )}
      </div>
    </Card>
  );
}
