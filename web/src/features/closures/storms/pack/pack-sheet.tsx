import { useId, type ReactNode } from 'react';

interface PackSheetProps {
  title: string;
  note: string;
  headings: string[];
  /** The table's rows. */
  children: ReactNode;
}

/** A table that starts a page, and repeats its headings on the next. */
export function PackSheet({ title, note, headings, children }: PackSheetProps): ReactNode {
  const titleId = useId();
  return (
    <section className="mb-8 text-ink-900 print:mb-0 print:not-last:break-after-page">
      <h2 id={titleId} className="font-display text-xl font-semibold wrap-anywhere">
        {title}
      </h2>
      <p className="mb-2 text-sm">{note}</p>
      <div
        role="region"
        aria-labelledby={titleId}
        tabIndex={0}
        className="relative overflow-x-auto print:overflow-visible"
      >
        <table className="w-full min-w-160 border-collapse bg-white text-left text-sm print:min-w-0 print:text-[0.6875rem]/4 [&_:is(td,th)]:border [&_:is(td,th)]:border-ink-400 [&_:is(td,th)]:px-1.5 [&_:is(td,th)]:py-1 [&_td]:align-top [&_tr]:break-inside-avoid">
          <thead>
            <tr>
              {headings.map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{children}</tbody>
        </table>
      </div>
    </section>
  );
}
