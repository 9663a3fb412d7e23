import type { Statement } from '@contract/billing/statements.ts';
import type { Business } from '@contract/site/site.ts';
import { formatMoney } from '@domain/money.ts';
import { PageSizes, PDFDocument } from 'pdf-lib';
import { contentOf, STUB_HEADING, type Facts, type Figure } from '../statement-content.ts';
import { embedLogo } from './logo.ts';
import { accentInk, GREY, penFor, type Lettering } from './pen.ts';

// In points, from the top left of a letter sheet.
const [LEFT, RIGHT, TOP, BOTTOM] = [36, 576, 36, 744];
const WHOLE_LINE = { x: LEFT, width: RIGHT - LEFT };
const WINDOW = { top: 166, x: 72, width: 238 };
const BODY_TOP = 266;
const STUB_TOP = 620;

export async function statementPdf(statement: Statement, business: Business): Promise<Blob> {
  const { addressee, facts, parts, sums, total, closing, stub } = contentOf(statement, business);
  const account = `Account ${statement.accountNumber}`;
  const document = await PDFDocument.create();
  document.setTitle(`Statement of ${statement.date}, ${account}`);
  const pen = await penFor(document);
  const accent = accentInk(business.brand.accent);
  const logo = await embedLogo(document, business.brand);
  let page = document.addPage(PageSizes.Letter);
  let top = TOP;

  function makeRoom(height: number): void {
    if (top + height <= BOTTOM) return;
    page = document.addPage(PageSizes.Letter);
    top = TOP;
  }

  function rule(x = LEFT, look = {}): void {
    const y = page.getHeight() - top;
    page.drawLine({ start: { x, y }, end: { x: RIGHT, y }, thickness: 0.5, color: GREY, ...look });
    top += 4;
  }

  function paragraph(text: string, lettering: Lettering, keepWithNext = 0): void {
    makeRoom(pen.heightOf(text, lettering) + keepWithNext);
    top += pen.write(page, top, text, lettering) + 3;
  }

  function figure({ description, amountCents }: Figure, x = LEFT, isBold = false): void {
    const label = { x, width: RIGHT - x - 90, isBold };
    makeRoom(pen.heightOf(description, label));
    pen.write(page, top, formatMoney(amountCents), { ...WHOLE_LINE, alignsRight: true, isBold });
    paragraph(description, label);
  }

  function list(rows: Facts, x: number, labelWidth: number): void {
    const value = { x: x + labelWidth, width: RIGHT - x - labelWidth, alignsRight: true };
    for (const [label, text] of rows) {
      pen.write(page, top, label, { x, width: labelWidth, color: GREY });
      top += pen.write(page, top, text, value) + 5;
    }
  }

  const heading = { size: 18, isBold: true, color: accent };
  pen.write(page, top, 'Statement', { ...WHOLE_LINE, ...heading, alignsRight: true });
  pen.write(page, top + 26, account, { ...WHOLE_LINE, color: GREY, alignsRight: true });
  if (logo) {
    const { image, ...size } = logo;
    page.drawImage(image, { x: LEFT, y: page.getHeight() - top - size.height, ...size });
    top += size.height + 5;
  }
  paragraph(business.businessName, { x: LEFT, width: 420, ...heading, ...(logo && { size: 11 }) });
  const whereabouts = [
    business.mailingAddress?.replaceAll('\n', ', '),
    `${business.primaryPhone} · ${business.email}`,
  ];
  paragraph(whereabouts.filter(Boolean).join('\n'), { x: LEFT, width: 420, color: GREY });
  top += 8;
  rule(LEFT, { thickness: 1.5, color: accent });

  const addressEnd = WINDOW.top + pen.write(page, WINDOW.top, addressee, WINDOW);
  top = WINDOW.top;
  list(facts, 410, 60);
  top = Math.max(BODY_TOP, addressEnd + 12);

  for (const { title, lines } of parts) {
    paragraph(title, { ...WHOLE_LINE, isBold: true, color: accent }, 36);
    rule();
    for (const line of lines) figure(line);
    top += 8;
  }
  makeRoom(56);
  for (const sum of sums) figure(sum, 340);
  rule(340);
  figure(total, 340, true);
  top += 12;
  paragraph(closing, { ...WHOLE_LINE, color: GREY });

  if (stub) {
    makeRoom(BOTTOM - STUB_TOP);
    top = STUB_TOP;
    rule(LEFT, { dashArray: [4, 3] });
    paragraph(STUB_HEADING, { ...WHOLE_LINE, size: 8, color: GREY });
    top += 8;
    pen.write(page, top, `Pay to\n${stub.payee}`, { x: LEFT, width: 260 });
    list(stub.facts, 320, 90);
  }

  const pages = document.getPages();
  for (const [index, each] of pages.entries()) {
    const footer = `${account} · Page ${index + 1} of ${pages.length}`;
    pen.write(each, BOTTOM + 14, footer, { ...WHOLE_LINE, size: 8, color: GREY });
  }
  return new Blob([new Uint8Array(await document.save())], { type: 'application/pdf' });
}
