import { getBillingAlerts } from '@contract/billing/charges.ts';
import { listStorms } from '@contract/closures/storms.ts';
import { listHistory } from '@contract/history/history.ts';
import { getFirstSteps } from '@contract/imports/first-steps.ts';
import { getMailAllowance } from '@contract/messages/allowance.ts';
import { listBounces } from '@contract/messages/ways.ts';
import { getBoard } from '@contract/pickups/board.ts';
import { listAllPlans } from '@contract/plans/plans.ts';
import {
  getDashboardMonths,
  getDashboardStats,
  getOperations,
  getToday,
} from '@contract/reports/dashboard.ts';
import { listDemand } from '@contract/estates/waiting-list.ts';
import { listCodeUses, listPromotions } from '@contract/promotions/promotions.ts';
import { getReferralTerms } from '@contract/promotions/referrals.ts';
import { getReviewSettings } from '@contract/reviews/review-requests.ts';
import { listAllReviews } from '@contract/reviews/reviews.ts';
import { listUnrouted } from '@contract/routes/routes.ts';
import { listAllAreas } from '@contract/settings/areas.ts';
import { getContent } from '@contract/site/content.ts';
import { listVersions } from '@contract/site/versions.ts';
import { listStaff } from '@contract/staff/staff.ts';
import { countUninvited } from '@contract/subscriptions/customers.ts';
import { readIfValid, readOf } from '@/lib/read-of.ts';
import type { PageReads } from './page-reads.ts';

export const BUSINESS_READS: PageReads = {
  '': () => [
    readOf(getToday),
    readOf(getDashboardStats),
    readOf(getBillingAlerts),
    readOf(getBoard, { query: {} }),
    readOf(getOperations),
    readOf(listStorms),
    readOf(listBounces),
    readOf(getFirstSteps),
    readOf(countUninvited, { query: {} }),
    readOf(listUnrouted, { query: { limit: 1, offset: 0 } }),
    readOf(getDashboardMonths),
  ],
  content: ({ asked }) => [
    readIfValid(getContent, { params: { section: asked('section') ?? 'hero' } }),
    readOf(listVersions),
  ],
  plans: () => [readOf(listAllPlans)],
  promotions: () => [
    readOf(listPromotions),
    readOf(listCodeUses, { query: { limit: 20, offset: 0 } }),
    readOf(getReferralTerms),
  ],
  'waiting-list': ({ asked }) => [
    readIfValid(listDemand, { query: { status: asked('status') ?? 'waiting' } }),
  ],
  reviews: () => [readOf(listAllReviews), readOf(getReviewSettings)],
  staff: () => [readOf(listStaff)],
  history: ({ asked }) => [
    readIfValid(listHistory, { query: { subject: asked('subject'), limit: 50, offset: 0 } }),
  ],
  settings: () => [readOf(listAllAreas), readOf(getMailAllowance)],
};
