import { useEffect, useRef, type ReactNode } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import { ErrorBoundary } from './error-boundary.tsx';
import { RefreshingNote } from './refreshing-note.tsx';

/** The part of a shell that changes. Following a link starts it at the top, with the focus. */
export function PageBody({
  className,
  children,
}: {
  className: string;
  children: ReactNode;
}): ReactNode {
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  const navigation = useNavigationType();

  useEffect(() => {
    if (navigation !== NavigationType.Push) return;
    main.current?.focus({ preventScroll: true });
    window.scrollTo({ top: 0, behavior: 'instant' });
  }, [pathname, navigation]);

  return (
    <main ref={main} id="main" tabIndex={-1} className={`${className} outline-none print:p-0`}>
      <ErrorBoundary key={pathname}>{children}</ErrorBoundary>
      <RefreshingNote />
    </main>
  );
}
