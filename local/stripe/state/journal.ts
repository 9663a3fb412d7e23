import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';

interface Row {
  id: string;
}

type Write = [table: string, id: string, row: Row | null];

const storedRow = z.looseObject({ id: z.string() });
const transaction = z.array(z.tuple([z.string(), z.string(), storedRow.nullable()]));

export interface Table<T extends Row> {
  find: (id: string) => T | undefined;
  /** Oldest first. */
  all: () => T[];
  put: (row: T) => T;
  remove: (id: string) => void;
}

export interface Journal {
  table: <T extends Row>(name: string) => Table<T>;
  /** Keeps all of the work's writes or, if it throws, none. Calls may nest. */
  atomically: <T>(work: () => T) => T;
  close: () => void;
}

function readWrites(file: string): Write[] {
  if (!existsSync(file)) return [];
  // What follows the last line end was cut short by a kill, and was never acknowledged.
  const lines = readFileSync(file, 'utf8').split('\n').slice(0, -1);
  return lines.flatMap((line) => transaction.parse(JSON.parse(line)));
}

/** Tables in memory, kept in a file that grows by one line a transaction and is compacted on opening. */
export function openJournal(file: string): Journal {
  const tables = new Map<string, Map<string, Row>>();
  const pending: { write: Write; undo: Write }[] = [];
  let depth = 0;

  function rowsOf(name: string): Map<string, Row> {
    const rows = tables.get(name) ?? new Map<string, Row>();
    tables.set(name, rows);
    return rows;
  }

  function apply([name, id, row]: Write): void {
    if (row) rowsOf(name).set(id, row);
    else rowsOf(name).delete(id);
  }

  readWrites(file).forEach(apply);
  const compacted = [...tables].flatMap(([name, rows]) =>
    [...rows].map(([id, row]) => `${JSON.stringify([[name, id, row]])}\n`),
  );
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.new`, compacted.join(''), { mode: 0o600 });
  renameSync(`${file}.new`, file);
  const descriptor = openSync(file, 'a');

  function atomically<T>(work: () => T): T {
    const start = pending.length;
    depth += 1;
    try {
      const result = work();
      if (depth === 1 && pending.length > 0) {
        const latest = new Map(pending.map(({ write }) => [`${write[0]} ${write[1]}`, write]));
        writeFileSync(descriptor, `${JSON.stringify([...latest.values()])}\n`);
        pending.length = 0;
      }
      return result;
    } catch (error) {
      for (const { undo } of pending.splice(start).reverse()) apply(undo);
      throw error;
    } finally {
      depth -= 1;
    }
  }

  function record(name: string, id: string, row: Row | null): void {
    atomically(() => {
      pending.push({ write: [name, id, row], undo: [name, id, rowsOf(name).get(id) ?? null] });
      apply([name, id, row]);
    });
  }

  function table<T extends Row>(name: string): Table<T> {
    // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- only this table's `put` writes under its name
    const rows = rowsOf(name) as Map<string, T>;
    return {
      find: (id) => rows.get(id),
      all: () => [...rows.values()],
      put(row) {
        record(name, row.id, row);
        return row;
      },
      remove: (id) => record(name, id, null),
    };
  }

  return { table, atomically, close: () => closeSync(descriptor) };
}
