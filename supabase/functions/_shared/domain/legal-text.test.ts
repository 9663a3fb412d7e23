import { expect, test } from 'vitest';
import { blanksOf, fillIn, unknownBlank } from './legal-text.ts';

const FACTS = {
  businessName: 'Braces {late fee} & Sons',
  email: 'office@example.com',
  primaryPhone: '340-555-0101',
  secondaryPhone: null,
  takesCards: true,
  feeBasisPoints: 275,
  feeFixedCents: 0,
  lateFeeCents: 1250,
  brand: { place: 'St. Croix', officeDays: 'Weekdays', officeHours: '7 to 3' },
};

const filled = (text: string, changes = {}) =>
  fillIn(text, blanksOf({ ...FACTS, ...changes })).map((pieces) =>
    pieces.map((piece) => piece.text).join(''),
  );

test('blanks are filled in however they are spaced, and only once', () => {
  expect(filled('{ Late Fee } or {card_fee}, to {businessName}')).toEqual([
    '$12.50 or 2.75%, to Braces {late fee} & Sons',
  ]);
});

test('a paragraph about a fee that is not charged is left out', () => {
  const text = 'Pay us.\n\nLate: {late fee}.\n \nCards: {card fee}.';
  expect(filled(text, { lateFeeCents: 0 })).toEqual(['Pay us.', 'Cards: 2.75%.']);
  expect(filled(text, { takesCards: false })).toEqual(['Pay us.', 'Late: $12.50.']);
});

test('a misspelt blank is found', () => {
  expect(unknownBlank('{place} and {late fees}')).toBe('{late fees}');
  expect(unknownBlank('{place} and a lone { brace')).toBeUndefined();
});
