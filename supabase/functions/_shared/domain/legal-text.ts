import { GRACE_DAYS, NOTICE_DAYS } from './deadlines.ts';
import { formatFee, formatMoney } from './money.ts';

/** What the owner may write in braces, for Settings to fill in. */
export const BLANKS = [
  'business name',
  'place',
  'email',
  'phone',
  'office hours',
  'card fee',
  'late fee',
  'grace days',
  'notice days',
] as const;
export type Blank = (typeof BLANKS)[number];
export type FilledIn = Record<Blank, string>;

interface Facts {
  businessName: string;
  email: string;
  primaryPhone: string;
  secondaryPhone: string | null;
  takesCards: boolean;
  feeBasisPoints: number;
  feeFixedCents: number;
  lateFeeCents: number;
  brand: { place: string; officeDays: string; officeHours: string };
}

/** A fee that is not charged is empty. */
export function blanksOf({ brand, ...facts }: Facts): FilledIn {
  const cardFee = { basisPoints: facts.feeBasisPoints, fixedCents: facts.feeFixedCents };
  return {
    'business name': facts.businessName,
    place: brand.place,
    email: facts.email,
    phone: [facts.primaryPhone, facts.secondaryPhone].filter(Boolean).join(' or '),
    'office hours': `${brand.officeDays}, ${brand.officeHours}`,
    'card fee': facts.takesCards ? formatFee(cardFee) : '',
    'late fee': facts.lateFeeCents > 0 ? formatMoney(facts.lateFeeCents) : '',
    'grace days': String(GRACE_DAYS),
    'notice days': String(NOTICE_DAYS),
  };
}

const IN_BRACES = /(\{[^{}\n]*\})/;

function blankIn(piece: string): Blank | undefined {
  const name = piece.toLowerCase().replace(/[\s_-]/g, '');
  return BLANKS.find((blank) => `{${blank.replace(' ', '')}}` === name);
}

/** The first thing in braces that is no blank, such as a misspelt one. */
export function unknownBlank(text: string): string | undefined {
  return text.split(IN_BRACES).find((piece) => IN_BRACES.test(piece) && !blankIn(piece));
}

export interface Piece {
  text: string;
  blank?: Blank;
}

/** The paragraphs of a text. One that names a fee which is not charged is left out. */
export function fillIn(text: string, filledIn: FilledIn): Piece[][] {
  const piecesOf = (paragraph: string): Piece[] =>
    paragraph
      .split(IN_BRACES)
      .filter(Boolean)
      .map((piece) => {
        const blank = blankIn(piece);
        return blank ? { text: filledIn[blank], blank } : { text: piece };
      });
  return text
    .split(/\n\s*\n/)
    .map(piecesOf)
    .filter((pieces) => pieces.length > 0 && pieces.every((piece) => piece.text !== ''));
}
