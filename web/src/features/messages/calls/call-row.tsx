import type { ListedCall } from '@contract/messages/calls.ts';
import { formatInstant } from '@domain/format-date.ts';
import { Check, MessageCircle, MessageSquareText, Phone } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { messageOf } from '@/lib/api-error.ts';
import { toast, toastFailure } from '@/lib/toast.ts';
import { buttonStyle, LINK_STYLE } from '@/ui/button-style.ts';
import { Button } from '@/ui/button.tsx';
import { dialled } from '@/ui/contact-links.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { useRecordCall, type CallRecord } from '../api/use-calls.ts';

const LINK = buttonStyle({ variant: 'secondary', size: 'sm' });
const DONE = { told: 'Ticked Off', 'no-answer': 'No Answer Noted', undo: 'Back on the List' };

function PhoneLinks({ phone, text }: { phone: string; text: string }): ReactNode {
  const [number = ''] = dialled(phone).split(',');
  const words = encodeURIComponent(text);
  return (
    <>
      <a href={`tel:${dialled(phone)}`} className={LINK}>
        <Phone /> {phone}
      </a>
      {/* An iPhone looks for the & and Android for the ?. */}
      <a href={`sms:${number}?&body=${words}`} className={LINK}>
        <MessageSquareText /> Text
      </a>
      <a
        href={`https://wa.me/${number.slice(1)}?text=${words}`}
        target="_blank"
        rel="noreferrer"
        className={LINK}
      >
        <MessageCircle /> WhatsApp
      </a>
    </>
  );
}

function lastCall({ isTold, calledAt, calledBy, note }: ListedCall): string | null {
  if (!calledAt) return null;
  const what = isTold ? 'Told by' : 'No answer for';
  return `${what} ${calledBy ?? 'the office'} on ${formatInstant(calledAt)}${note ? `: ${note}` : ''}`;
}

export function CallRow({ call }: { call: ListedCall }): ReactNode {
  const { name, address, subscriptionId, phone, text, subject, script, passedOnFor, isTold } = call;
  const { mutateAsync, isPending } = useRecordCall(call.id);
  const [note, setNote] = useState('');
  const record = (outcome: CallRecord['outcome']): void =>
    void mutateAsync({ outcome, note }).then(
      () => toast({ title: DONE[outcome], description: name }),
      (error: unknown) => toastFailure('Not Saved', messageOf(error)),
    );

  return (
    <li className="flex flex-wrap items-start gap-x-6 gap-y-3 py-4 first:pt-0 last:pb-0">
      <div className="min-w-0 flex-1 basis-72 space-y-1 text-sm wrap-anywhere text-ink-600">
        <p>
          {subscriptionId ? (
            <Link
              to={`/admin/subscriptions/${subscriptionId}`}
              className={`${LINK_STYLE} text-base`}
            >
              {name}
            </Link>
          ) : (
            <span className="text-base font-medium text-ink-900">{name}</span>
          )}
          {address && ` · ${address}`}
        </p>
        <p className="text-[0.9375rem] font-medium text-ink-900">{subject}</p>
        {passedOnFor && <p>{passedOnFor}</p>}
        {!phone && !isTold && (
          <p className="text-coral-700">No phone on file. Tell them at the door.</p>
        )}
        {call.calledAt && <p>{lastCall(call)}</p>}
        {!isTold && (
          <details className="print:hidden">
            <summary className="w-fit cursor-pointer py-1.5 font-medium text-sea-700">
              What to say, and a note
            </summary>
            <div className="space-y-2 rounded-xl bg-sand-100 p-3 whitespace-pre-line text-ink-800">
              {script.map((paragraph, index) => (
                <p key={index}>{paragraph}</p>
              ))}
              <TextField
                label="Note"
                maxLength={300}
                value={note}
                onChange={({ target }) => setNote(target.value)}
              />
            </div>
          </details>
        )}
      </div>
      {isTold ? (
        <Button variant="secondary" size="sm" busy={isPending} onClick={() => record('undo')}>
          Put Back
        </Button>
      ) : (
        <div className="grid gap-2 max-sm:w-full">
          <div className="flex flex-wrap gap-2 max-sm:*:grow">
            {phone && <PhoneLinks phone={phone} text={text ?? subject} />}
          </div>
          <div className="flex justify-end gap-2 max-sm:*:grow print:hidden">
            <Button variant="quiet" size="sm" onClick={() => record('no-answer')}>
              No Answer
            </Button>
            <Button size="sm" busy={isPending} onClick={() => record('told')}>
              <Check /> Told Them
            </Button>
          </div>
        </div>
      )}
    </li>
  );
}
