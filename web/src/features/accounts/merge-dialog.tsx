import type { Account } from '@contract/accounts/accounts.ts';
import { mergeAccounts } from '@contract/accounts/ownership.ts';
import type { ReactNode } from 'react';
import { changeOf } from '@/lib/change.ts';
import { useZodForm } from '@/lib/form.ts';
import { ChangeFormDialog } from '@/ui/change-form-dialog.tsx';
import { AccountPicker } from './account-picker.tsx';

export function MergeDialog({
  account,
  onClose,
}: {
  account: Account;
  onClose: () => void;
}): ReactNode {
  const form = useZodForm(mergeAccounts.body, { accountIds: [] });
  return (
    <ChangeFormDialog
      title="Merge Accounts"
      confirmLabel="Merge"
      danger
      done={{ title: 'Accounts Merged' }}
      form={form}
      toChange={(body) => changeOf(mergeAccounts, { params: { id: account.id }, body })}
      onClose={onClose}
    >
      {(field) => (
        <>
          <p className="wrap-anywhere">
            Their properties, contacts and balances join <strong>{account.name}</strong>.
          </p>
          <AccountPicker
            label="Accounts to bring in"
            multiple
            except={account.id}
            error={field('accountIds').error}
            onChange={(ids) => form.form.setValue('accountIds', ids, { shouldValidate: true })}
          />
        </>
      )}
    </ChangeFormDialog>
  );
}
