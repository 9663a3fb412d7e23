import type { ReactNode } from 'react';
import { useStopNews } from '@/features/messages/api/use-stop-news.ts';
import { useSite } from '@/features/site/api/use-site.ts';
import { SignInFrame } from '@/ui/sign-in-frame.tsx';
import { Unsubscribe } from '@/ui/unsubscribe.tsx';

export function StopNewsPage(): ReactNode {
  return (
    <SignInFrame brand={useSite().data?.businessName} title="News and Offers">
      <Unsubscribe action={useStopNews()} label="Stop News" doneTitle="News is off">
        Now and then we mail you news and offers.
      </Unsubscribe>
    </SignInFrame>
  );
}
