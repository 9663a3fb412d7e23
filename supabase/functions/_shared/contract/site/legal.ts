import { z } from 'zod';
import { BLANKS, unknownBlank } from '../../domain/legal-text.ts';
import { defineEndpoint } from '../endpoint.ts';
import { byId, instant, oneOf, text } from '../fields.ts';

const KNOWN_BLANKS = BLANKS.map((blank) => `{${blank}}`).join(', ');

function withBlanks(limits: { min?: number; max: number }): z.ZodString {
  return text({ ...limits, multiline: true }).superRefine((typed, context) => {
    const unknown = unknownBlank(typed);
    if (unknown) context.addIssue(`${unknown} cannot be filled in. These can: ${KNOWN_BLANKS}`);
  });
}

export const MOST_CLAUSES = 40;

/** As the owner writes it, with blanks such as `{late fee}`. */
export const legalText = z.object({
  summary: withBlanks({ min: 0, max: 1000 }),
  clauses: z
    .array(z.object({ title: text({ max: 120 }), body: withBlanks({ max: 8000 }) }))
    .min(1, 'Write at least one clause')
    .max(MOST_CLAUSES),
});
export type LegalText = z.infer<typeof legalText>;

const legalPage = z.object({
  number: z.int(),
  /** Null for the text that the product came with. */
  publishedAt: instant.nullable(),
  content: legalText,
});
export type LegalPage = z.infer<typeof legalPage>;

export const getLegalPage = defineEndpoint({
  method: 'GET',
  path: '/api/legal/:part',
  access: 'visitor',
  summary: 'The current version of the terms or the privacy notice, with its blanks unfilled',
  params: z.object({ part: oneOf(['terms', 'privacy']) }),
  response: legalPage,
});

const acceptedTerms = z.object({
  /** Null where the payer never filled in the signup form. */
  accepted: z
    .object({
      acceptedAt: instant,
      /** Both are null for a signup from before the terms had versions. */
      version: legalPage.nullable(),
      filledIn: z.record(z.enum(BLANKS), z.string()).nullable(),
    })
    .nullable(),
});
export type AcceptedTerms = z.infer<typeof acceptedTerms>;

export const getAcceptedTerms = defineEndpoint({
  method: 'GET',
  path: '/api/admin/subscriptions/:id/terms',
  access: 'read-books',
  summary: 'The terms that a signup agreed to, as they were shown',
  params: byId,
  response: acceptedTerms,
});
