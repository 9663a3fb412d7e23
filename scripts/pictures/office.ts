import type { Page } from '@playwright/test';
import { takePicture } from './camera.ts';

const OLD_BOOKS = `Name,Service Address,Plan,Rate,Balance,Pickup Day
Nora Sample,7 Pastory,Basic,40,120.00,Mon
Omar Sample,4-Jun,Basic,40,0,Mon
Pia Sample,18 Carolina,Twice a week,70,(35.00),Tue & Fri`;

/** Goes through the owner's guide, with the words that it uses. */
export async function pictureTheOffice(page: Page): Promise<void> {
  const press = (name: string): Promise<void> =>
    page.getByRole('button', { name, exact: true }).click();
  async function open(name: string): Promise<void> {
    await page.getByRole('navigation', { name: 'Admin' }).getByRole('link', { name }).click();
    await page.getByRole('heading', { level: 1, name }).waitFor();
  }
  async function enter(...fields: string[]): Promise<void> {
    for (const text of fields) {
      await page.keyboard.insertText(text);
      await page.keyboard.press('Enter');
    }
  }

  await page.getByRole('group', { name: 'Monthly Revenue' }).getByText('$').waitFor();
  await takePicture(page, 'office');

  await open("Day's Board");
  await takePicture(page, 'board');

  await open('Bills Out');
  await takePicture(page, 'bills-out');

  await open('Month End');
  await page.getByRole('link', { name: /February 2027/ }).click();
  await page.getByRole('button', { name: 'Close Month' }).waitFor();
  await takePicture(page, 'month-end');

  await open('Checks In');
  await page.getByLabel('Slip Total ($)').focus();
  await enter('266.61');
  await page.getByRole('combobox', { name: 'From' }).focus();
  await enter('Yvette', '45', '2041');
  await page.getByText('from Yvette').waitFor();
  await page.keyboard.insertText('Dexter');
  await page.getByRole('option').first().waitFor();
  await takePicture(page, 'deposit');

  await open('Storm Mode');
  await press('Preview Storm Mode');
  await page.getByRole('dialog').getByRole('definition').first().waitFor();
  await takePicture(page, 'storm');
  await page.keyboard.press('Escape');

  await open('Subscriptions');
  await page.getByRole('link', { name: 'Import' }).click();
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'old-books.csv', mimeType: 'text/csv', buffer: Buffer.from(OLD_BOOKS) });
  await page.getByRole('region', { name: 'Your Words' }).evaluate((card) => {
    scrollBy({ top: card.getBoundingClientRect().top - 24, behavior: 'instant' });
  });
  await takePicture(page, 'import');
}
