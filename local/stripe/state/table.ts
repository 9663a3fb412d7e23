export interface Row {
  id: string;
}

/** When a row next needs attention, in Unix seconds, or null if it needs none. */
export type DueAt<T> = (row: T) => number | null;

export interface Table<T extends Row> {
  find: (id: string) => T | undefined;
  /** Oldest first. */
  all: () => T[];
  /** The rows whose field has this value, oldest first, found without a scan. */
  where: (field: keyof T, value: string) => T[];
  /** Soonest first, found without a scan. `dueAt` names the queue, so pass the same function. */
  queue: (dueAt: DueAt<T>) => Generator<{ at: number; row: T }, void>;
  put: (row: T) => T;
  remove: (id: string) => void;
}

interface Grouping<T, Key> {
  groups: Map<Key, Map<string, T>>;
  move: (id: string, before: T | undefined, after: T | undefined) => void;
}

function groupRows<T extends Row, Key>(
  rows: Iterable<T>,
  keyOf: (row: T) => Key | null,
  watch?: { opened: (key: Key) => void; emptied: (key: Key) => void },
): Grouping<T, Key> {
  const groups = new Map<Key, Map<string, T>>();

  function move(id: string, before: T | undefined, after: T | undefined): void {
    const from = before ? keyOf(before) : null;
    const to = after ? keyOf(after) : null;
    if (from !== null && from !== to) {
      groups.get(from)?.delete(id);
      if (groups.get(from)?.size === 0) {
        groups.delete(from);
        watch?.emptied(from);
      }
    }
    if (!after || to === null) return;
    if (!groups.has(to)) watch?.opened(to);
    groups.set(to, (groups.get(to) ?? new Map<string, T>()).set(id, after));
  }

  for (const row of rows) move(row.id, undefined, row);
  return { groups, move };
}

/** Reads of one table. An index is built when first asked for, and `set` keeps it true. */
export function indexRows<T extends Row>(
  rows: Map<string, T>,
): Omit<Table<T>, 'put' | 'remove'> & { set: (id: string, row: T | undefined) => void } {
  const indexes = new Map<keyof T, Grouping<T, unknown>>();
  const queues = new Map<DueAt<T>, Grouping<T, number> & { times: number[] }>();

  function openQueue(dueAt: DueAt<T>): Grouping<T, number> & { times: number[] } {
    const times: number[] = [];
    const grouping = groupRows(rows.values(), dueAt, {
      opened: (at) => times.splice(times.findLastIndex((time) => time < at) + 1, 0, at),
      emptied: (at) => times.splice(times.indexOf(at), 1),
    });
    return { ...grouping, times };
  }

  return {
    find: (id) => rows.get(id),
    all: () => [...rows.values()],
    where(field, value) {
      const index = indexes.get(field) ?? groupRows<T, unknown>(rows.values(), (row) => row[field]);
      indexes.set(field, index);
      return [...(index.groups.get(value)?.values() ?? [])];
    },
    *queue(dueAt) {
      const queue = queues.get(dueAt) ?? openQueue(dueAt);
      queues.set(dueAt, queue);
      for (const at of queue.times) {
        for (const row of queue.groups.get(at)?.values() ?? []) yield { at, row };
      }
    },
    set(id, row) {
      const before = rows.get(id);
      if (row) rows.set(id, row);
      else rows.delete(id);
      for (const { move } of [...indexes.values(), ...queues.values()]) move(id, before, row);
    },
  };
}
