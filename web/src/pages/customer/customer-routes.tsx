import type { ReactNode } from 'react';
import { Navigate, Route, Routes } from 'react-router-dom';
import { RequireCustomer } from '@/features/sessions/customer/require-customer.tsx';
import { usePrivateDraft } from '@/features/billing/signup/use-private-draft.ts';
import { NotFoundPage } from '../public/not-found-page.tsx';
import { AddPropertyPage } from './add-property-page.tsx';
import { BillingPage } from './billing-page.tsx';
import { DashboardPage } from './dashboard-page.tsx';
import { InvoicePage } from './invoice-page.tsx';
import { LoginPage } from './login-page.tsx';
import { PickupsPage } from './pickups-page.tsx';
import { PortalShell } from './portal-shell.tsx';
import { RequestsPage } from './requests-page.tsx';
import { UnsubscribePage } from './unsubscribe-page.tsx';

export function CustomerRoutes(): ReactNode {
  usePrivateDraft();
  return (
    <Routes>
      <Route index element={<Navigate to="/customer/dashboard" replace />} />
      <Route path="login" element={<LoginPage />} />
      <Route path="unsubscribe" element={<UnsubscribePage />} />
      <Route element={<RequireCustomer />}>
        <Route element={<PortalShell />}>
          <Route path="dashboard" element={<DashboardPage />} />
          <Route path="pickups" element={<PickupsPage />} />
          <Route path="requests" element={<RequestsPage />} />
          <Route path="add-property" element={<AddPropertyPage />} />
          <Route path="billing" element={<BillingPage />} />
        </Route>
        <Route path="billing/invoices/:id" element={<InvoicePage />} />
      </Route>
      <Route
        path="*"
        element={
          <main>
            <NotFoundPage />
          </main>
        }
      />
    </Routes>
  );
}
