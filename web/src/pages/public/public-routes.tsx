import { lazy, type ReactNode } from 'react';
import { Outlet, Route, Routes } from 'react-router-dom';
import { CheckoutCancelPage } from './checkout-cancel-page.tsx';
import { CheckoutSuccessPage } from './checkout-success-page.tsx';
import { NotFoundPage } from './not-found-page.tsx';
import { PrivacyPage } from './privacy-page.tsx';
import { PublicLayout } from './public-layout.tsx';
import { SignupReceivedPage } from './signup-received-page.tsx';
import { TermsPage } from './terms-page.tsx';

const HomePage = lazy(async () => ({ default: (await import('./home-page.tsx')).HomePage }));
const PayPage = lazy(async () => ({ default: (await import('./pay-page.tsx')).PayPage }));

export function PublicRoutes(): ReactNode {
  const layout = (
    <PublicLayout home="/">
      <Outlet />
    </PublicLayout>
  );
  return (
    <Routes>
      <Route index element={<HomePage />} />
      <Route element={layout}>
        <Route path="terms-of-service" element={<TermsPage />} />
        <Route path="privacy" element={<PrivacyPage />} />
        <Route path="checkout/success" element={<CheckoutSuccessPage />} />
        <Route path="checkout/cancel" element={<CheckoutCancelPage />} />
        <Route path="checkout/received" element={<SignupReceivedPage />} />
        <Route path="pay/:token" element={<PayPage />} />
        <Route path="*" element={<NotFoundPage />} />
      </Route>
    </Routes>
  );
}
