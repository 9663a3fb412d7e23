import { useState, type ReactNode } from 'react';
import { LINK_STYLE } from '@/ui/button-style.ts';

/** Covered until asked for, against a look over the shoulder or a shared screen. */
export function GateCode({ code }: { code: string }): ReactNode {
  const [shown, setShown] = useState(false);
  return (
    <span className="flex flex-wrap items-center gap-x-3">
      <span aria-hidden={!shown} className="font-semibold tracking-wider tabular-nums">
        {shown ? code : '••••'}
      </span>
      <button
        type="button"
        className={`${LINK_STYLE} min-h-6 cursor-pointer text-sm`}
        onClick={() => setShown(!shown)}
      >
        {shown ? 'Hide' : 'Show'} <span className="sr-only">gate code</span>
      </button>
    </span>
  );
}
