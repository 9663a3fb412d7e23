import type { ReactNode } from 'react';
import { Button } from '@/ui/button.tsx';
import { Callout } from '@/ui/callout.tsx';
import type { CustomerList } from './reading/read-list.ts';

interface OtherSheetsProps {
  list: CustomerList;
  onChoose: (sheet: string) => void;
}

export function OtherSheets({
  list: { sheet, otherSheets },
  onChoose,
}: OtherSheetsProps): ReactNode {
  if (otherSheets.length === 0) return null;
  return (
    <Callout tone="warning" title={`Only the sheet “${sheet ?? ''}” is read`}>
      <p>
        Others look like customer lists too. Import one, then choose the file again for the next.
      </p>
      <div className="mt-2 flex flex-wrap gap-2">
        {otherSheets.map((name) => (
          <Button key={name} variant="secondary" size="sm" onClick={() => onChoose(name)}>
            Read “{name}”
          </Button>
        ))}
      </div>
    </Callout>
  );
}
