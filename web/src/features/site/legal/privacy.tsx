import type { ReactNode } from 'react';
import type { Site } from '@contract/site/site.ts';
import { Clause, ContactClause, LegalDocument } from './legal-document.tsx';

export function Privacy({ site }: { site: Site | undefined }): ReactNode {
  return (
    <LegalDocument
      title="Privacy Notice"
      summary="We keep what we need to collect your trash and bill you for it. We sell none of it, and this site has no advertising or tracking."
    >
      <Clause title="What we keep">
        <p>
          Your name, email, phone and service address, the directions you give us, your statements
          and payments, the brand, last four digits and expiry of a saved card, your consent to its
          being charged, and a record of each pickup, sometimes with a photo of the bins. We use
          your network address for a short while to limit abuse of our forms.
        </p>
      </Clause>
      <Clause title="Who sees it">
        <p>
          Our office, and the driver who has your stop. A gate code that you save in the portal is
          never put in an email. A review is public once approved, with the name and location you
          gave.
        </p>
        <p>
          The billing contacts of your account see all its properties and bills. A site contact,
          such as a tenant, sees one property’s pickups, access notes and requests, and no bills.
          Anyone who has the link to pay from your statement sees the account’s number and balance,
          and nothing else.
        </p>
        <p>
          Supabase stores our records, Resend delivers our email, and Stripe takes card payments and
          keeps a saved card. Your card number goes to Stripe and never reaches us. If you agree to
          texts, Twilio delivers them. We give your number and your consent to nobody for marketing.
          If you open a map in your account, its background may come from OpenStreetMap or the U.S.
          Geological Survey, who then see your network address and which part of the island is
          shown.
        </p>
      </Clause>
      <Clause title="What stays in your browser">
        <p>
          We set no cookies. Your browser holds your sign-in until you sign out, and an unfinished
          signup form and the property that you last looked at until you close the tab.
        </p>
      </Clause>
      <Clause title="Your choices">
        <p>
          Ask us to show, correct or remove your details, or to take down your review. We keep
          records of money for our accounts. Every pickup reminder has a link that stops them.
        </p>
      </Clause>
      <ContactClause title="Contact" site={site} />
    </LegalDocument>
  );
}
