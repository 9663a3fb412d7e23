import type { ReactNode } from 'react';

interface DisclosureProps {
  summary: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Disclosure({ summary, className, children }: DisclosureProps): ReactNode {
  return (
    <details className={className}>
      <summary className="w-fit py-1 text-sm font-medium text-sea-700">{summary}</summary>
      {children}
    </details>
  );
}
