import { z } from 'zod';
import { readPhone } from '../../../domain/read-phone.ts';
import type { Reading } from '../../../domain/reading.ts';
import { splitName } from './split-name.ts';

export type Contact = {
  firstName: string;
  lastName: string;
  email: string | null;
  phone: string | null;
};

// Google Contacts joins a cell's values with three colons.
const BETWEEN_EMAILS = /[;,|\n]|:::|\s(?:\/|&|or|and)\s/i;
const BETWEEN_PHONES = /[;,|/\n](?!\s?(?:ext|x))|:::|\s(?:or|and)\s|\s(?=[a-z]{1,9}:)(?!ext)/i;
// Two numbers of seven digits.
const FEWEST_DIGITS_OF_TWO = 14;

function all<T>(readings: Reading<T>[]): Reading<T[]> {
  const problem = readings.find((each) => each.problem !== undefined)?.problem;
  return problem === undefined
    ? { value: readings.flatMap(({ value }) => (value === undefined ? [] : [value])) }
    : { problem };
}

function readEmail(typed: string): Reading<string> {
  const value = typed.toLowerCase().replace(/^mailto:/, '');
  return value.length <= 254 && z.regexes.email.test(value)
    ? { value }
    : { problem: 'Invalid email' };
}

/** Reads "a@example.com; Bo <b@example.com>". */
export function readEmails(typed: string): Reading<string[]> {
  const parts = typed.replace(/"[^"@]*"/g, '').split(BETWEEN_EMAILS);
  const addresses = parts.flatMap((part) => {
    const bracketed = part.match(/(?<=<)[^<>]+(?=>)/g);
    return bracketed ?? part.split(/\s+/).filter(Boolean);
  });
  return all(addresses.map(readEmail));
}

function readOnePhone(typed: string): Reading<string> {
  const number = typed
    .trim()
    .replace(/^[a-z .]{1,20}:\s*/i, '')
    .replace(/^(\d{7,11})[.,]0+$/, '$1')
    .replace(/^\+?1[ -]?(?=\(?\d{3}\D{0,2}\d{3}\D?\d{4}$)/, '');
  return readPhone(number.slice(0, 60));
}

/** Reads "555-0101 / 555-0102" and "Phone: 555-0101 Mobile: 555-0102". */
export function readPhones(typed: string): Reading<string[]> {
  if (typed.replace(/\D/g, '').length < FEWEST_DIGITS_OF_TWO) return all([readOnePhone(typed)]);
  return all(
    typed
      .split(BETWEEN_PHONES)
      .filter((part) => /\d/.test(part))
      .map(readOnePhone),
  );
}

/** One a line, as our own export writes them: `Ana Sample <ana@example.com> 340-555-0101`. */
export function readContacts(typed: string): Reading<Contact[]> {
  return all(
    typed.split('\n').map((line): Reading<Contact> => {
      const [name = '', email = '', phone = ''] = line.split(/[<>]/).map((part) => part.trim());
      const read = all([
        email ? readEmail(email) : { value: '' },
        phone ? readOnePhone(phone) : { value: '' },
      ]);
      if (!name || name.length > 201 || name.includes('@') || !read.value) {
        return {
          problem: 'Write one on each line, like “Ana Sample <ana@example.com> 340-555-0101”',
        };
      }
      const { firstName, lastName } = splitName(name);
      return {
        value: {
          firstName: firstName.slice(0, 100),
          lastName: lastName.slice(0, 100),
          email: read.value[0] || null,
          phone: read.value[1] || null,
        },
      };
    }),
  );
}
