import { toast, toastFailure } from './toast.ts';

export async function copyLink(url: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(url);
    toast({ title: 'Link Copied' });
  } catch {
    toastFailure('Link Not Copied', `Copy it by hand: ${url}`);
  }
}
