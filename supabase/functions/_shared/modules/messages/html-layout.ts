import { html } from 'hono/html';
import { shadesOf, type Shades } from '../../domain/accent.ts';
import { fitWithin, picturePath, whereabouts } from '../../domain/brand.ts';
import type { Block, MailContent, Sender } from './define-mail.ts';
import { addressLine, contactLine } from './text-layout.ts';

type Html = ReturnType<typeof html>;

// Mail programs drop style sheets and web fonts, so the site's palette is repeated inline.
const SAND = '#f9f2e3';
const LINE = '#f0e4ca';
const INK = '#23353b';
const MUTED = '#586c71';
const SERIF = 'font-family:Georgia,serif;font-weight:700';

const STYLE = {
  body: `margin:0;padding:24px 12px;background:${SAND};color:${INK};font:16px/1.55 Helvetica,Arial,sans-serif`,
  frame: 'width:100%;max-width:560px;margin:0 auto;border-spacing:0',
  brand: `padding:18px 28px;border-radius:14px 14px 0 0;color:${SAND};font-size:21px;${SERIF}`,
  logo: `padding:20px 28px;border-radius:14px 14px 0 0;background:#fff;font-size:21px;${SERIF}`,
  main: 'padding:28px 28px 12px;border-radius:0 0 14px 14px;background:#fff;overflow-wrap:anywhere',
  heading: `margin:0 0 16px;font-size:24px;line-height:1.25;${SERIF}`,
  paragraph: 'margin:0 0 16px;white-space:pre-line',
  button: `display:inline-block;padding:12px 24px;border-radius:24px;color:#fff;font-weight:700;text-decoration:none`,
  facts: 'width:100%;margin:0 0 16px;border-collapse:collapse',
  label: `padding:8px 12px 8px 0;border-bottom:1px solid ${LINE};color:${MUTED};font-weight:400;text-align:left`,
  value: `padding:8px 0;border-bottom:1px solid ${LINE};font-weight:700;text-align:right`,
  quote: `margin:0 0 16px;padding:4px 16px;border-left:3px solid ${LINE};white-space:pre-line`,
  code: `margin:0 0 16px;padding:12px;border-radius:8px;background:${SAND};font:700 26px/1.2 Menlo,Consolas,monospace;letter-spacing:2px;text-align:center`,
  small: `margin:0 0 16px;color:${MUTED};font-size:14px`,
  footer: `padding:20px 28px;color:${MUTED};font-size:13px;text-align:center`,
};

const PHONE = /((?:\+?1[ .-]?)?(?:\(\d{3}\) ?|\b\d{3}[ .-])\d{3}[ .-]\d{4}\b)/;

/** A line may otherwise break at a phone number's space or hyphen. */
function withWholePhones(text: string): (string | Html)[] {
  return text
    .split(PHONE)
    .map((part, index) =>
      index % 2 === 0 ? part : html`<span style="white-space:nowrap">${part}</span>`,
    );
}

function factHtml([label, value]: readonly [string, string]): Html {
  // Beside a long label, an amount would otherwise break at its point.
  const whole = /^\S{1,14}$/.test(value) ? ';white-space:nowrap' : '';
  return html`<tr>
    <th scope="row" style="${STYLE.label}">${label}</th>
    <td style="${STYLE.value + whole}">${withWholePhones(value)}</td>
  </tr>`;
}

function blockHtml(block: Block, shades: Shades): Html {
  if (typeof block === 'string')
    return html`<p style="${STYLE.paragraph}">${withWholePhones(block)}</p>`;
  if ('button' in block) {
    const style = `${STYLE.button};background:${shades[600]}`;
    return html`<p><a href="${block.url}" style="${style}">${block.button}</a></p>`;
  }
  if ('facts' in block) {
    return html`<table style="${STYLE.facts}">
      ${block.facts.map(factHtml)}
    </table>`;
  }
  if ('quote' in block) return html`<p style="${STYLE.quote}">${withWholePhones(block.quote)}</p>`;
  if ('code' in block) return html`<p style="${STYLE.code}">${block.code}</p>`;
  return html`<p style="${STYLE.small}">${withWholePhones(block.smallPrint)}</p>`;
}

/** A logo is drawn for a white ground. Where pictures are blocked, the name shows in its place. */
function letterhead({ business, siteUrl }: Sender, shades: Shades): Html {
  const { businessName, brand } = business;
  if (!brand.logo) {
    return html`<td style="${STYLE.brand};background:${shades[900]}">${businessName}</td>`;
  }
  // Where it does not fit beside the logo, all of it goes below.
  const name = html`<span style="display:inline-block;vertical-align:middle"
    >${businessName}</span
  >`;
  const { width, height } = fitWithin(brand.logo, { width: 200, height: 56 });
  return html`<td style="${STYLE.logo};color:${shades[900]};border-bottom:3px solid ${shades[600]}">
    <img
      src="${siteUrl + picturePath(brand.logo.id)}"
      alt="${brand.logoHasName ? businessName : ''}"
      width="${width}"
      height="${height}"
      style="margin-right:10px;vertical-align:middle"
    />${brand.logoHasName ? '' : name}
  </td>`;
}

export async function htmlLayout(content: MailContent, sender: Sender): Promise<string> {
  const { business } = sender;
  const shades = shadesOf(business.brand.accent);
  const unsubscribe =
    content.unsubscribe &&
    html`<br /><a href="${content.unsubscribe.pageUrl}" style="color:inherit"
        >Stop these emails</a
      >`;
  const page = await html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width" />
        <title>${content.subject}</title>
      </head>
      <body style="${STYLE.body}">
        <table role="presentation" style="${STYLE.frame}">
          <tr>
            ${letterhead(sender, shades)}
          </tr>
          <tr>
            <td style="${STYLE.main}">
              <h1 style="${STYLE.heading};color:${shades[900]}">
                ${content.heading ?? content.subject}
              </h1>
              ${content.blocks.map((block) => blockHtml(block, shades))}
            </td>
          </tr>
          <tr>
            <td style="${STYLE.footer}">
              ${addressLine(business) ?? whereabouts(business.brand)}<br />${withWholePhones(contactLine(business))}${unsubscribe}
            </td>
          </tr>
        </table>
      </body>
    </html>`;
  return page.toString();
}
