import type { ReactNode } from 'react';
import { LoadFailed } from '@/ui/load-failed.tsx';

export function SubscriptionFailure({ onRetry }: { onRetry: () => unknown }): ReactNode {
  return (
    <LoadFailed
      title="Failed to fetch subscription"
      message="Failed to load subscription details. Please try again."
      onRetry={onRetry}
    />
  );
}
