import type { z } from 'zod';
import { text } from '../../../contract/fields.ts';
import type { ImportChoices } from '../../../contract/imports/import.ts';
import type { MendableReport, WordField } from '../../../contract/imports/report.ts';
import { monthlyPrice, type Plan } from '../../../contract/plans/plans.ts';
import type { Area } from '../../../contract/settings/areas.ts';
import type { SubscriptionStatus } from '../../../contract/subscriptions/subscriptions.ts';
import { foldWords } from '../../../domain/fold-words.ts';
import { DATE_FIELDS, type ImportField } from '../../../domain/imports/fields.ts';
import type { IslandDate, Weekday } from '../../../domain/island-date.ts';
import type { Cents } from '../../../domain/money.ts';
import type { Catalogue } from '../../plans/index.ts';
import { checkStartDate } from '../../subscriptions/index.ts';
import { remembering } from '../remembering.ts';
import { dateReader } from './dates.ts';
import { areaFinder, areaReader, planReader } from './look-ups.ts';
import type { Table } from './read-table.ts';
import { readBalance, readPickupDays, readStatus, type Reader } from './terms.ts';

function bySchema<T>(schema: z.ZodType<T>): Reader<T> {
  return (typed) => {
    const { data, error } = schema.safeParse(typed);
    return error ? { problem: error.issues[0]?.message ?? 'Not valid' } : { value: data };
  };
}

export const readLine = remembering((max: number) => bySchema(text({ max })));
export const readLines = remembering((max: number) => bySchema(text({ max, multiline: true })));

/** The readers that depend on the business, the file or the office's choices, or whose cells repeat. */
export interface Readers {
  plans: Reader<Plan[]>;
  area: Reader<Area | null>;
  status: Reader<SubscriptionStatus>;
  price: Reader<string>;
  balance: Reader<Cents>;
  pickupDays: Reader<Weekday[]>;
  date: Reader<IslandDate>;
  startDate: Reader<IslandDate>;
  balanceDate: Reader<IslandDate>;
  /** The area of an estate, and of the estate that an address names if that was asked for. */
  areaOf: (estate: string | null, address: string) => Area | undefined;
  /** Fills as rows are read. */
  unknownWords: Map<string, MendableReport['words'][number]>;
}

export function readersFor(
  table: Table,
  { plans, areas, today }: Catalogue,
  choices: ImportChoices,
): Readers {
  const unknownWords: Readers['unknownWords'] = new Map();
  const matched = new Map(
    choices.words?.map(({ field, word, means }) => [`${field} ${foldWords(word)}`, means]),
  );

  function orMatched<T>(field: WordField, reader: Reader<T>): Reader<T> {
    const read = remembering(reader);
    return (word) => {
      const reading = read(word);
      if (reading.problem === undefined) return reading;
      const key = `${field} ${foldWords(word)}`;
      const seen = unknownWords.get(key) ?? { field, word, rows: 0 };
      unknownWords.set(key, { ...seen, rows: seen.rows + 1 });
      const means = matched.get(key);
      return means === undefined ? reading : read(means);
    };
  }

  const cellsOf = (field: ImportField): string[] =>
    (table.places.get(field) ?? []).flatMap((column) =>
      table.rows.map(({ cells }) => cells[column] ?? ''),
    );
  const date = remembering(
    dateReader(DATE_FIELDS.flatMap(cellsOf), table.sheet, choices.dateOrder),
  );
  const checkedDate = (check: Reader<IslandDate>): Reader<IslandDate> =>
    remembering((typed) => {
      const reading = date(typed);
      return reading.problem === undefined ? check(reading.value) : reading;
    });

  const area = areaReader(areas);
  const findArea = areaFinder(areas);
  const findsAreas = choices.findAreas ?? table.places.has('stopOrder');
  return {
    plans: orMatched('plan', planReader(plans)),
    area: orMatched<Area | null>('area', (word) => (word ? area(word) : { value: null })),
    status: orMatched('status', readStatus),
    price: remembering(bySchema(monthlyPrice)),
    balance: remembering(readBalance),
    pickupDays: remembering(readPickupDays),
    date,
    startDate: checkedDate((day) => checkStartDate(day, today)),
    balanceDate: checkedDate((day) =>
      day > today ? { problem: 'Cannot be a day that has not come' } : { value: day },
    ),
    areaOf: (estate, address) =>
      (estate ? area(estate).value : undefined) ?? (findsAreas ? findArea(address) : undefined),
    unknownWords,
  };
}
