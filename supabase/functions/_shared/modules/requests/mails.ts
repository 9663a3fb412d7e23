import { bookedMail, closedMail, inquiryReplyMail, offerMail } from './customer-mails.ts';
import { newRequestMail, customerDecidedMail } from './office-mails.ts';

export const requestMails = [
  newRequestMail,
  customerDecidedMail,
  offerMail,
  bookedMail,
  closedMail,
  inquiryReplyMail,
];
