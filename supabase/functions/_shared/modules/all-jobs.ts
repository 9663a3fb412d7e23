import type { Job } from '../platform/job.ts';
import { allMails } from './all-mails.ts';
import { billingJobs } from './billing/index.ts';
import { chargeCheckouts, mailPickupRecords, readCalendars } from './calendars/index.ts';
import { postStormCredits } from './closures/index.ts';
import { forgetOldAllowances } from '../platform/limits/jobs.ts';
import { sendDueMailings, sendQueuedMail, sendQueuedTexts } from './messages/index.ts';
import { announceMisses, deleteOldPhotos, storePickups } from './pickups/index.ts';
import { postReferralRewards } from './promotions/index.ts';
import { queueReminders } from './reminders/index.ts';
import { askForReviews } from './reviews/index.ts';
import { rebuildSite } from './site/index.ts';

/** In running order. Sending is last, so that what the others queue leaves in the same run. */
export const allJobs: readonly Job[] = [
  storePickups,
  chargeCheckouts,
  postStormCredits,
  postReferralRewards,
  ...billingJobs,
  readCalendars,
  mailPickupRecords,
  forgetOldAllowances,
  deleteOldPhotos,
  rebuildSite,
  announceMisses,
  queueReminders,
  askForReviews,
  sendDueMailings,
  sendQueuedMail(allMails),
  sendQueuedTexts(allMails),
];
