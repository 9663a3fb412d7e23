import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inProject } from '../local/project.ts';

const SUBJECTS = [
  'accounts',
  'billing',
  'calendars',
  'closures',
  'driver',
  'estates',
  'history',
  'imports',
  'messages',
  'pickups',
  'plans',
  'promotions',
  'reminders',
  'reports',
  'requests',
  'reviews',
  'routes',
  'sessions',
  'settings',
  'site',
  'staff',
  'subscriptions',
];

// What is no subject of the business. The functions keep theirs in `_shared/platform`.
const WITH_PLATFORM = [...SUBJECTS, 'platform'];

const PLACES = Object.entries({
  'supabase/schemas': WITH_PLATFORM,
  'supabase/tests': WITH_PLATFORM,
  'supabase/functions/_shared/contract': SUBJECTS,
  'supabase/functions/_shared/modules': SUBJECTS,
  'web/src/features': SUBJECTS,
  'tests/api': WITH_PLATFORM,
  'tests/browser': WITH_PLATFORM,
});

const foldersIn = (place: string) =>
  readdirSync(inProject(place), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);

test.each(PLACES)('every folder in %s is named for a subject', (place, names) => {
  expect(foldersIn(place).filter((folder) => !names.includes(folder))).toEqual([]);
});

test('every subject has a folder somewhere', () => {
  const folders = PLACES.flatMap(([place]) => foldersIn(place));
  expect(SUBJECTS.filter((subject) => !folders.includes(subject))).toEqual([]);
});
