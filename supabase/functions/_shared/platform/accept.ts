import type { Reading } from '../domain/reading.ts';
import { fieldError } from './api-error.ts';

/** The value that was read, or a 400 that names the field. */
export function accept<T>(field: string, reading: Reading<T>): T {
  if (reading.problem !== undefined) throw fieldError(field, reading.problem);
  return reading.value;
}
