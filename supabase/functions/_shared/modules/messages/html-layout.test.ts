import { expect, test } from 'vitest';
import { htmlLayout } from './html-layout.ts';
import { textLayout } from './text-layout.ts';

test('no phone number can break across lines, and the text around it stays text', async () => {
  const sender: any = {
    business: {
      businessName: 'Hauling',
      primaryPhone: '(340) 555-0100',
      brand: { accent: null, logo: null, place: 'St. John', region: '' },
    },
  };
  const page = await htmlLayout(
    {
      subject: 'Hello',
      blocks: [
        '<b>Call 340-555-0101.',
        { facts: [['Phone', '+1 340 555 0102']] },
        'Invoice 2027-03-01',
      ],
    },
    sender,
  );
  const whole = [...page.matchAll(/<span style="white-space:nowrap">(.*?)</g)];
  expect(whole.map(([, phone]) => phone)).toEqual([
    '340-555-0101',
    '+1 340 555 0102',
    '(340) 555-0100',
  ]);
  expect(page).toContain('&lt;b&gt;Call <span');
});

test('a mail says where checks are sent', async () => {
  const sender: any = {
    business: {
      businessName: 'Hauling',
      mailingAddress: 'PO Box 9,\nSt. John\nVI 00831',
      brand: { accent: null, logo: null },
    },
  };
  const mail = { subject: 'Hello', blocks: [] };
  expect(await htmlLayout(mail, sender)).toContain('PO Box 9, St. John, VI 00831');
  expect(textLayout(mail, sender)).toContain('-- \nHauling\nPO Box 9, St. John, VI 00831');
});
