import type { ReactNode } from 'react';
import { CheckList } from '@/ui/check-list.tsx';

export function NextSteps({ steps }: { steps: string[] }): ReactNode {
  return (
    <div className="rounded-3xl bg-white p-6 text-left text-base text-ink-700 shadow-card">
      <h2 className="font-display text-xl text-sea-900">What happens next</h2>
      <CheckList items={steps} className="mt-2" />
    </div>
  );
}
