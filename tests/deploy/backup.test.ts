import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backUp, restore } from '../../scripts/postgres/backup.ts';
import { ownStack } from '../support/own-stack.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { everyRow, serverUrl } from './server.ts';

serverUrl();
const file = join(await scratchFolder(), 'backup.sql');
const lost = await ownStack({ scheduler: false });
const rebuilt = await ownStack({ scheduler: false });
const [from = '', to = ''] = [lost.databaseUrl, rebuilt.databaseUrl];

test('a backup restores every row into a new project, where people sign in as before', async () => {
  const { email } = await lost.paidSignup({ firstName: 'Renée' });
  const driver = await lost.newStaff('driver');
  await lost.signIn(email);
  await lost.runJobs();

  await backUp(from, file);
  await restore(to, file);

  const kept = /^(public\.|private\.|auth\.users)/;
  expect(await everyRow(to, kept)).toEqual(await everyRow(from, kept));
  expect((await rebuilt.logIn(driver.user.username, driver.password)).user).toEqual(driver.user);
  expect((await rebuilt.signIn(email)).customer.firstName).toBe('Renée');
  expect(await rebuilt.newSubscription()).toHaveProperty('id');
});

test('a card that fell due after the backup is not charged again by the restored project', async () => {
  const later = await ownStack({ scheduler: false });
  const inTwoMonths = new Date((await lost.now()).getTime() + 62 * 86_400_000);
  await later.setClock(inTwoMonths);
  await restore(later.databaseUrl ?? '', file);

  expect(
    await later.sql('select are_charges_stopped from accounts where card is not null'),
  ).toEqual([{ are_charges_stopped: true }]);
  expect(await later.sql('select message from billing_alerts')).toEqual([
    { message: expect.stringContaining('since the backup') },
  ]);
});

test('a database with subscriptions is not restored over', async () => {
  await expect(restore(from, file)).rejects.toThrow('This database has subscriptions');
});
