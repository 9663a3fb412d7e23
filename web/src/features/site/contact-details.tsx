import { Clock, Mail, Phone, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmailLink, PhoneLink } from '@/ui/contact-links.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Skeleton } from '@/ui/skeleton.tsx';
import { useSite } from './api/use-site.ts';

const LINK =
  'block w-fit py-0.5 font-display text-xl text-sea-900 underline decoration-sea-300 underline-offset-4 hover:decoration-sea-700';

function Way({
  icon: Icon,
  title,
  children,
}: {
  icon: LucideIcon;
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="flex gap-5 py-6">
      <Icon className="box-content size-5 shrink-0 arch bg-sun-200 p-3.5 text-sea-900" />
      <div className="min-w-0 flex-1 wrap-anywhere text-ink-600">
        <h3 className="text-sm font-semibold">{title}</h3>
        {children}
      </div>
    </div>
  );
}

export function ContactDetails(): ReactNode {
  const site = useSite();
  const brand = site.data?.brand;
  return (
    <div className="divide-y divide-sand-200 rounded-3xl bg-white px-6 py-2 shadow-card sm:px-8">
      <Way icon={Phone} title="Call us">
        <Loaded query={site} skeleton={<Skeleton className="h-16 w-36" />}>
          {({ primaryPhone, secondaryPhone }) => (
            <>
              <PhoneLink phone={primaryPhone} className={LINK} />
              {secondaryPhone && <PhoneLink phone={secondaryPhone} className={LINK} />}
            </>
          )}
        </Loaded>
      </Way>
      <Way icon={Mail} title="Email us">
        {site.data ? (
          <EmailLink email={site.data.email} className={LINK} />
        ) : (
          <Skeleton className="h-8 w-44" />
        )}
        <p>{brand && `We reply within ${brand.replyWithin}.`}</p>
      </Way>
      <Way icon={Clock} title="Office hours">
        <p className="py-0.5 font-display text-xl text-sea-900">{brand?.officeHours}</p>
        <p>{brand?.officeDays}</p>
      </Way>
    </div>
  );
}
