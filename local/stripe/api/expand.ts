import { Refusal } from '../refusal.ts';
import type { Merchant } from '../state/merchant.ts';
import { includable, listOf } from '../state/objects.ts';

const deepest = 4;
const embeddedLines = 10;

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function lookUp(merchant: Merchant, field: string, id: string): object | undefined {
  switch (field) {
    case 'customer':
      return merchant.customers.find(id) ?? merchant.deletedCustomers.find(id);
    case 'default_payment_method':
    case 'payment_method':
      return merchant.paymentMethods.find(id);
    case 'invoice':
    case 'latest_invoice':
      return merchant.invoices.find(id);
    case 'payment_intent':
      return merchant.paymentIntents.find(id);
    case 'charge':
    case 'latest_charge':
      return merchant.charges.find(id);
    case 'balance_transaction':
    case 'failure_balance_transaction':
      return merchant.balanceTransactions.find(id);
    case 'source':
      return (
        merchant.charges.find(id) ??
        merchant.refunds.find(id) ??
        merchant.disputes.find(id) ??
        merchant.payouts.find(id)
      );
    case 'product':
      return merchant.products.find(id);
    case 'setup_intent':
      return merchant.setupIntents.find(id);
    case 'subscription':
      return merchant.subscriptions.find(id);
    default:
      return undefined;
  }
}

/** The fields that an object has only when they are expanded, and what they then hold. */
function onRequest(merchant: Merchant, value: Record<string, unknown>, field: string): unknown {
  const id = String(value.id);
  switch (`${String(value.object)}.${field}`) {
    case 'invoice.payments':
      return listOf('/v1/invoice_payments', merchant.invoicePayments.where('invoice', id));
    case 'charge.refunds':
      return listOf(`/v1/charges/${id}/refunds`, merchant.refunds.where('charge', id).reverse());
    case 'refund.failure_balance_transaction':
    case 'payout.payment_intent':
      // Only a failed refund has the first. The second is asked of every source in a mixed list.
      return null;
    default:
      return undefined;
  }
}

function expandPath(merchant: Merchant, value: unknown, path: string[]): unknown {
  const [field, ...rest] = path;
  if (field === undefined || value === null) return value;
  if (Array.isArray(value)) return value.map((entry) => expandPath(merchant, entry, path));
  if (isRecord(value) && value.deleted === true) return value;
  if (field === includable && isRecord(value) && value.object === 'invoice') {
    return { ...value, [field]: value[field] ?? 0 };
  }
  const stored = isRecord(value)
    ? { [field]: onRequest(merchant, value, field), ...value }[field]
    : undefined;
  const child = typeof stored === 'string' ? lookUp(merchant, field, stored) : stored;
  if (!isRecord(value) || typeof child !== 'object') {
    throw new Refusal(`This property cannot be expanded (${field}).`, { param: 'expand' });
  }
  return { ...value, [field]: expandPath(merchant, child, rest) };
}

/** An invoice shows only its first lines; the rest must be listed. */
function shortenLines(key: string, value: unknown): unknown {
  if (key !== 'lines' || !isRecord(value) || !Array.isArray(value.data)) return value;
  const data = value.data.slice(0, embeddedLines);
  return { ...value, data, has_more: value.data.length > embeddedLines };
}

export function present(merchant: Merchant, object: object, expand: string[]): string {
  const paths = expand.map((path) => path.split('.'));
  if (paths.some((path) => path.length > deepest)) {
    throw new Refusal(`You cannot expand more than ${deepest} levels of a property.`, {
      param: 'expand',
    });
  }
  const expanded = paths.reduce<unknown>(
    (value, path) => expandPath(merchant, value, path),
    object,
  );
  const isIncluded = paths.some((path) => path.at(-1) === includable);
  return JSON.stringify(expanded, (key, value: unknown) =>
    key === includable && !isIncluded ? undefined : shortenLines(key, value),
  );
}
