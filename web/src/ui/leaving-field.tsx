import { LEAVING_NAMES, LEAVING_REASONS } from '@contract/billing/leaving.ts';
import type { ComponentProps, ReactNode } from 'react';
import type { Viewer } from '@/lib/viewer.ts';
import { SelectField } from './select-field.tsx';

type LeavingFieldProps = Omit<ComponentProps<typeof SelectField>, 'label'> & { viewer: Viewer };

export function LeavingField({ viewer, ...select }: LeavingFieldProps): ReactNode {
  const isOffice = viewer === 'office';
  return (
    <SelectField label="Reason (optional)" {...select}>
      <option value="">{isOffice ? 'None given' : "I'd rather not say"}</option>
      {LEAVING_REASONS.filter((reason) => isOffice || reason !== 'unpaid').map((reason) => (
        <option key={reason} value={reason}>
          {LEAVING_NAMES[reason]}
        </option>
      ))}
    </SelectField>
  );
}
