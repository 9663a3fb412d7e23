import { html } from 'hono/html';
import { pagesPath } from '../state/merchant.ts';

export type Markup = ReturnType<typeof html>;

export function dateOf(seconds: number): string {
  const style = { dateStyle: 'long', timeZone: 'America/St_Thomas' } as const;
  return new Date(seconds * 1000).toLocaleDateString('en-US', style);
}

export function amounts(rows: [name: string, amount: string][], total: [string, string]): Markup {
  return html`<dl class="amounts">
    ${[...rows, total].map(
      ([name, amount]) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${amount}</dd>
        </div>`,
    )}
  </dl>`;
}

export async function page(title: string, content: Markup, status = 200): Promise<Response> {
  const document = await html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>${title} (test mode)</title>
        <link rel="icon" href="${pagesPath}/icon.svg" />
        <link rel="stylesheet" href="${pagesPath}/pages.css" />
      </head>
      <body>
        <header>
          <strong>Test mode.</strong> This page stands in for Stripe. No real money moves.
        </header>
        <main>
          <h1>${title}</h1>
          ${content}
        </main>
      </body>
    </html>`;
  const headers = { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' };
  return new Response(document.toString(), { status, headers });
}

export function backLink(url: string | null, label: string): Markup | null {
  return url === null ? null : html`<p class="back"><a href="${url}">${label}</a></p>`;
}
