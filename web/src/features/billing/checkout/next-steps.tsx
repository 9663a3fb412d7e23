import type { ReactNode } from 'react';
import { useBrand } from '@/lib/use-brand.ts';
import { CheckList } from '@/ui/check-list.tsx';

export function NextSteps({ steps }: { steps: string[] }): ReactNode {
  const brand = useBrand();
  const promise = `We will contact you ${brand ? `within ${brand.replyWithin}` : 'soon'}.`;
  return (
    <div className="rounded-3xl bg-white p-6 text-left text-base text-ink-700 shadow-card">
      <h2 className="font-display text-xl text-sea-900">What happens next</h2>
      <CheckList items={[promise, ...steps]} className="mt-2" />
    </div>
  );
}
