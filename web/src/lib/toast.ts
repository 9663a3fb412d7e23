export const TOAST_MS = 5000;
const REMOVAL_DELAY_MS = 1_000_000;

export interface ToastMessage {
  title: string;
  description?: string;
  variant?: 'default' | 'destructive';
}

export interface Toast extends ToastMessage {
  id: number;
  open: boolean;
}

const listeners = new Set<() => void>();
let current: Toast | null = null;
let count = 0;
let removal: ReturnType<typeof setTimeout> | undefined;

function set(next: Toast | null): void {
  clearTimeout(removal);
  current = next;
  for (const listener of listeners) listener();
}

/** Shows a message in place of the last one: there is at most one at a time. */
export function toast(message: ToastMessage): void {
  set({ ...message, id: ++count, open: true });
}

export function toastFailure(title: string, description: string): void {
  toast({ title, description, variant: 'destructive' });
}

export function dismissToast(): void {
  if (!current) return;
  set({ ...current, open: false });
  removal = setTimeout(() => set(null), REMOVAL_DELAY_MS);
}

export function currentToast(): Toast | null {
  return current;
}

export function watchToast(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
