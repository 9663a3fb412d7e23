const LOCAL_SETTING = /^SELECT set_config\('([\w.]+)', (?:\$1|''), true\)$/;

const APPLY = 'select set_config(key, value, true) from json_each_text($1)';

type Query = (statement: string, parameters?: unknown[], options?: object) => PromiseLike<unknown>;

/**
 * Supabase Lite opens each request with ten statements of one setting each, which is most of what a
 * request costs. They are held back and made together, just before the next statement. `noRows` is
 * what the driver answers to a statement that gives nothing.
 */
export function batchSettings(query: Query, noRows: unknown): Query {
  const held = new Map<string, unknown>();

  return async (statement, parameters, options) => {
    const name = LOCAL_SETTING.exec(statement)?.[1];
    if (name) {
      held.set(name, parameters?.[0] ?? '');
      return noRows;
    }
    if (held.size > 0) {
      const settings = Object.fromEntries(held);
      held.clear();
      await query(APPLY, [settings]);
    }
    return query(statement, parameters, options);
  };
}
