import type { Handler } from '../platform/http/handle.ts';
import * as accounts from './accounts/index.ts';
import { allMails } from './all-mails.ts';
import * as billing from './billing/index.ts';
import * as calendars from './calendars/index.ts';
import * as closures from './closures/index.ts';
import * as driver from './driver/index.ts';
import * as estates from './estates/index.ts';
import * as history from './history/index.ts';
import * as imports from './imports/index.ts';
import * as messages from './messages/index.ts';
import * as pickups from './pickups/index.ts';
import * as plans from './plans/index.ts';
import * as promotions from './promotions/index.ts';
import * as reminders from './reminders/index.ts';
import * as reports from './reports/index.ts';
import * as requests from './requests/index.ts';
import * as reviews from './reviews/index.ts';
import * as routes from './routes/index.ts';
import * as sessions from './sessions/index.ts';
import * as settings from './settings/index.ts';
import * as site from './site/index.ts';
import * as staff from './staff/index.ts';
import * as subscriptions from './subscriptions/index.ts';

export const allEndpoints: readonly Handler[] = [
  accounts,
  billing,
  calendars,
  closures,
  driver,
  estates,
  history,
  imports,
  { endpoints: messages.endpointsFor(allMails) },
  pickups,
  plans,
  promotions,
  reminders,
  reports,
  requests,
  reviews,
  routes,
  sessions,
  settings,
  site,
  staff,
  subscriptions,
].flatMap((subject) => subject.endpoints);
