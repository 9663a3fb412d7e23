import type { ReactNode } from 'react';
import { Navigate, Route, Routes } from 'react-router-dom';
import { RequireCustomer } from '@/features/sessions/customer/require-customer.tsx';
import { usePrivateDraft } from '@/features/billing/signup/use-private-draft.ts';
import { useReadAhead } from '@/lib/read-ahead/use-read-ahead.ts';
import { NotFoundPage } from '../public/not-found-page.tsx';
import { AddPropertyPage } from './add-property-page.tsx';
import { BillingPage } from './billing-page.tsx';
import { READS } from './customer-reads.ts';
import { DashboardPage } from './dashboard-page.tsx';
import { InvoicePage } from './invoice-page.tsx';
import { LoginPage } from './login-page.tsx';
import { PickupsPage } from './pickups-page.tsx';
import { PortalShell } from './portal-shell.tsx';
import { PropertiesPage } from './properties-page.tsx';
import { PropertyAddedPage } from './property-added-page.tsx';
import { RecordPage } from './record-page.tsx';
import { RequestsPage } from './requests-page.tsx';
import { StatementPage } from './statement-page.tsx';
import { StopNewsPage } from './stop-news-page.tsx';
import { UnsubscribePage } from './unsubscribe-page.tsx';

export function CustomerRoutes(): ReactNode {
  usePrivateDraft();
  useReadAhead(READS);
  return (
    <>
      <link rel="manifest" href="/customer.webmanifest" />
      <Routes>
        <Route index element={<Navigate to="/customer/dashboard" replace />} />
        <Route path="login" element={<LoginPage />} />
        <Route path="stop-news" element={<StopNewsPage />} />
        <Route path="unsubscribe" element={<UnsubscribePage />} />
        <Route element={<RequireCustomer signIn={<LoginPage />} />}>
          <Route element={<PortalShell />}>
            <Route path="dashboard" element={<DashboardPage />} />
            <Route path="pickups" element={<PickupsPage />} />
            <Route path="properties" element={<PropertiesPage />} />
            <Route path="record" element={<RecordPage />} />
            <Route path="requests" element={<RequestsPage />} />
            <Route path="add-property" element={<AddPropertyPage />} />
            <Route path="add-property/cancel" element={<AddPropertyPage wasCancelled />} />
            <Route path="billing" element={<BillingPage />} />
          </Route>
          <Route path="add-property/success" element={<PropertyAddedPage />} />
          <Route path="add-property/received" element={<PropertyAddedPage />} />
          <Route path="statements/:id" element={<StatementPage />} />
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
    </>
  );
}
