import type { Statement } from './statements.ts';

const NAME = /\w+\.\w+/;
const RIGHTS =
  /^((?:grant|revoke)\s[^]*?\son(?:\s+(?:function|table))?)\s([^]*)\s((?:from|to)\s[^]*)$/;
const ON_FUNCTION = /^(create( or replace)?|drop|comment on|(grant|revoke)\s[^]*\son)\s+function\s/;

/** The table, view or type that a statement is about, or the function, marked with `()`. */
function objectOf({ code }: Statement): string {
  const name = NAME.exec(code.replace(/"[^"]*"/g, ''))?.[0] ?? '';
  return ON_FUNCTION.test(code) ? `${name}()` : name;
}

/** What a statement defines whole, such as `trigger replan public.holds`. */
function definitionOf(statement: Statement): string | undefined {
  const kind =
    /^create (?:or replace |constraint )?(function|view|(?:policy|trigger) (?:"[^"]*"|\w+))/;
  const what = kind.exec(statement.code)?.[1];
  return what && `${what} ${objectOf(statement)}`;
}

/** A grant may name many objects, of which a migration makes only some. */
function onePerObject(statement: Statement): Statement[] {
  const [, verb = '', list = '', roles = ''] = RIGHTS.exec(statement.code) ?? [];
  const names = list.match(/\w+\.\w+(\([^)]*\))?/g) ?? [];
  if (names.length < 2) return [statement];
  return names.map((name) => {
    const code = `${verb} ${name} ${roles}`;
    return { place: statement.place, text: code, code };
  });
}

function replacing(statement: Statement): Statement {
  const code = statement.code.replace(/^create (function|view)/, 'create or replace $1');
  return { ...statement, code, text: statement.text.replace(statement.code, () => code) };
}

/** A function or view goes in together with its rights, so that they cannot land on its old self. */
function withItsRights(definition: Statement, statements: Statement[]): Statement {
  const rest = statements.filter((other) => other !== definition).map(({ text }) => `;\n${text}`);
  return { ...definition, text: definition.text + rest.join('').replace(';\n', ';\n\n') };
}

/** What the difference makes from nothing, or drops and makes again. */
function findNew(difference: Statement[], existingFunctions: string[]): Set<string> {
  const objects = (pattern: RegExp): string[] =>
    difference.filter(({ code }) => pattern.test(code)).map(objectOf);
  const dropped = objects(/^drop function/);
  return new Set([
    ...objects(/^create (table|view|type)/),
    ...objects(/^create or replace function/).filter(
      (name) => dropped.includes(name) || !existingFunctions.includes(name),
    ),
  ]);
}

/**
 * The CLI prints definitions as Postgres stores them: without comments or layout, and a new table in
 * pieces. This keeps its drops and alterations, and takes each definition from the schemas.
 */
export function asWritten(
  difference: Statement[],
  schemas: Statement[],
  existingFunctions: string[],
): Statement[] {
  const source = schemas.flatMap(onePerObject);
  const isNew = findNew(difference, existingFunctions);
  const changed = new Set(difference.flatMap((statement) => definitionOf(statement) ?? []));

  const written = source.flatMap((statement) => {
    const object = objectOf(statement);
    if (!isNew.has(object)) {
      return changed.has(definitionOf(statement) ?? '') ? [replacing(statement)] : [];
    }
    const own = source.filter((other) => objectOf(other) === object);
    const definition = own.find(({ code }) => /^create (function|view)/.test(code));
    if (!definition) return [statement];
    return statement === definition ? [withItsRights(definition, own)] : [];
  });

  const kept = difference.filter(
    (statement) =>
      statement.code.startsWith('drop ') ||
      // The CLI expects Supabase's default rights, which platform/foundation.sql takes away.
      !(
        /^revoke all on sequence/.test(statement.code) ||
        isNew.has(objectOf(statement)) ||
        definitionOf(statement)
      ),
  );

  const isType = ({ code }: Statement): boolean => code.startsWith('create type');
  return [...written.filter(isType), ...kept, ...written.filter((each) => !isType(each))];
}
