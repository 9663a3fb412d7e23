import { useEffect, useState } from 'react';
import { loadToastView } from '@/ui/toaster.tsx';

export interface OfflineCopy {
  /** The page will now open without signal. */
  isReady: boolean;
  /** Set while a newer version waits. It reloads the page, which loses no tap. */
  update: (() => void) | undefined;
}

async function takeOver(worker: ServiceWorker): Promise<void> {
  // A request that reaches the old worker as it stops makes Chromium put the switch off, for up to
  // five minutes. This press may be the page's first touch, which asks for the toast's code.
  await loadToastView();
  const reload = (): void => window.location.reload();
  navigator.serviceWorker.addEventListener('controllerchange', reload);
  // Another tab may already have activated the new version.
  if (worker.state === 'installed') worker.postMessage('take-over');
  else reload();
}

/** Has the service worker keep the page's files on the phone, and looks for new ones on each return. */
export function useOfflineCopy(): OfflineCopy {
  const [isReady, setReady] = useState(false);
  const [waiting, setWaiting] = useState<ServiceWorker | null>(null);

  useEffect(() => {
    if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
    const listening = new AbortController();
    const { signal } = listening;

    async function keep(): Promise<void> {
      const registration = await navigator.serviceWorker.register('/driver-worker.js', {
        scope: '/driver',
      });
      const notice = (): void => {
        if (registration.active && registration.waiting) setWaiting(registration.waiting);
        registration.installing?.addEventListener('statechange', notice, { signal });
      };
      registration.addEventListener('updatefound', notice, { signal });
      notice();
      await registration.update();
    }
    // With no signal there is nothing to fetch, and the copy on the phone stays as it is.
    const tryToKeep = (): void => void keep().catch(() => undefined);

    tryToKeep();
    window.addEventListener('online', tryToKeep, { signal });
    document.addEventListener('visibilitychange', tryToKeep, { signal });
    void navigator.serviceWorker.ready.then(() => setReady(true));
    return () => listening.abort();
  }, []);

  return { isReady, update: waiting ? () => void takeOver(waiting) : undefined };
}
