import type { Business } from '@contract/site/site.ts';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Card } from '@/ui/card.tsx';
import { EmailLink, PhoneLink } from '@/ui/contact-links.tsx';
import { Loaded } from '@/ui/loaded.tsx';

export function ContactCard({ business }: { business: UseQueryResult<Business> }): ReactNode {
  const brand = business.data?.brand;
  return (
    <Card
      title="Contact Us"
      description={brand ? `${brand.officeDays}, ${brand.officeHours}.` : '\u00a0'}
    >
      <Loaded query={business}>
        {({ primaryPhone, secondaryPhone, email }) => (
          <div className="flex flex-wrap gap-x-5 gap-y-2 wrap-anywhere">
            <PhoneLink phone={primaryPhone} />
            {secondaryPhone && <PhoneLink phone={secondaryPhone} />}
            <EmailLink email={email} />
          </div>
        )}
      </Loaded>
    </Card>
  );
}
