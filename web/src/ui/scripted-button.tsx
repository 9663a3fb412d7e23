import type { ReactNode } from 'react';
import { useHydrated } from '@/lib/use-hydrated.ts';
import { Button, type ButtonProps } from './button.tsx';

/** A button of a prerendered page, disabled until the script that answers it has taken over. */
export function ScriptedButton(props: ButtonProps): ReactNode {
  return <Button {...props} disabled={!useHydrated()} />;
}
