import { clsx } from 'clsx';
import { CircleAlert, CircleCheck, X } from 'lucide-react';
import * as Radix from 'radix-ui/toast';
import type { ReactNode } from 'react';
import { dismissToast, TOAST_MS, type Toast } from '@/lib/toast.ts';

export function ToastView({ toast }: { toast: Toast }): ReactNode {
  const destructive = toast.variant === 'destructive';
  const Icon = destructive ? CircleAlert : CircleCheck;
  return (
    // Keyed, because a provider paused by the pointer stays paused when its toast is replaced.
    <Radix.Provider key={toast.id} duration={TOAST_MS} swipeDirection="right" swipeThreshold={50}>
      <Radix.Root
        open={toast.open}
        onOpenChange={dismissToast}
        type={destructive ? 'foreground' : 'background'}
        className={clsx(
          'flex items-start gap-3 rounded-2xl py-3.5 pr-2 pl-4 text-white shadow-xl data-[swipe=move]:translate-x-(--radix-toast-swipe-move-x)',
          destructive ? 'bg-coral-800' : 'bg-sea-900',
        )}
      >
        <Icon className="mt-0.5 size-5 shrink-0" />
        <div className="min-w-0 grow wrap-anywhere">
          <Radix.Title className="font-semibold">{toast.title}</Radix.Title>
          {toast.description && (
            <Radix.Description className="text-sm">{toast.description}</Radix.Description>
          )}
        </div>
        <Radix.Close
          aria-label="Dismiss"
          className="-my-1.5 grid size-9 shrink-0 cursor-pointer place-items-center rounded-full hover:bg-white/15"
        >
          <X className="size-4" />
        </Radix.Close>
      </Radix.Root>
      <Radix.Viewport
        hotkey={['F8']}
        className="fixed right-3 bottom-3 z-50 w-[calc(100%-1.5rem)] max-w-sm rounded-2xl sm:right-5 sm:bottom-5 print:hidden"
      />
    </Radix.Provider>
  );
}
