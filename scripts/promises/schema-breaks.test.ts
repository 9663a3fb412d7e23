import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { jsonSchemaOf } from '../api-reference/openapi-document.ts';
import { schemaBreaks, type Use } from './schema-breaks.ts';
import { storedPayloadBreaks } from './stored-payloads.ts';

const text = z.string();
const one = (a: z.ZodType) => z.object({ a });
const done = z.object({ type: z.literal('done'), note: text.max(9) });
const undo = z.object({ type: z.literal('undo') });
const taps = (...kinds: [any, ...any[]]) => z.discriminatedUnion('type', kinds);

type Case = [name: string, released: z.ZodType, today: z.ZodType, ...breaks: string[]];

function check(use: Use, cases: Case[]) {
  const json = (schema: z.ZodType) => jsonSchemaOf(schema, use === 'answer' ? 'output' : 'input');
  test.for(cases)('%s', ([, released, today, ...breaks]) => {
    expect(schemaBreaks(json(released), json(today), use, 'it')).toEqual(breaks);
  });
}

const READ: Case[] = [
  ['a new optional field', one(text), one(text).extend({ b: text.optional() })],
  ['a new field with a default', one(text), one(text).extend({ b: text.default('') })],
  ['a new required field', one(text), one(text).extend({ b: text }), 'it.b is newly required'],
  ['a new nullable field', z.object({}), one(text.nullable()), 'it.a is newly required'],
  ['a field made required', one(text.optional()), one(text), 'it.a is newly required'],
  ['a field made nullable', one(text), one(text.nullable())],
  ['null refused', one(text.nullable()), one(text), 'it.a no longer takes null'],
  ['another type', text, z.int(), 'it no longer takes string'],
  ['fractions taken', z.int(), z.number()],
  ['fractions refused', z.number(), z.int(), 'it no longer takes number'],
  ['wider limits', text.min(2).max(5), text.min(1).max(9)],
  ['a first limit', text, text.max(5), 'it is narrowed by maxLength 5'],
  ['a higher minimum', z.int().min(0), z.int().min(1), 'it is narrowed by minimum 1'],
  ['a pattern', text, text.regex(/^a/), 'it is narrowed by pattern "^a"'],
  ['a format', text, z.iso.date(), 'it is narrowed by format "date"'],
  ['a word added', z.enum(['a']), z.enum(['a', 'b'])],
  ['a word removed', z.enum(['a', 'b']), z.enum(['a']), 'it no longer takes "b"'],
  ['any text in place of words', z.enum(['a']), text.max(5)],
  ['words in place of any text', text, z.enum(['a', 'b']), 'it is narrowed by enum ["a","b"]'],
  [
    'a lower limit deep in a list',
    z.array(one(text.max(9).nullable())),
    z.array(one(text.max(5).nullable())),
    'it[].a is narrowed by maxLength 5',
  ],
  [
    "a record's values",
    z.record(text, text),
    z.record(text, z.int()),
    'it[] no longer takes string',
  ],
  ['a union reordered and added to', taps(done), taps(undo, done)],
];

describe('an input', () => {
  check('input', [
    ...READ,
    ['a field removed', one(text.optional()), z.object({}), 'it.a is removed'],
    [
      'a union with a member less',
      taps(done, undo),
      taps(undo),
      'it.type no longer takes "done"',
      'it.note is removed',
    ],
  ]);
});

describe('a stored payload', () => {
  check('stored', [...READ, ['a field that is no longer read', one(text), z.object({})]]);

  test('a kind of mail may be added, but not removed', () => {
    const breaks = storedPayloadBreaks({ 'mail old': {} }, { 'mail new': {} });
    expect(breaks).toEqual(['mail old is no longer read']);
  });
});

describe('an answer', () => {
  check('answer', [
    ['a field added', one(text), one(text).extend({ b: text })],
    ['a word added', z.enum(['a']), z.enum(['a', 'b'])],
    ['never null any more', one(text.nullable()), one(text)],
    ['a field removed', z.array(one(text)), z.array(z.object({})), 'it[].a is removed'],
    ['an optional field removed', one(text.optional()), z.object({}), 'it.a is removed'],
    ['removed under a nullable', one(text).nullable(), z.object({}).nullable(), 'it.a is removed'],
    ['a field made optional', one(text), one(text.optional()), 'it.a may now be left out'],
    ['a field made nullable', one(text), one(text.nullable()), 'it.a may now be null'],
    ['another type', one(z.int()), one(z.number()), 'it.a may now be number'],
    ['a moment in place of a day', z.iso.date(), z.iso.datetime(), 'it is no longer a date'],
    [
      "a field removed from a union's larger member",
      taps(done, undo),
      taps(done.omit({ note: true }), undo),
      'it.note is removed',
    ],
  ]);
});
