import { useEffect, useState } from 'react';

export const TYPING_PAUSE_MS = 250;

/** `value` as it was when typing last paused. */
export function useDebounced<Value extends string | undefined>(value: Value): Value {
  const [debounced, setDebounced] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setDebounced(value), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return debounced;
}
