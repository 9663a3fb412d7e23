import { expect, test } from 'vitest';
import { planChecks } from './plan.ts';

const SHARED = 'supabase/functions/_shared';

function plan(changed: string[], missing: string[] = []) {
  const { lanes, untested } = planChecks(changed, (path) => !missing.includes(path));
  const checks = lanes.flat();
  const commandOf = (name: string) => checks.find((check) => check.name === name)?.command;
  return { names: checks.map(({ name }) => name), commandOf, untested };
}

const ON_CODE = ['Prettier', 'TypeScript', 'Lint', 'Imports', 'Unit tests'];
const ON_SCHEMA = ['Prettier', 'Migrations', 'Generated types'];

test.each([
  ['docs/billing.md', ['Prettier']],
  ['web/src/features/staff/staff-list.tsx', ON_CODE],
  [`${SHARED}/modules/staff/endpoints.ts`, [...ON_CODE, 'API tests: staff/']],
  [`${SHARED}/contract/fields.ts`, [...ON_CODE, 'API tests: platform/']],
  ['tests/api/staff/staff.test.ts', [...ON_CODE, 'API tests: staff/staff.test.ts']],
  ['supabase/tests/staff/rights.sql', ['Prettier', 'pgTAP: platform, staff']],
  ['supabase/migrations/1_first.sql', [...ON_SCHEMA, 'pgTAP: platform']],
  [
    'supabase/schemas/staff/staff.sql',
    [...ON_SCHEMA, 'pgTAP: platform, staff', 'API tests: staff/'],
  ],
])('a change to %s', (file, names) => {
  expect(plan([file]).names).toEqual(names);
});

test('no change runs nothing', () => {
  expect(plan([]).names).toEqual([]);
});

test('a removed file is given to no tool, and has every import checked', () => {
  const { commandOf } = plan(['web/src/gone.ts', 'web/src/kept.ts'], ['web/src/gone.ts']);
  expect(commandOf('Lint')?.slice(-2)).toEqual([
    '--no-error-on-unmatched-pattern',
    'web/src/kept.ts',
  ]);
  expect(commandOf('Imports')).toContain('check:imports');
});

test('a subject without API tests is named', () => {
  const { names, untested } = plan([`${SHARED}/modules/routes/index.ts`], ['tests/api/routes/']);
  expect([names, untested]).toEqual([ON_CODE, ['routes']]);
});
