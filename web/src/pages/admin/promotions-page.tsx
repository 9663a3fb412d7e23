import type { ReactNode } from 'react';
import { CodeUsesCard } from '@/features/promotions/code-uses-card.tsx';
import { PromotionsCard } from '@/features/promotions/promotions-card.tsx';
import { ReferralTermsCard } from '@/features/promotions/referral-terms-card.tsx';
import { Columns, Stack } from '@/ui/columns.tsx';
import { PageTitle } from '@/ui/page-title.tsx';

export function PromotionsPage(): ReactNode {
  return (
    <>
      <PageTitle
        title="Promotions"
        description="A code is typed at signup, and becomes a credit once that signup is paid or accepted."
      />
      <Columns>
        <Stack>
          <PromotionsCard />
          <CodeUsesCard />
        </Stack>
        <ReferralTermsCard />
      </Columns>
    </>
  );
}
