import { foldWords } from '../../../domain/fold-words.ts';
import { readLine } from './readers.ts';
import type { RowCells } from './row-cells.ts';
import { splitName } from './split-name.ts';

export interface Names {
  firstName: string;
  lastName: string;
  accountName: string;
  /** QuickBooks writes a customer's second property as "Customer:Job". */
  job: string | null;
  /** A company that is not the account's name, and so has no other place. */
  otherCompany: string | null;
  /** Every way in which the row names its customer. */
  spellings: string[];
}

export const fullName = ({
  firstName,
  lastName,
}: {
  firstName: string;
  lastName: string;
}): string => `${firstName} ${lastName}`.trim();

/** "Sample, Ana" and "Ana Sample" give the same. */
export const nameKey = (name: string): string => foldWords(name).split(' ').sort().join(' ');

/** The property is in the person's name, and the account in the firm's if there is one. */
export function readNames(cells: RowCells): Names {
  const first = cells.one('firstName', readLine(100));
  const last = cells.one('lastName', readLine(100));
  const company = cells.one('company', readLine(201));
  const name = cells.one('name', readLine(201));
  const account = cells.one('accountName', readLine(201));

  const [client = '', ...jobs] = (account ?? name ?? '').split(/(?<=\S):(?=\S)/);
  const whole = (account && name) ?? client;
  let person = { firstName: first ?? '', lastName: last ?? '' };
  if (!first && name && last) {
    person.firstName = name.endsWith(` ${last}`) ? name.slice(0, -last.length - 1) : name;
  } else if (!first) {
    const only = whole || (last ?? company ?? '');
    person = whole && whole !== company ? splitName(whole) : { firstName: only, lastName: '' };
  }

  if (cells.problems.length === 0) {
    if (!person.firstName) {
      cells.report(
        'firstName',
        '',
        'Required',
        cells.columnsOf('name', 'firstName', 'accountName', 'company').slice(0, 1),
      );
    } else if (Math.max(person.firstName.length, person.lastName.length) > 100) {
      cells.report(
        'name',
        fullName(person),
        'Must be at most 100 characters',
        cells.columnsOf('name', 'accountName', 'company'),
      );
    }
  }

  const isOwnName =
    [person.firstName, fullName(person), ''].includes(client) ||
    nameKey(client) === nameKey(fullName(person));
  const isListedAsPerson = isOwnName && first !== null && client !== '';
  const accountName = isOwnName
    ? ((isListedAsPerson ? null : company) ?? fullName(person))
    : client;
  return {
    ...person,
    accountName,
    job: jobs.join(', ').slice(0, 100) || null,
    otherCompany: company && nameKey(company) !== nameKey(accountName) ? company : null,
    spellings: [fullName(person), client, company ?? ''].filter(Boolean),
  };
}
