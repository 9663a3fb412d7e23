import type { UseMutationResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { messageOf } from '@/lib/api-error.ts';
import { LINK_STYLE } from './button-style.ts';
import { Button } from './button.tsx';
import { Callout } from './callout.tsx';

interface UnsubscribeProps {
  /** Takes the token in the page's address. */
  action: UseMutationResult<unknown, Error, string>;
  label: string;
  doneTitle: string;
  /** What they get now. */
  children: ReactNode;
}

/** Waits for a press, since mail scanners open links and run their scripts. */
export function Unsubscribe({ action, label, doneTitle, children }: UnsubscribeProps): ReactNode {
  const token = new URLSearchParams(useLocation().hash.slice(1)).get('token');
  const { mutate, isPending, isSuccess, error } = action;

  return (
    <div className="space-y-4 text-[0.9375rem] text-ink-800">
      <div role="status">
        {isSuccess ? (
          <Callout tone="success" title={doneTitle}>
            We will still mail you about bills, closures and your requests.
          </Callout>
        ) : (
          <p>{children}</p>
        )}
      </div>
      {!token && (
        <Callout tone="danger">This link is not complete. Open it again from the mail.</Callout>
      )}
      {error && <Callout tone="danger">{messageOf(error)}</Callout>}
      {token && !isSuccess && (
        <Button className="w-full" busy={isPending} onClick={() => mutate(token)}>
          {label}
        </Button>
      )}
      <p>
        You can turn them on or off at any time{' '}
        <Link to="/customer/pickups" className={LINK_STYLE}>
          in your account
        </Link>
        .
      </p>
    </div>
  );
}
