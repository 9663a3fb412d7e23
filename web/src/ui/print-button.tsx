import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, type ButtonProps } from './button.tsx';

export function PrintButton({
  children = 'Print',
  ...look
}: Omit<ButtonProps, 'onClick'>): ReactNode {
  return (
    <Button {...look} onClick={() => window.print()}>
      <Printer />
      {children}
    </Button>
  );
}
