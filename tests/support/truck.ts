import type { Page } from '@playwright/test';
import { updateArea } from '../../supabase/functions/_shared/contract/settings/areas.ts';
import { sendTaps } from '../../supabase/functions/_shared/contract/driver/driver.ts';
import { addDays, weekday } from '../../supabase/functions/_shared/domain/island-date.ts';
import { newRoute, tapOn } from './routes.ts';
import type { TestStack } from './stack.ts';
import { unique } from './unique.ts';

/** An area of its own with a driver, whose stops are due today and tomorrow. */
export async function newTruckDay(stack: TestStack, stopCount: number) {
  const [admin, today] = await Promise.all([stack.admin(), stack.today()]);
  const driver = await stack.newStaff('driver', unique('Elroy'));
  const id = await newRoute(admin, [weekday(today), weekday(addDays(today, 1))], driver);
  const area = await admin.call(updateArea, { params: { id }, body: { name: unique('Bordeaux') } });

  const stops = [];
  for (let number = 1; number <= stopCount; number++) {
    const stop = await stack.newSubscription({
      address: `Parcel ${number}-A Carolina`,
      areaId: area.id,
      plans: ['standard'],
      startDate: addDays(today, -7),
    });
    stops.push(stop);
  }

  const tap = (stop: { id: string }, type: string, details = {}) =>
    driver.call(sendTaps, { body: { taps: [tapOn(stop.id, today, type, details)] } });

  const recordedTaps = () =>
    stack.sql(
      `select t.type, s.address, extract(epoch from t.tapped_at)::float8 * 1000 as at
       from public.taps t join public.subscriptions s on s.id = t.subscription_id
       where s.area_id = $1 order by t.position`,
      [area.id],
    );

  return { admin, driver, area, today, stops, tap, recordedTaps };
}

/** A JPEG of the given size, drawn by the browser. */
export async function cameraPicture(page: Page, width: number, height: number) {
  const url = await page.evaluate(
    (size) => {
      const canvas = Object.assign(document.createElement('canvas'), size);
      const pen = canvas.getContext('2d');
      pen?.roundRect(size.width / 3, size.height / 4, size.width / 3, size.height / 2, 40);
      Object.assign(pen ?? {}, { fillStyle: 'seagreen' });
      pen?.fill();
      return canvas.toDataURL('image/jpeg', 1);
    },
    { width, height },
  );
  const buffer = Buffer.from(url.slice(url.indexOf(',') + 1), 'base64');
  return { name: 'bins.jpg', mimeType: 'image/jpeg', buffer };
}
