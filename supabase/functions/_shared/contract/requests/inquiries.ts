import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { blankable, done, email, optionalText, text } from '../fields.ts';
import { phone } from '../phone.ts';

export const inquiryForm = z.object({
  name: text({ max: 100 }),
  company: optionalText({ max: 100 }),
  email,
  phone: blankable(phone),
  details: text({ max: 1000, multiline: true }),
});

export const sendInquiry = defineEndpoint({
  method: 'POST',
  path: '/api/inquiries',
  access: 'visitor',
  summary: "Ask about commercial service. It joins the office's queue of requests",
  body: inquiryForm,
  response: done,
  status: 201,
});
