import { useEffect, type RefObject } from 'react';

const TYPED_IN = 'input:not([type=checkbox], [type=radio]), textarea, select';

/** Moves to the field on "/", and from within another field on Ctrl+K or ⌘K. */
export function useSearchKey(field: RefObject<HTMLInputElement | null>): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const isTyping = event.target instanceof Element && event.target.matches(TYPED_IN);
      const isHeld = event.ctrlKey || event.metaKey;
      if (isHeld ? event.key !== 'k' : event.key !== '/' || isTyping) return;
      event.preventDefault();
      field.current?.focus();
      field.current?.select();
    }
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [field]);
}
