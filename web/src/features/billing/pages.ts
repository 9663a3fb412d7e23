import type { Viewer } from '@/lib/viewer.ts';

export function invoicePage(viewer: Viewer, id: string): string {
  return `${viewer === 'office' ? '/admin' : '/customer'}/billing/invoices/${id}`;
}

export function statementPage(viewer: Viewer, id: string): string {
  return `${viewer === 'office' ? '/admin' : '/customer'}/statements/${id}`;
}

export function accountPage(viewer: Viewer, id: string): string {
  return viewer === 'office' ? `/admin/accounts/${id}` : `/customer/billing?accountId=${id}`;
}
