import { z } from 'zod';
import { typedAmount } from '../amount-field.tsx';

/** The slip's total, which may be left empty until the checks are added up. */
export const typedSlip = z
  .string()
  .transform((typed) => typed.trim() || null)
  .pipe(typedAmount.nullable());
