import { expect, type Page } from '@playwright/test';
import type { Signup } from '../../supabase/functions/_shared/contract/billing/checkout.ts';
import { toastOn } from './screen.ts';

export const signupOf = (page: Page) => page.getByRole('form', { name: 'Sign up' });
export const subscribeButton = (page: Page) =>
  signupOf(page).getByRole('button', { name: /^Subscribe/ });
export const planBox = (page: Page, name: string) => signupOf(page).getByRole('checkbox', { name });

/** By its anchor, since the office can change a section's name. */
export const region = (page: Page, id: string) => page.locator(`section#${id}`);

/** The page is prerendered, and its buttons wake once its script has taken over. */
export async function openHome(page: Page, address = '/') {
  await page.goto(address);
  await expect(subscribeButton(page)).toBeEnabled();
}

const typed = (entries: Signup) =>
  Object.entries({
    'First Name': entries.firstName,
    'Last Name': entries.lastName,
    Email: entries.email,
    Phone: entries.phone,
    'Service Address': entries.address,
    'Start Date': entries.startDate,
    'Special Instructions': entries.instructions ?? '',
  });

export async function fillSignup(page: Page, entries: Signup) {
  for (const plan of entries.plans) await planBox(page, `${plan} plan`).check();
  for (const [label, value] of typed(entries)) await signupOf(page).getByLabel(label).fill(value);
  await signupOf(page).getByRole('checkbox', { name: 'I agree' }).check();
}

export async function expectSignupKept(page: Page, entries: Signup) {
  for (const plan of entries.plans) await expect(planBox(page, `${plan} plan`)).toBeChecked();
  for (const [label, value] of typed(entries)) {
    await expect(signupOf(page).getByLabel(label)).toHaveValue(value);
  }
}

export async function expectToast(page: Page, title: string, description: string) {
  await expect(toastOn(page)).toContainText(title + description);
}

/** Keeps matching requests waiting until the function given back is called. */
export async function holdRequests(page: Page, url: string | RegExp) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(url, (route) => released.then(() => route.fallback()));
  return release;
}
