import { lazy, Suspense, useEffect, useSyncExternalStore, type ReactNode } from 'react';
import { currentToast, dismissToast, TOAST_MS, watchToast, type Toast } from '@/lib/toast.ts';

function PlainToast({ toast }: { toast: Toast }): ReactNode {
  useEffect(() => {
    if (!toast.open) return;
    const timer = setTimeout(dismissToast, TOAST_MS);
    return () => clearTimeout(timer);
  }, [toast]);

  if (!toast.open) return null;
  return (
    <p role="alert" className="sticky bottom-0 z-50 bg-ink-900 p-4 text-white">
      <strong>{toast.title}</strong> {toast.description}
    </p>
  );
}

export const loadToastView = (): Promise<{ default: typeof PlainToast }> =>
  import('./toast-view.tsx').then(
    ({ ToastView }) => ({ default: ToastView }),
    () => ({ default: PlainToast }),
  );
const View = lazy(loadToastView);

/**
 * The toast's code is fetched at the first touch of the page, so that an error can still be shown
 * if the signal then drops.
 */
export function Toaster(): ReactNode {
  const toast = useSyncExternalStore(watchToast, currentToast, () => null);
  useEffect(() => {
    const preload = (): void => void loadToastView();
    window.addEventListener('focusin', preload, { once: true });
    return () => window.removeEventListener('focusin', preload);
  }, []);

  return <Suspense>{toast && <View toast={toast} />}</Suspense>;
}
