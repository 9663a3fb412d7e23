import type { Account } from '@contract/accounts/accounts.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import { useState, type ReactNode } from 'react';
import { Checkbox } from '@/ui/checkbox.tsx';
import { FieldGroup } from '@/ui/field-group.tsx';

interface InvoiceChoicesProps {
  invoices: Account['openInvoices'];
  /** In the order in which they were ticked, which is the order in which they are paid. */
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

export function InvoiceChoices({ invoices, chosen, onChange }: InvoiceChoicesProps): ReactNode {
  const [isChoosing, setChoosing] = useState(false);
  return (
    <FieldGroup label="Pays">
      <div className="flex flex-wrap gap-x-6">
        <Checkbox
          type="radio"
          name="order"
          label="Oldest first"
          checked={!isChoosing}
          onChange={() => {
            setChoosing(false);
            onChange([]);
          }}
        />
        <Checkbox
          type="radio"
          name="order"
          label="Invoices that I choose"
          checked={isChoosing}
          onChange={() => setChoosing(true)}
        />
      </div>
      {isChoosing &&
        invoices.map(({ id, number, address, dueDate, openCents }) => (
          <Checkbox
            key={id}
            label={
              <>
                Invoice {number}, {formatMoney(openCents)}
                <span className="block text-sm wrap-anywhere text-ink-600">
                  {address} · due {formatDate(dueDate, 'short')}
                </span>
              </>
            }
            checked={chosen.includes(id)}
            onChange={({ target }) =>
              onChange(target.checked ? [...chosen, id] : chosen.filter((each) => each !== id))
            }
          />
        ))}
    </FieldGroup>
  );
}
