import type { ImportChoices } from '../../../contract/imports/import.ts';
import type { ImportReport, ShownCustomer } from '../../../contract/imports/report.ts';
import { foldWords } from '../../../domain/fold-words.ts';
import { fullName } from '../rows/read-names.ts';
import type { Row } from '../rows/read-row.ts';
import { indexBy, keysOf, placeName, type Keys } from './keys.ts';
import type { Stored, StoredProperty, Values } from './stored.ts';

export interface Matches {
  stored: Map<Row, StoredProperty>;
  /** Rows that say again what an earlier one does. */
  repeats: Map<Row, Row>;
  /** Rows that add nobody and change nobody. */
  passed: Set<Row>;
  twins: ImportReport['twins'];
}

type Given = Keys & { row: Row };
type Known = Keys & { property: StoredProperty; said?: Keys };

// Of many stored properties with one key, only so many are compared with each row.
const MOST_CANDIDATES = 20;

export function shownCustomer(customer: Values): ShownCustomer {
  const { email = null, phone = null, address, estate = null, villaName = null } = customer;
  return { name: fullName(customer), email, phone, address, estate, villaName };
}

const agree = (a?: string | null, b?: string | null): boolean =>
  !a || !b || placeName(a) === placeName(b);
const couldBeOnePlace = (a: Values, b: Values): boolean =>
  agree(a.estate, b.estate) && agree(a.villaName, b.villaName);

/** Gives each row at most one stored property and each of those at most one row, the surest first. */
export function matchRows(
  rows: Row[],
  { properties, hidden }: Stored,
  choices: ImportChoices,
): Matches {
  const matches: Matches = { stored: new Map(), repeats: new Map(), passed: new Set(), twins: [] };
  const known: Known[] = properties.map((property) => ({
    ...keysOf(property.values),
    property,
    said: property.said ? keysOf(property.said) : undefined,
  }));
  const deleted = new Set(hidden.flatMap(({ id, isUndone }) => (isUndone ? [] : [id])));
  const [same, different] = [new Set(choices.same), new Set(choices.different)];
  const claimed = new Set<Known>();

  const firsts = new Map<string, Given>();
  for (const row of rows.filter(({ isIdentified }) => isIdentified)) {
    const given = { ...keysOf(row), row };
    const first = firsts.get(row.id ?? given.whole);
    if (row.id && deleted.has(row.id)) matches.passed.add(row);
    else if (first) matches.repeats.set(row, first.row);
    else firsts.set(row.id ?? given.whole, given);
  }
  let waiting = [...firsts.values()];
  const asked = new Set<Given>();

  /** Asks the office, if it is not sure. Gives whether the two are taken as one. */
  function suspect(
    given: Given,
    other: Values,
    otherRow: number | null,
    isLikely: boolean,
  ): boolean {
    const { row } = given.row;
    const isSame = same.has(row) || (isLikely && !different.has(row));
    asked.add(given);
    matches.twins.push({
      row,
      otherRow,
      isSame,
      given: shownCustomer(given.row),
      other: shownCustomer(other),
    });
    return isSame;
  }

  function pass(
    certainty: 'sure' | 'likely' | 'possible',
    storedKey: (each: Known) => string | null | undefined,
    rowKey: (each: Given) => string | null,
    fits: (given: Given, each: Known) => boolean = () => true,
  ): void {
    const index = indexBy(
      known.filter((each) => !claimed.has(each)),
      storedKey,
    );
    if (index.size === 0) return;
    waiting = waiting.filter((given) => {
      const candidates = (!asked.has(given) && index.get(rowKey(given) ?? '')) || [];
      const at = candidates.slice(0, MOST_CANDIDATES).findIndex((each) => fits(given, each));
      const [found] = at < 0 ? [] : candidates.splice(at, 1);
      if (!found) return true;
      if (
        certainty !== 'sure' &&
        !suspect(given, found.property.values, null, certainty === 'likely')
      )
        return true;
      claimed.add(found);
      matches.stored.set(given.row, found.property);
      return false;
    });
  }
  const onePlace = ({ row }: Given, { property }: Known): boolean =>
    couldBeOnePlace(row, property.values);
  const onePerson = (given: Given, each: Known): boolean =>
    given.name === each.name || (given.email !== '' && given.email === each.email);

  pass(
    'sure',
    ({ property }) => property.id,
    ({ row }) => row.id,
  );
  pass(
    'sure',
    ({ property }) => property.said?.id,
    ({ row }) => row.id,
  );
  pass(
    'sure',
    ({ said }) => said?.whole,
    ({ whole }) => whole,
  );
  pass(
    'sure',
    ({ whole }) => whole,
    ({ whole }) => whole,
  );
  // Whoever was entered by hand, or by release 0.1.0, may lack the estate and the further lines.
  pass(
    'sure',
    ({ name, email, address, said = { name, email, address } }) =>
      `${said.name}|${said.email}|${said.address}`,
    ({ name, email, row }) => `${name}|${email}|${foldWords(row.addressCell)}`,
    (given, each) => onePlace(given, each) && !each.property.said?.prices,
  );
  pass(
    'likely',
    ({ place }) => place,
    ({ place }) => place,
    (given, each) => onePerson(given, each) && onePlace(given, each),
  );
  pass(
    'likely',
    ({ said }) => said?.place,
    ({ place }) => place,
    (given, each) => onePerson(given, each) && onePlace(given, each),
  );
  pass(
    'likely',
    ({ person, address }) => `${person}|${address}`,
    ({ person, address }) => `${person}|${address}`,
    onePlace,
  );
  pass(
    'possible',
    ({ property, place }) => (property.status === 'cancelled' ? null : place),
    ({ place }) => place,
    onePlace,
  );
  pass(
    'possible',
    ({ name, email }) => `${name}|${email}`,
    ({ name, email }) => `${name}|${email}`,
  );

  const atPlace = indexBy(firsts.values(), ({ place }) => place);
  for (const given of waiting) {
    if (asked.has(given) || given.row.id) continue;
    const other = atPlace
      .get(given.place)
      ?.slice(0, MOST_CANDIDATES)
      .find(
        (each) =>
          (each.row.row < given.row.row || matches.stored.has(each.row)) &&
          couldBeOnePlace(each.row, given.row),
      );
    if (other && suspect(given, other.row, other.row.row, false)) matches.passed.add(given.row);
  }
  matches.twins.sort((a, b) => a.row - b.row);
  return matches;
}
