import { expect, test } from 'vitest';
import { answerRequest, closeRequest } from './requests/requests.ts';

const answer = { version: 1, date: '2027-03-15', priceCents: 0 };

test.each([
  [answerRequest, answer],
  [closeRequest, { version: 1 }],
])('a misspelt reply is refused by $0.path, which would erase the last one', ({ body }, rest) => {
  expect(body.safeParse({ ...rest, replay: 'Soon' }).error?.issues).toMatchObject([
    { path: ['replay'] },
  ]);
  expect(body.safeParse(rest).success).toBe(true);
  expect(body.safeParse({ ...rest, reply: 'Soon', sentBy: 'a program' }).success).toBe(true);
});
