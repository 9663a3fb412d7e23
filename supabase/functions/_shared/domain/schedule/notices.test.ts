import { expect, test } from 'vitest';
import { headlineOf, reconciled, type Announcement } from './notices.ts';

const [CORAL, CRUZ] = ['Coral Bay', 'Cruz Bay'].map((name) => ({ id: name, name }));
const march = (day: number) => `2027-03-0${day}`;

function closing(from: number, to: number, changes: Partial<Announcement> = {}): Announcement {
  const areaIds = changes.areas?.map(({ id }) => id) ?? null;
  const terms = { moveTo: null, areas: [], creditCents: 0, message: '', createdAt: '2027-02-01' };
  return { id: '', from: march(from), to: march(to), areaIds, ...terms, ...changes };
}
const moving = (day: number, to: number, changes = {}) =>
  closing(day, day, { moveTo: march(to), ...changes });
const storm = closing(2, 9, { stormId: 'storm', isOpenEnded: true });
const slideDays = [1, 2, 3, 4, 5];

test.each<[string, Announcement[], string[]]>([
  [
    'a move takes its day out of a skip',
    [closing(1, 3), moving(2, 4)],
    [
      'on Monday, March 1.',
      'on Tuesday, March 2. They move to Thursday, March 4.',
      'on Wednesday, March 3.',
    ],
  ],
  [
    'the later of two moves stands alone',
    [moving(1, 2), moving(1, 3, { createdAt: '2027-02-02' })],
    ['on Monday, March 1. They move to Wednesday, March 3.'],
  ],
  [
    'a move onto a day that was closed since is a skip',
    [moving(1, 2), closing(2, 2)],
    ['on Monday, March 1.', 'on Tuesday, March 2.'],
  ],
  [
    'a move of a move names the last day',
    [moving(1, 2), moving(2, 3)],
    [
      'on Monday, March 1. They move to Wednesday, March 3.',
      'on Tuesday, March 2. They move to Wednesday, March 3.',
    ],
  ],
  [
    'the island gives way to an area',
    [closing(1, 1), moving(1, 2, { areas: [CORAL] }), closing(5, 5, { areas: [CRUZ] })],
    [
      'on Monday, March 1 outside Coral Bay.',
      'on Monday, March 1 in Coral Bay. They move to Tuesday, March 2.',
      'on Friday, March 5 in Cruz Bay.',
    ],
  ],
  [
    'a slide counts its working days',
    [closing(4, 6, { slideDays })],
    [
      "from Thursday, March 4 to Saturday, March 6. They, and the rest of that week's, come two working days later.",
    ],
  ],
  [
    'nothing slides into a storm',
    [closing(1, 1, { slideDays }), storm],
    ['on Monday, March 1.', 'from Tuesday, March 2 until further notice.'],
  ],
])('%s', (_, closures, expected) => {
  expect(reconciled(closures).map(headlineOf)).toEqual(expected.map((end) => `No pickups ${end}`));
});
