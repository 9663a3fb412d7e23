import { customerEndpoints } from './customer-endpoints.ts';
import { subscriptionEndpoints } from './endpoints.ts';
import { portalInvitationMail } from './mails.ts';
import { serviceAddressEndpoints } from './service-address-endpoints.ts';
import { tableEndpoints } from './table-endpoints.ts';

export { checkStartDate } from './check-start-date.ts';

export const endpoints = [
  ...customerEndpoints,
  ...subscriptionEndpoints,
  ...serviceAddressEndpoints,
  ...tableEndpoints,
];
export const mails = [portalInvitationMail];
