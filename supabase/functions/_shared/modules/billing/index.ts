import { alertEndpoints } from './books/alerts.ts';
import { comingRunEndpoint } from './books/coming-run.ts';
import { billDueAccounts } from './books/job.ts';
import { cardEndpoints } from './cards/endpoints.ts';
import { chargeDueCards, followOpenAttempts, reconcile } from './cards/jobs.ts';
import { copyPayouts } from './cards/payouts.ts';
import { checkoutEndpoints } from './checkout/endpoints.ts';
import { debtEndpoints } from './debts/endpoints.ts';
import { climbLadder } from './debts/job.ts';
import { handOverDue } from './hand-over/job.ts';
import { releasedMails } from './hand-over/released-mails.ts';
import { chargeEndpoints } from './ledger/charges.ts';
import { creditEndpoints } from './ledger/credits.ts';
import { depositEndpoints } from './ledger/deposits.ts';
import { listEndpoints } from './ledger/lists.ts';
import { oneOffJobEndpoints } from './ledger/one-off-jobs.ts';
import { paymentEndpoints } from './ledger/payments.ts';
import { statementEndpoints } from './ledger/statements.ts';
import { cardMails } from './mails/cards.ts';
import { debtMails } from './mails/debts.ts';
import { ledgerMails } from './mails/ledger.ts';
import { priceRiseMails } from './mails/price-rises.ts';
import { serviceMails } from './mails/service.ts';
import { statementMail } from './mails/statement.ts';
import { priceRiseEndpoints } from './price-rises/endpoints.ts';
import { startPriceRises } from './price-rises/job.ts';
import { holdEndpoints } from './service/holds.ts';
import { noticeEndpoints } from './service/notice.ts';
import { planEndpoints } from './service/plans.ts';
import { statusEndpoints } from './service/status.ts';

export { billNow } from './books/bill-now.ts';
export { booksOf, upToDateBooks } from './books/billing-run.ts';
export { books, propertyIn, type Books } from './books/books.ts';
export { handleChange, sql, type Change } from './books/handle-change.ts';
export { payUrlOf, savedCardOf, waysToManage } from './books/summary.ts';
export { createWebhookApp } from './cards/stripe/webhook.ts';
export { storedQuote } from './checkout/stored-quote.ts';
export { releasedMails } from './hand-over/released-mails.ts';
export { accountButton, balanceSentence, toAccount } from './mails/parts.ts';

export const endpoints = [
  ...alertEndpoints,
  ...cardEndpoints,
  ...chargeEndpoints,
  ...checkoutEndpoints,
  comingRunEndpoint,
  ...creditEndpoints,
  ...depositEndpoints,
  ...debtEndpoints,
  ...holdEndpoints,
  ...listEndpoints,
  ...noticeEndpoints,
  ...oneOffJobEndpoints,
  ...paymentEndpoints,
  ...planEndpoints,
  ...priceRiseEndpoints,
  ...statementEndpoints,
  ...statusEndpoints,
];

/** In running order: what Stripe has done is known before we bill, and we bill before we charge. */
export const billingJobs = [
  handOverDue,
  followOpenAttempts,
  reconcile,
  billDueAccounts,
  chargeDueCards,
  startPriceRises,
  climbLadder,
  copyPayouts,
];

export const mails = [
  statementMail,
  ...ledgerMails,
  ...cardMails,
  ...serviceMails,
  ...debtMails,
  ...priceRiseMails,
  ...releasedMails,
];
