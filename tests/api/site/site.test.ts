import { describe, expect, test } from 'vitest';
import { ownStack } from '../../support/own-stack.ts';

const stack = await ownStack({ now: '2027-04-01T02:00:00Z' });
const admin = await stack.admin();
const visitor = stack.visitor();

describe('content and settings', () => {
  test('a saved section is what visitors read, and `text` stands for `body`', async () => {
    const content = { title: '<b>Ours</b>', description: 'Two\r\nlines', text: 'Older name' };
    await admin.post('/api/site-content', { section: 'about', content });

    const { body } = await visitor.get('/api/site-content/about');
    expect(body.content).toEqual({
      title: '<b>Ours</b>',
      description: 'Two\nlines',
      body: 'Older name',
    });
    expect((await visitor.get('/api/site-content')).body).toContainEqual(body);
  });

  test('a misspelt key is refused where it would blank a field, and ignored where not', async () => {
    const save = (content) => admin.post('/api/site-content', { section: 'hero', content });
    const content = { title: 'Kept', description: 'Kept too', body: '' };
    expect((await save({ ...content, updatedBy: 'a program' })).status).toBe(200);

    const { status, body } = await save({ titel: 'Lost', description: 'Lost', body: '' });
    expect([status, Object.keys(body.fields)]).toEqual([400, ['content.titel']]);
    expect((await visitor.get('/api/site-content/hero')).body.content).toEqual(content);
  });

  test("the site has the owner's details and the island's date", async () => {
    await admin.patch('/api/admin/settings', { primaryPhone: '555 0199', secondaryPhone: '' });
    expect((await visitor.get('/api/site')).body).toMatchObject({
      businessName: 'Love City Hauling',
      primaryPhone: '340-555-0199',
      secondaryPhone: null,
      today: '2027-03-31',
    });
  });

  test('an area that is no longer served leaves the list and the count', async () => {
    const { body: areas } = await visitor.get('/api/service-areas');
    expect(areas[0]).toEqual({ id: expect.any(String), name: 'Cruz Bay' });
    await admin.patch(`/api/admin/service-areas/${areas[0].id}`, { isActive: false });

    expect((await visitor.get('/api/service-areas')).body).toEqual(areas.slice(1));
    expect((await admin.get('/api/admin/dashboard-stats')).body.serviceAreas).toBe(5);
  });
});

test('jobs run only for the secret', async () => {
  const { status } = await stack.supabase('/functions/v1/jobs', { method: 'POST' });
  expect(status).toBe(401);
});
