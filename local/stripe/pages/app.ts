import { readFile } from 'node:fs/promises';
import { Hono } from 'hono';
import { html } from 'hono/html';
import { Refusal } from '../refusal.ts';
import type { Merchant } from '../state/merchant.ts';
import type { Webhooks } from '../webhooks.ts';
import { checkoutPages } from './checkout.ts';
import { invoicePages } from './invoice.ts';
import { page } from './layout.ts';
import { portalPages } from './portal.ts';

async function asset(name: string, type: string): Promise<Response> {
  const content = await readFile(new URL(name, import.meta.url), 'utf8');
  return new Response(content, { headers: { 'content-type': type } });
}

export function createPages(merchant: Merchant, webhooks: Webhooks): Hono {
  const app = new Hono();
  app
    .get('/pages.css', () => asset('pages.css', 'text/css'))
    .get('/icon.svg', () => asset('icon.svg', 'image/svg+xml'))
    .route('/pay', checkoutPages(merchant, webhooks))
    .route('/portal', portalPages(merchant))
    .route('/invoices', invoicePages(merchant))
    .onError((error) => {
      if (!(error instanceof Refusal)) throw error;
      return page('This link does not work', html`<p>${error.message}</p>`, error.status);
    });
  return app;
}
