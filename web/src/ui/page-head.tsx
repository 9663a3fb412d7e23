import type { ReactNode } from 'react';

/** The title and description of a page behind a login. React moves them into <head>. */
export function PageHead({ title }: { title: string }): ReactNode {
  return (
    <>
      <title>{title}</title>
      <meta
        name="description"
        content={`${title} - for customers and staff of our waste collection service.`}
      />
    </>
  );
}
