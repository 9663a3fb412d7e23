import { bookedMail, closedMail, inquiryReplyMail, offerMail } from './customer-mails.ts';
import { newRequestMail, requestSettledMail } from './office-mails.ts';

export const requestMails = [
  newRequestMail,
  requestSettledMail,
  offerMail,
  bookedMail,
  closedMail,
  inquiryReplyMail,
];
