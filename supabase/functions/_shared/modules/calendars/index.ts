import { customerEndpoints } from './customer-endpoints.ts';
import { officeEndpoints } from './office-endpoints.ts';

export { download } from './download.ts';
export { chargeCheckouts, mailPickupRecords, readCalendars } from './jobs.ts';
export { calendarMails as mails } from './mails.ts';

export const endpoints = [...officeEndpoints, ...customerEndpoints];
