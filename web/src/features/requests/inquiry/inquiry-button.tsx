import type { ReactNode } from 'react';
import { LazyDialogButton } from '@/ui/lazy-dialog-button.tsx';

const load = async () => (await import('./inquiry-dialog.tsx')).InquiryDialog;

export function InquiryButton(): ReactNode {
  return <LazyDialogButton load={load}>Ask About Commercial Service</LazyDialogButton>;
}
