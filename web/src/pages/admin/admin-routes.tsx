import type { ReactNode } from 'react';
import { Route, Routes } from 'react-router-dom';
import { useReadAhead } from '@/lib/read-ahead/use-read-ahead.ts';
import { NotFoundPage } from '../public/not-found-page.tsx';
import { AccountPage } from './account-page.tsx';
import { AccountsPage } from './accounts-page.tsx';
import { READS } from './admin-reads.ts';
import { AdminShell } from './admin-shell.tsx';
import { BillingPage } from './billing-page.tsx';
import { BillsPage } from './bills-page.tsx';
import { BoardPage } from './board-page.tsx';
import { CallsPage } from './calls-page.tsx';
import { ChartsPage } from './charts-page.tsx';
import { ClosuresPage } from './closures-page.tsx';
import { ContentPage } from './content-page.tsx';
import { DashboardPage } from './dashboard-page.tsx';
import { DepositPage } from './deposit-page.tsx';
import { DepositsPage } from './deposits-page.tsx';
import { DebtsPage } from './debts-page.tsx';
import { HistoryPage } from './history-page.tsx';
import { ImportPage } from './import-page.tsx';
import { InvoicePage } from './invoice-page.tsx';
import { MailPage } from './mail-page.tsx';
import { MessagesPage } from './messages-page.tsx';
import { MonthsPage } from './months-page.tsx';
import { PacketPage } from './packet-page.tsx';
import { PlansPage } from './plans-page.tsx';
import { PrintBillsPage } from './print-bills-page.tsx';
import { PriceRisesPage } from './price-rises-page.tsx';
import { PromotionsPage } from './promotions-page.tsx';
import { RecordPage } from './record-page.tsx';
import { ReportsPage } from './reports-page.tsx';
import { RequestsPage } from './requests-page.tsx';
import { ResetPasswordPage } from './reset-password-page.tsx';
import { ReviewsPage } from './reviews-page.tsx';
import { RouteDayPage } from './route-day-page.tsx';
import { RouteSheetPage } from './route-sheet-page.tsx';
import { RoutesPage } from './routes-page.tsx';
import { SettingsPage } from './settings-page.tsx';
import { StaffPage } from './staff-page.tsx';
import { StatementPage } from './statement-page.tsx';
import { StopOrderPage } from './stop-order-page.tsx';
import { StormPackPage } from './storm-pack-page.tsx';
import { StormPage } from './storm-page.tsx';
import { SubscriptionPage } from './subscription-page.tsx';
import { SubscriptionsPage } from './subscriptions-page.tsx';
import { WaitingListPage } from './waiting-list-page.tsx';

export function AdminRoutes(): ReactNode {
  useReadAhead(READS);
  return (
    <Routes>
      <Route path="reset-password" element={<ResetPasswordPage />} />
      <Route element={<AdminShell />}>
        <Route index element={<DashboardPage />} />
        <Route path="subscriptions" element={<SubscriptionsPage />} />
        <Route path="subscriptions/:id" element={<SubscriptionPage />} />
        <Route path="subscriptions/:id/record" element={<RecordPage />} />
        <Route path="content" element={<ContentPage />} />
        <Route path="plans" element={<PlansPage />} />
        <Route path="promotions" element={<PromotionsPage />} />
        <Route path="waiting-list" element={<WaitingListPage />} />
        <Route path="reviews" element={<ReviewsPage />} />
        <Route path="settings" element={<SettingsPage />} />
        <Route path="accounts" element={<AccountsPage />} />
        <Route path="accounts/:id" element={<AccountPage />} />
        <Route path="statements/:id" element={<StatementPage />} />
        <Route path="debts" element={<DebtsPage />} />
        <Route path="price-rises" element={<PriceRisesPage />} />
        <Route path="billing" element={<BillingPage />} />
        <Route path="billing/invoices/:id" element={<InvoicePage />} />
        <Route path="bills" element={<BillsPage />} />
        <Route path="bills/print" element={<PrintBillsPage />} />
        <Route path="deposits" element={<DepositsPage />} />
        <Route path="deposits/:id" element={<DepositPage />} />
        <Route path="board" element={<BoardPage />} />
        <Route path="board/:id" element={<RouteDayPage />} />
        <Route path="requests" element={<RequestsPage />} />
        <Route path="routes" element={<RoutesPage />} />
        <Route path="routes/:id" element={<StopOrderPage />} />
        <Route path="routes/:id/sheet" element={<RouteSheetPage />} />
        <Route path="closures" element={<ClosuresPage />} />
        <Route path="storm" element={<StormPage />} />
        <Route path="storm/pack" element={<StormPackPage />} />
        <Route path="messages" element={<MessagesPage />} />
        <Route path="calls" element={<CallsPage />} />
        <Route path="mail" element={<MailPage />} />
        <Route path="import" element={<ImportPage />} />
        <Route path="reports" element={<ReportsPage />} />
        <Route path="charts" element={<ChartsPage />} />
        <Route path="months" element={<MonthsPage />} />
        <Route path="months/:month" element={<PacketPage />} />
        <Route path="staff" element={<StaffPage />} />
        <Route path="history" element={<HistoryPage />} />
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
