import { parsePhoneNumberFromString } from 'libphonenumber-js';
import type { Reading } from './reading.ts';

// Ordinary US numbers are read without libphonenumber, which is too slow for an import of
// thousands.
const PLAIN = /^(?:\(?([2-9]\d\d)\)?[ .-]?)?([2-9]\d\d)[ .-]?(\d{4})$/;

/** Seven digits mean area code 340. Gives 340-555-0101, or the international form. */
export function readPhone(text: string): Reading<string> {
  const [isPlain, areaCode = '340', exchange = '', line = ''] = PLAIN.exec(text) ?? [];
  if (isPlain) return { value: `${areaCode}-${exchange}-${line}` };

  const number = parsePhoneNumberFromString(text, 'VI');
  if (!number?.isPossible()) return { problem: 'Not a phone number. Write it like 340-555-0101' };
  if (number.countryCallingCode !== '1') return { value: number.formatInternational() };
  const national = number.nationalNumber.replace(/^(\d{3})(\d{3})/, '$1-$2-');
  return { value: number.ext ? `${national} ext. ${number.ext}` : national };
}
