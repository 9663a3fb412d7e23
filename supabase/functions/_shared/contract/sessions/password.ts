import { z } from 'zod';
import { requiredOr } from '../fields.ts';

export const MIN_PASSWORD_LENGTH = 12;

/** A password as typed: never trimmed or normalised. */
export function typedPassword(missing = 'Required'): z.ZodString {
  return z
    .string(missing)
    .min(1, missing)
    .max(1000, 'Must be at most 1000 characters')
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'Contains a character that cannot be stored');
}

export const newPassword = z
  .string({ error: requiredOr('Must be text') })
  .min(MIN_PASSWORD_LENGTH, `Password must be at least ${MIN_PASSWORD_LENGTH} characters long`)
  .regex(/[a-z]/, 'Password must contain at least one lowercase letter')
  .regex(/[A-Z]/, 'Password must contain at least one uppercase letter')
  .regex(/\d/, 'Password must contain at least one digit')
  .regex(/[^a-zA-Z\d]/, 'Password must contain at least one special character')
  .refine(
    (password) => !/password|123456|qwerty|admin/i.test(password),
    'Password cannot contain common words or patterns',
  )
  // Supabase Auth hashes with bcrypt, which reads no further.
  .refine(
    (password) => new TextEncoder().encode(password).length <= 72,
    'Password must be at most 72 bytes long',
  )
  .pipe(typedPassword());

export const PASSWORD_HINT = `${MIN_PASSWORD_LENGTH} characters or more, with a capital, a small letter, a digit and a symbol.`;
