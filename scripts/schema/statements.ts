import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { splitSqlStatements } from '@supabase/lite';

export interface Statement {
  /** File and line, such as `staff/staff.sql:3`. */
  place: string;
  /** As written, with the comment above it and without the semicolon. */
  text: string;
  /** The text from its first keyword on. */
  code: string;
}

export function splitStatements(file: string, script: string): Statement[] {
  let offset = 0;
  return splitSqlStatements(script).flatMap((written) => {
    const text = written.trim().replace(/;$/, '');
    const code = text.replace(/^(\s*--.*)*\s*/, '');
    if (!code) return [];
    const start = script.indexOf(code, offset);
    offset = start + code.length;
    return [{ place: `${file}:${script.slice(0, start).split('\n').length}`, text, code }];
  });
}

/** Every statement of every file in a folder, at any depth. */
export async function readStatements(folder: string): Promise<Statement[]> {
  const files = (await readdir(folder, { recursive: true })).filter((file) =>
    file.endsWith('.sql'),
  );
  const scripts = files
    .sort()
    .map(async (file) => splitStatements(file, await readFile(join(folder, file), 'utf8')));
  return (await Promise.all(scripts)).flat();
}
