import { notePrinted } from '@contract/billing/statements.ts';
import { useMutation } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { call } from '@/lib/api.ts';
import { toastFailure } from '@/lib/toast.ts';
import { useMay } from '@/lib/use-may.ts';
import type { Viewer } from '@/lib/viewer.ts';
import { PrintButton } from '@/ui/print-button.tsx';

/** The office's printing is noted on the account, also when it starts from the browser's menu. */
export function PrintBillButton({
  viewer,
  accountId,
}: {
  viewer: Viewer;
  accountId: string;
}): ReactNode {
  const { mutate: note } = useMutation({
    mutationFn: () => call(notePrinted, { params: { id: accountId } }),
    onError: () => toastFailure('Not Noted', 'We could not note that this bill was printed.'),
    meta: { refresh: false },
  });

  const isNoted = useMay()('payments') && viewer === 'office';
  useEffect(() => {
    if (!isNoted) return;
    const onPrint = (): void => note();
    window.addEventListener('beforeprint', onPrint);
    return () => window.removeEventListener('beforeprint', onPrint);
  }, [isNoted, note]);

  return <PrintButton variant="secondary" size="sm" />;
}
