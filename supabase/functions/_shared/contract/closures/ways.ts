import { z } from 'zod';

/** How many people would be told in each way. Someone with several properties counts once. */
export const waysOfTelling = z.object({
  mail: z.int(),
  text: z.int(),
  call: z.int(),
  /** How many mails the provider's allowance still has room for today. Null with no limit. */
  mailsLeft: z.int().nullable(),
});
export type WaysOfTelling = z.infer<typeof waysOfTelling>;
