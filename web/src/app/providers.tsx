import { QueryClientProvider, type QueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ErrorBoundary } from '@/ui/error-boundary.tsx';
import { Toaster } from '@/ui/toaster.tsx';
import { Branding } from './branding.tsx';

interface ProvidersProps {
  queryClient: QueryClient;
  children: ReactNode;
}

export function Providers({ queryClient, children }: ProvidersProps): ReactNode {
  return (
    <QueryClientProvider client={queryClient}>
      <ErrorBoundary>{children}</ErrorBoundary>
      <Branding />
      <Toaster />
    </QueryClientProvider>
  );
}
