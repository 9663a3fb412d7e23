import type { ReactNode } from 'react';
import type { Site } from '@contract/site/site.ts';
import { formatMoney } from '@domain/money.ts';
import { GRACE_DAYS, NOTICE_DAYS } from '@domain/deadlines.ts';
import { Clause, ContactClause, LegalDocument } from './legal-document.tsx';

function Fees({ site, cardFee }: { site: Site; cardFee: string }): ReactNode {
  return (
    <>
      {cardFee && (
        <p>
          A processing fee of <strong>{cardFee}</strong> is added to plan charges paid by card, with
          any fixed part once a statement. You see it before you pay. There is no such fee if you
          pay by invoice, in cash or by check.
        </p>
      )}
      {site.lateFeeCents > 0 && (
        <p>
          If a payment arrives more than {GRACE_DAYS} days after its due date, we add a late fee of{' '}
          <strong>{formatMoney(site.lateFeeCents)}</strong>, once for that statement, however many
          properties are on it. An unpaid late fee earns no other.
        </p>
      )}
    </>
  );
}

interface TermsProps {
  businessName: string;
  site: Site | undefined;
  cardFee: string;
  /** Shown in place of the fees until the settings have loaded. */
  pending: ReactNode;
}

export function Terms({ businessName, site, cardFee, pending }: TermsProps): ReactNode {
  return (
    <LegalDocument
      title="Terms of Service"
      summary={`This is the agreement between you and ${businessName}. In short: we collect on your days, you pay on the 1st, and either of us can end it with ${NOTICE_DAYS} days’ written notice.`}
    >
      <Clause title="1. Services">
        <p>
          We provide trash valet, recycling, and residential and commercial pickup at your service
          address on St. John, as often as your plan states. Bulk and extra pickups are by request,
          at a price that you accept beforehand.
        </p>
        <p>
          A storm, a closed road or a holiday can make us move or skip a pickup. When that happens
          we tell you by email and on this site.
        </p>
      </Clause>
      <Clause title="2. Term and Termination">
        <p>
          Service is month-to-month from your start date, and renews automatically until it is
          ended. Either of us can end it with {NOTICE_DAYS} days’ written notice. The Give Notice
          button in the customer portal counts as written notice, and so does an email to the
          office.
        </p>
        <p>
          Service ends {NOTICE_DAYS} days after the day of notice. If that last month is not yet
          billed, you pay only for its days of service. A month that is already billed and has begun
          is not refunded automatically, and whole months billed beyond it are credited.
        </p>
      </Clause>
      <Clause title="3. Payment">
        <p>
          There is no setup fee. Your first payment covers your start date to the end of that month,
          by the day. When the next 1st is only about two days off, it covers the following month
          too.
        </p>
        <p>
          After that, payment is due on the first day of each month by automatic billing, unless we
          have agreed other terms with you. You get one statement for all the properties on your
          account. We charge your card for it, or you pay it by cash, check or card if you are
          billed by invoice. A change of plan takes effect on the next 1st, and a calendar month
          that lies wholly inside a hold is not billed.
        </p>
        <p>
          By saving a card you allow us to charge it for each statement on its due date: your plans,
          any processing fee, and any extras or late fees. If it is declined we tell you, and may
          try it again over the next four weeks. You can change the card in the portal, or ask us to
          bill you by invoice.
        </p>
        <p>
          A payment goes to your oldest invoices first, unless you ask otherwise. What is left stays
          on your account and pays the next statement. If a check bounces or a card payment is taken
          back, that amount is owed again.
        </p>
        {site ? <Fees site={site} cardFee={cardFee} /> : pending}
      </Clause>
      <Clause title="4. Access Requirements">
        <p>
          On pickup days, have your bins where we agreed and the way to them clear and safe. Keep
          dogs secured, and keep your directions and gate code up to date in the portal. Bag your
          trash, and ask us before you put out anything hazardous. If we cannot reach your bins, we
          record why and come on your next day.
        </p>
      </Clause>
      <Clause title="5. Liability">
        <p>
          We answer for damage caused by our own negligence. We are not liable for normal wear to
          bins, driveways or private roads, for things put out by mistake, or for delays outside our
          control. You are responsible for what you put out. Nothing here limits a right that the
          law does not allow us to limit.
        </p>
      </Clause>
      <Clause title="6. Governing Law">
        <p>This agreement is governed by the laws of the United States Virgin Islands.</p>
      </Clause>
      <ContactClause title="7. Contact" site={site} />
    </LegalDocument>
  );
}
