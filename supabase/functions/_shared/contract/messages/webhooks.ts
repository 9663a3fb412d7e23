import { defineEndpoint } from '../endpoint.ts';
import { byId, done } from '../fields.ts';

export const MAIL_EVENTS = [
  'email.delivered',
  'email.bounced',
  'email.complained',
  'email.failed',
  'email.suppressed',
] as const;

export const takeMailEvent = defineEndpoint({
  method: 'POST',
  path: '/api/webhooks/resend',
  access: 'visitor',
  summary: "Resend's signed word that a mail arrived, or did not",
  body: 'bytes',
  response: done,
});

export const takeTextStatus = defineEndpoint({
  method: 'POST',
  path: '/api/webhooks/twilio/texts/:id',
  access: 'visitor',
  summary: "Twilio's signed word that a text arrived, or did not",
  params: byId,
  body: 'bytes',
  response: 'bytes',
});

export const takeTextReply = defineEndpoint({
  method: 'POST',
  path: '/api/webhooks/twilio/replies',
  access: 'visitor',
  summary: 'A text to our number, signed by Twilio. STOP and START are obeyed, and others mailed',
  body: 'bytes',
  response: 'bytes',
});
