import { useEffect } from 'react';
import { forgetDays } from './phone/kept-days.ts';

/** However a session ends, by logging out or by the office's hand, its gate codes go with it. */
export function useWipeWhenSignedOut(isSignedIn: boolean): void {
  useEffect(() => {
    if (!isSignedIn) void forgetDays();
  }, [isSignedIn]);
}
