import type { ReactNode } from 'react';
import { Terms } from '@/features/site/legal/terms.tsx';
import { useSite } from '@/features/site/api/use-site.ts';
import { useBusinessName } from '@/features/site/business-name.ts';
import { cardFeeOf } from '@/features/site/card-fee.ts';
import { PageMeta } from '@/features/site/page-meta.tsx';
import { Loaded } from '@/ui/loaded.tsx';

export function TermsPage(): ReactNode {
  const site = useSite();
  return (
    <>
      <PageMeta
        title="Terms of Service"
        description="What we collect, when you pay, our fees, and how to end your month-to-month service."
      />
      <Terms
        businessName={useBusinessName()}
        site={site.data}
        cardFee={cardFeeOf(site.data)}
        pending={<Loaded query={site}>{() => null}</Loaded>}
      />
    </>
  );
}
