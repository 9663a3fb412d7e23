import type { SiteContent } from '@contract/site/content.ts';
import { formatInstant } from '@domain/format-date.ts';
import type { ReactNode } from 'react';
import { Card } from '@/ui/card.tsx';
import { Fact, Facts } from '@/ui/facts.tsx';

export function ContentPreview({ saved }: { saved: SiteContent }): ReactNode {
  const { title, description } = saved.content;
  return (
    <Card title="Preview" description="As last saved.">
      <Facts>
        <Fact label="Last updated">{formatInstant(saved.updatedAt)}</Fact>
        <Fact label="Title">
          {title ? (
            <span className="font-display text-xl font-semibold text-sea-900">{title}</span>
          ) : (
            'Not set'
          )}
        </Fact>
        <Fact label="Description">{description || 'Not set'}</Fact>
      </Facts>
    </Card>
  );
}
