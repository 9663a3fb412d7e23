import { formatInstant } from '@domain/format-date.ts';
import type { ReactNode } from 'react';
import { ApiError } from '@/lib/api-error.ts';
import { Fact, Facts } from '@/ui/facts.tsx';
import { Spinner } from '@/ui/spinner.tsx';
import type { Sync } from './api/use-sync.ts';
import { bigButton } from './big-button.ts';
import { NoticeBar } from './notice-bar.tsx';
import type { PhoneState } from './phone/read-phone.ts';
import { TapList } from './tap-list.tsx';

function headline(unsent: number, failure: unknown): string {
  const waiting = unsent > 0 ? `${unsent} unsent` : 'All sent';
  if (failure)
    return `${waiting} · ${failure instanceof ApiError ? 'Server trouble' : 'No signal'}`;
  return unsent > 0 ? `${waiting} · Sending` : waiting;
}

interface SyncBarProps {
  phone: PhoneState;
  sync: Sync;
  opensOffline: boolean;
}

export function SyncBar({ phone: { unsent, today }, sync, opensOffline }: SyncBarProps): ReactNode {
  const tone = unsent.length > 0 ? 'sending' : 'good';
  return (
    <NoticeBar
      tone={sync.failure ? 'waiting' : tone}
      text={headline(unsent.length, sync.failure)}
      title="Sending"
    >
      <p>
        {unsent.length > 0
          ? 'These are safe on this phone. They go by themselves when this page is open and has signal.'
          : 'The office has everything that you have tapped.'}
      </p>
      <Facts className="grid-cols-2">
        <Fact label="List as of">{today && formatInstant(today.now)}</Fact>
        <Fact label="Opens without signal">{opensOffline ? 'Yes' : 'Not yet'}</Fact>
      </Facts>
      <button type="button" className={bigButton('dark', 'w-full')} onClick={sync.now}>
        {sync.isBusy && <Spinner />} Send and refresh now
      </button>
      {unsent.length > 0 && <TapList label="Unsent taps" taps={unsent} />}
    </NoticeBar>
  );
}
