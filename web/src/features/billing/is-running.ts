import type { CustomerSubscription } from '@contract/subscriptions/subscriptions.ts';

/** Begun and not ended, so its plans can change and notice can be given. */
export function isRunning({ status }: CustomerSubscription): boolean {
  return status === 'active' || status === 'paused';
}
