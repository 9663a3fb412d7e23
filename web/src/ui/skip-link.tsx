import type { ReactNode } from 'react';
import { buttonStyle } from './button-style.ts';

export function SkipLink(): ReactNode {
  return (
    <a
      href="#main"
      className={buttonStyle({
        className: 'fixed top-2 left-2 z-50 not-focus:-translate-y-20 print:hidden',
      })}
    >
      Skip to content
    </a>
  );
}
