import type { Version } from '@contract/site/versions.ts';
import { formatInstant } from '@domain/format-date.ts';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Badge } from '@/ui/badge.tsx';
import { Button } from '@/ui/button.tsx';
import { Card } from '@/ui/card.tsx';
import { ConfirmButton } from '@/ui/confirm-button.tsx';
import { Row, Rows } from '@/ui/rows.tsx';

interface VersionsProps<Content> {
  onPreview: (content: Content) => void;
  onRestore: (content: Content) => Promise<unknown>;
}

function Earlier<Content>({
  version: { number, content },
  onPreview,
  onRestore,
}: VersionsProps<Content> & { version: Version<Content> }): ReactNode {
  const restore = useMutation({ mutationFn: () => onRestore(content), meta: { refresh: false } });
  return (
    <>
      <Button variant="quiet" size="sm" onClick={() => onPreview(content)}>
        View<span className="sr-only"> version {number}</span>
      </Button>
      <ConfirmButton
        label="Restore"
        confirmLabel={`Restore Version ${number}`}
        title={`Go back to version ${number}?`}
        action={restore}
      >
        Visitors see it at once, as a new version, and the present one stays in this list. Anything
        unsaved in this form is discarded.
      </ConfirmButton>
    </>
  );
}

function describe({ publishedAt, publishedBy }: Version<unknown>): string {
  if (!publishedAt) return 'As the site came';
  return [formatInstant(publishedAt), publishedBy].filter(Boolean).join(' · ');
}

export function VersionsCard<Content>({
  versions,
  ...actions
}: VersionsProps<Content> & { versions: Version<Content>[] }): ReactNode {
  return (
    <Card
      title="Versions"
      description={versions.length < 2 && 'Once you change this, the version before is kept here.'}
    >
      {versions.length > 0 && (
        <Rows>
          {versions.map((version, index) => (
            <Row
              key={version.number}
              title={`Version ${version.number}`}
              detail={describe(version)}
            >
              {index === 0 ? (
                <Badge tone="green">On the site</Badge>
              ) : (
                <Earlier version={version} {...actions} />
              )}
            </Row>
          ))}
        </Rows>
      )}
    </Card>
  );
}
