import type { ReactNode } from 'react';
import { Navigate, Route, Routes } from 'react-router-dom';
import { DriverShell } from './driver-shell.tsx';
import { MapPage } from './map-page.tsx';
import { SheetPage } from './sheet-page.tsx';
import { StopsPage } from './stops-page.tsx';

export function DriverRoutes(): ReactNode {
  return (
    <>
      <link rel="manifest" href="/driver.webmanifest" />
      <Routes>
        <Route element={<DriverShell />}>
          <Route index element={<StopsPage />} />
          <Route path="map" element={<MapPage />} />
          <Route path="sheet" element={<SheetPage />} />
          <Route path="*" element={<Navigate to="/driver" replace />} />
        </Route>
      </Routes>
    </>
  );
}
