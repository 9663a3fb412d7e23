import { describe, expect, test } from 'vitest';
import { readReleaseFile, VERSIONS } from '../../tests/releases/release.ts';
import { contractEndpoints } from '../api-reference/contract-endpoints.ts';
import { openApiDocument } from '../api-reference/openapi-document.ts';
import { apiBreaks } from './api-breaks.ts';
import { storedPayloadBreaks, storedPayloadSchemas } from './stored-payloads.ts';

const today = JSON.parse(JSON.stringify(openApiDocument(await contractEndpoints(), 'today')));

test('the first release is among those recorded', () => {
  expect(VERSIONS).toContain('0.1.0');
});

// What to do about a failure is under "Releasing" in docs/contributing.md.
describe.for(VERSIONS)('release %s', (version) => {
  const released = (name: string) => JSON.parse(readReleaseFile(version, name));

  test('a program written against it still works', () => {
    expect(apiBreaks(released('openapi.json'), today)).toEqual([]);
  });

  test('the mail that it queued and the quotes that it stored can still be read', () => {
    const breaks = storedPayloadBreaks(released('stored-payloads.json'), storedPayloadSchemas());
    expect(breaks).toEqual([]);
  });
});
