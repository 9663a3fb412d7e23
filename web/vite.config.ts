import { fileURLToPath } from 'node:url';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const at = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: at('.'),
  cacheDir: at('../.cache/vite'),
  plugins: [react(), tailwindcss()],
  resolve: {
    alias: {
      '@': at('src'),
      '@contract': at('../supabase/functions/_shared/contract'),
      '@domain': at('../supabase/functions/_shared/domain'),
    },
  },
  // The spreadsheet reader loads only the library that a file needs.
  worker: { format: 'es' },
  build: {
    outDir: at('../dist'),
    emptyOutDir: true,
    manifest: true,
    // The Content-Security-Policy allows no data: address.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
});
