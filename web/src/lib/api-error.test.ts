import { expect, test } from 'vitest';
import { ApiError, messageOf } from './api-error.ts';

test("an error holds the status and the whole body, and a person sees only the body's message", () => {
  const body = '{"message":"Check the form.","code":"invalid","fields":{"email":"Invalid email"}}';
  const error = new ApiError({ status: 400, statusText: 'Bad Request' }, body);

  expect(error.message).toBe(`400: ${body}`);
  expect(error.fields).toEqual({ email: 'Invalid email' });
  expect(messageOf(error, 'Try again.')).toBe('Check the form.');
});

test.each([546, 504])("a %i is told in our words, not the host's", (status) => {
  const error = new ApiError({ status, statusText: '' }, '{"message":"Check the logs"}');
  expect(messageOf(error)).toMatch(/^Our server was interrupted/);
});

test('the status text stands in for an empty body', () => {
  expect(new ApiError({ status: 502, statusText: 'Bad Gateway' }, '').message).toBe(
    '502: Bad Gateway',
  );
});

test.each(['<html>Bad Gateway</html>', 'null', '[]', '{"message":7,"fields":"none"}'])(
  'nobody is shown a body like %s',
  (body) => {
    const error = new ApiError({ status: 502, statusText: '' }, body);
    expect(messageOf(error, 'Try again.')).toBe('Try again.');
    expect(error.fields).toEqual({});
  },
);
