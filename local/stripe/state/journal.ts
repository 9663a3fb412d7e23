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
import { indexRows, type Row, type Table } from './table.ts';

type Write = [table: string, id: string, row: Row | null];
type Tables = Map<string, Map<string, Row>>;

export interface Journal {
  /** Open each name once: two tables of one name would not see each other's indexes. */
  table: <T extends Row>(name: string) => Table<T>;
  /** Keeps all of the work's writes or, if it throws, none. Calls may nest. */
  atomically: <T>(work: () => T) => T;
  close: () => void;
}

function rowsOf(tables: Tables, name: string): Map<string, Row> {
  const rows = tables.get(name) ?? new Map<string, Row>();
  tables.set(name, rows);
  return rows;
}

/** Line by line, because a large business's file is longer than a string may be. */
function readTables(file: string): Tables {
  const tables: Tables = new Map();
  const bytes = existsSync(file) ? readFileSync(file) : Buffer.alloc(0);
  let start = 0;
  // What follows the last line end was cut short by a kill, and was never acknowledged.
  for (let end = bytes.indexOf('\n'); end >= 0; end = bytes.indexOf('\n', start)) {
    // oxlint-disable-next-line typescript/consistent-type-assertions -- only `append` writes these lines
    for (const [name, id, row] of JSON.parse(bytes.toString('utf8', start, end)) as Write[]) {
      if (row) rowsOf(tables, name).set(id, row);
      else rowsOf(tables, name).delete(id);
    }
    start = end + 1;
  }
  return tables;
}

function append(descriptor: number, writes: Write[]): void {
  writeFileSync(descriptor, `${JSON.stringify(writes)}\n`);
}

/** Tables in memory, kept in a file that grows by one line a transaction and is compacted on opening. */
export function openJournal(file: string): Journal {
  const tables = readTables(file);
  const pending: { write: Write; undo: () => void }[] = [];
  let depth = 0;

  mkdirSync(dirname(file), { recursive: true });
  const descriptor = openSync(`${file}.new`, 'w', 0o600);
  for (const [name, rows] of tables) {
    for (const [id, row] of rows) append(descriptor, [[name, id, row]]);
  }
  renameSync(`${file}.new`, file);

  function atomically<T>(work: () => T): T {
    const start = pending.length;
    depth += 1;
    try {
      const result = work();
      if (depth === 1 && pending.length > 0) {
        const latest = new Map(pending.map(({ write }) => [`${write[0]} ${write[1]}`, write]));
        append(descriptor, [...latest.values()]);
        pending.length = 0;
      }
      return result;
    } catch (error) {
      for (const { undo } of pending.splice(start).reverse()) undo();
      throw error;
    } finally {
      depth -= 1;
    }
  }

  function table<T extends Row>(name: string): Table<T> {
    // oxlint-disable-next-line typescript/consistent-type-assertions -- only this table's `put` writes under its name
    const { set, ...reads } = indexRows(rowsOf(tables, name) as Map<string, T>);

    function record(id: string, row: T | undefined): void {
      atomically(() => {
        const before = reads.find(id);
        pending.push({ write: [name, id, row ?? null], undo: () => set(id, before) });
        set(id, row);
      });
    }

    return {
      ...reads,
      put(row) {
        record(row.id, row);
        return row;
      },
      remove: (id) => record(id, undefined),
    };
  }

  return { table, atomically, close: () => closeSync(descriptor) };
}
