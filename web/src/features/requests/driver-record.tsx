import type { OfficeRequest } from '@contract/requests/requests.ts';
import { formatInstant } from '@domain/format-date.ts';
import { MISS_REASON_LABELS } from '@domain/schedule/wording.ts';
import type { ReactNode } from 'react';
import { Fact } from '@/ui/facts.tsx';

export function DriverRecord({ record }: { record: OfficeRequest['driverRecord'] }): ReactNode {
  const outcome = record?.reason ? MISS_REASON_LABELS[record.reason] : 'Collected';
  return (
    <Fact label="The driver marked">
      {record ? `${outcome}, ${formatInstant(record.at, 'time')}` : 'Nothing'}
    </Fact>
  );
}
