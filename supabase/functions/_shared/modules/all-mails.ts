import * as accounts from './accounts/index.ts';
import * as billing from './billing/index.ts';
import * as calendars from './calendars/index.ts';
import * as closures from './closures/index.ts';
import * as messages from './messages/index.ts';
import * as pickups from './pickups/index.ts';
import * as reminders from './reminders/index.ts';
import * as requests from './requests/index.ts';
import * as reviews from './reviews/index.ts';
import * as routes from './routes/index.ts';
import * as sessions from './sessions/index.ts';
import * as subscriptions from './subscriptions/index.ts';

export const allMails: readonly messages.Mail[] = [
  accounts,
  billing,
  calendars,
  closures,
  messages,
  pickups,
  reminders,
  requests,
  reviews,
  routes,
  sessions,
  subscriptions,
].flatMap<messages.Mail>((subject) => subject.mails);
