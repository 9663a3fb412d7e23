import { useEffect } from 'react';
import { customerSession } from '@/lib/session.ts';
import { forgetDraft } from './draft.ts';

/** A customer's draft holds their contact details, which the next person at this tab must not find. */
export function usePrivateDraft(): void {
  useEffect(() => {
    let owner = customerSession.holder()?.id;
    return customerSession.subscribe(() => {
      const current = customerSession.holder()?.id;
      if (owner && owner !== current) forgetDraft();
      owner = current;
    });
  }, []);
}
