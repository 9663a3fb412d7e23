import { useEffect, useState } from 'react';

const TYPING_PAUSE_MS = 250;

/** `value` as it was when typing last paused. */
export function useSettled<Value extends string | undefined>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
