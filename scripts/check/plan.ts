export interface Check {
  name: string;
  command: string[];
}

export interface Plan {
  /** Lanes run side by side, and the checks of a lane one after another. */
  lanes: Check[][];
  /** Touched subjects that have no folder of API tests. */
  untested: string[];
}

const CODE = /\.(tsx?|js)$/;
const SQL = /^supabase\/.*\.(sql|sha256)$/;
const SQL_SUBJECT = /^supabase\/(?:schemas|tests)\/([^/]+)\//;
const API_SUBJECT = /^supabase\/(?:schemas|functions\/_shared\/(?:contract|modules))\/([^/]+)\//;
const UNDER_EVERY_SUBJECT = /^(supabase\/functions|local|tests\/support)\/|^package-lock/;

const unique = (names: string[]): string[] => [...new Set(names)].sort();
const npmRun = (script: string, ...args: string[]): string[] => [
  'npm',
  'run',
  '-s',
  script,
  '--',
  ...args,
];
const onPostgres = (command: string[]): string[] => npmRun('with-postgres', ...command);
const when = (isNeeded: boolean, name: string, command: string[]): Check[] =>
  isNeeded ? [{ name, command }] : [];

function apiSubjectOf(file: string): string[] {
  if (/\.(test\.ts|md)$/.test(file)) return [];
  const subject = API_SUBJECT.exec(file)?.[1];
  if (subject) return [subject];
  return UNDER_EVERY_SUBJECT.test(file) ? ['platform'] : [];
}

/** What to run for these changed files, of which some may no longer exist. */
export function planChecks(changed: string[], exists: (path: string) => boolean): Plan {
  const present = changed.filter(exists);
  const code = present.filter((file) => CODE.test(file));
  // A removed file or a changed setting bears on files that did not change.
  const reachesAll = changed.some(
    (file) => (CODE.test(file) && !exists(file)) || /^(package|\.dep)|tsconfig/.test(file),
  );
  const hasCode = code.length > 0 || reachesAll;
  const hasSql = changed.some((file) => SQL.test(file));
  const hasSchema = changed.some((file) => SQL.test(file) && !file.startsWith('supabase/tests/'));

  // The platform's tests hold every table and function to the rules of the whole schema.
  const sqlSubjects = unique([
    'platform',
    ...changed.flatMap((file) => SQL_SUBJECT.exec(file)?.[1] ?? []),
  ]).filter((subject) => exists(`supabase/tests/${subject}`));

  const apiSubjects = unique(changed.flatMap(apiSubjectOf));
  const apiTests = [
    ...apiSubjects.map((subject) => `tests/api/${subject}/`).filter(exists),
    ...code.filter((file) => /^tests\/api\/.*\.test\.ts$/.test(file)),
  ];

  return {
    lanes: [
      [
        ...when(present.length > 0, 'Prettier', [
          'prettier',
          '--check',
          '--ignore-unknown',
          ...present,
        ]),
        ...when(hasCode, 'TypeScript', npmRun('typecheck')),
        ...when(
          code.length > 0,
          'Lint',
          npmRun('lint', '--no-error-on-unmatched-pattern', ...code),
        ),
        ...when(hasCode, 'Imports', reachesAll ? npmRun('check:imports') : ['depcruise', ...code]),
        ...when(hasCode, 'Unit tests', npmRun('test:unit', '--maxWorkers=1')),
        ...when(hasSchema, 'Migrations', npmRun('check:migrations')),
        ...when(hasSchema, 'Generated types', npmRun('types', '--check')),
      ],
      [
        ...when(
          hasSql,
          `pgTAP: ${sqlSubjects.join(', ')}`,
          onPostgres(npmRun('test:db', ...sqlSubjects)),
        ),
        ...when(
          apiTests.length > 0,
          `API tests: ${apiTests.join(', ').replaceAll('tests/api/', '')}`,
          onPostgres(npmRun('test:api', ...apiTests)),
        ),
      ],
    ],
    untested: apiSubjects.filter((subject) => !exists(`tests/api/${subject}/`)),
  };
}
