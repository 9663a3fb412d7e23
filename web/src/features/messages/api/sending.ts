import type { RequestOf } from '@contract/endpoint.ts';
import {
  previewMailing,
  writeMailing,
  type Mailing,
  type MailingPreview,
} from '@contract/messages/mailings.ts';
import { formatInstant } from '@domain/format-date.ts';
import { call } from '@/lib/api.ts';
import type { Proposal } from '@/lib/use-proposal.ts';

export type Draft = RequestOf<typeof previewMailing>['body'];

export function previewOf(body: Draft): Promise<MailingPreview> {
  return call(previewMailing, { body });
}

export function sending(draft: Draft, onceKey: string): Proposal<MailingPreview, Mailing> {
  return {
    input: draft,
    preview: () => previewOf(draft),
    make: ({ byMail, byText, byCall }) =>
      call(writeMailing, { body: { ...draft, onceKey, shown: { byMail, byText, byCall } } }),
    done: ({ status, sendAt }) =>
      status === 'scheduled'
        ? { title: 'Message Scheduled', description: `It goes on ${formatInstant(sendAt)}.` }
        : { title: 'Message Queued', description: 'It starts going out in a minute or so.' },
  };
}
