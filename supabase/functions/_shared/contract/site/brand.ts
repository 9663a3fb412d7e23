import { z } from 'zod';
import { flag, id, text } from '../fields.ts';

const side = z.int().min(1).max(2000);

/** Ids of uploaded pictures. The icons are the logo on a square of 64, 192 and 512 pixels. */
export const logo = z.object({
  id,
  width: side,
  height: side,
  favicon: id,
  icon: id,
  largeIcon: id,
});
export type Logo = z.infer<typeof logo>;

/** What marks every page, statement and mail as this business's. */
export const brand = z.object({
  logo: logo.nullable(),
  /** The logo spells the name, which is then not written beside it. */
  logoHasName: flag,
  accent: z
    .string()
    .trim()
    .toLowerCase()
    .overwrite((typed) => typed.replace(/^#?/, '#').replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3'))
    .regex(/^#[\da-f]{6}$/, 'Write a color like #1d4ed8')
    .nullable(),
  place: text({ max: 60 }),
  region: text({ min: 0, max: 60 }),
  tagline: text({ min: 0, max: 200 }),
  officeDays: text({ max: 60 }),
  officeHours: text({ max: 60 }),
  /** Ends "We reply within …". */
  replyWithin: text({ max: 40 }),
});
export type Brand = z.infer<typeof brand>;
