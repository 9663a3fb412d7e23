import { lazy, type ReactElement } from 'react';
import { Route, Routes } from 'react-router-dom';

const PublicRoutes = lazy(async () => ({
  default: (await import('@/pages/public/public-routes.tsx')).PublicRoutes,
}));
const AdminRoutes = lazy(async () => ({
  default: (await import('@/pages/admin/admin-routes.tsx')).AdminRoutes,
}));
const CustomerRoutes = lazy(async () => ({
  default: (await import('@/pages/customer/customer-routes.tsx')).CustomerRoutes,
}));
const DriverRoutes = lazy(async () => ({
  default: (await import('@/pages/driver/driver-routes.tsx')).DriverRoutes,
}));

/**
 * Each area is a download of its own, so a visitor never fetches the office's code. There is no
 * `Suspense` here: once React has shown a fallback, even an empty one, it keeps it for 300 ms.
 */
export function Router(): ReactElement {
  return (
    <Routes>
      <Route path="/admin/*" element={<AdminRoutes />} />
      <Route path="/customer/*" element={<CustomerRoutes />} />
      <Route path="/driver/*" element={<DriverRoutes />} />
      <Route path="/*" element={<PublicRoutes />} />
    </Routes>
  );
}
