/** What staff may be allowed. `private.role_permissions` says which role has which. */
export const PERMISSIONS = [
  'read-books',
  'read-service',
  'export',
  'customers',
  'payments',
  'dispatch',
  'drive',
  'requests',
  'messages',
  'close-month',
  'refunds',
  'write-offs',
  'prices',
  'import',
  'website',
  'settings',
  'staff',
] as const;
export type Permission = (typeof PERMISSIONS)[number];
