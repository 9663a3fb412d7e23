import type { ReactNode } from 'react';
import { useUnsubscribe } from '@/features/reminders/api/use-unsubscribe.ts';
import { useSite } from '@/features/site/api/use-site.ts';
import { SignInFrame } from '@/ui/sign-in-frame.tsx';
import { Unsubscribe } from '@/ui/unsubscribe.tsx';

export function UnsubscribePage(): ReactNode {
  return (
    <SignInFrame brand={useSite().data?.businessName} title="Pickup Reminders">
      <Unsubscribe action={useUnsubscribe()} label="Stop Reminders" doneTitle="Reminders are off">
        We mail you the evening before each pickup.
      </Unsubscribe>
    </SignInFrame>
  );
}
