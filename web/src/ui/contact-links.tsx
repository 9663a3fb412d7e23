import type { ReactNode } from 'react';
import { LINK_STYLE } from './button-style.ts';

/** In international form. An extension follows a comma. */
export function dialled(phone: string): string {
  const digits = phone.replace(' ext. ', ',').replace(/[^\d+,]/g, '');
  return digits.startsWith('+') ? digits : `+1${digits}`;
}

export function PhoneLink({
  phone,
  className = LINK_STYLE,
}: {
  phone: string;
  className?: string;
}): ReactNode {
  return (
    <a href={`tel:${dialled(phone)}`} className={className}>
      {phone}
    </a>
  );
}

export function EmailLink({
  email,
  className = LINK_STYLE,
}: {
  email: string;
  className?: string;
}): ReactNode {
  return (
    <a href={`mailto:${email}`} className={className}>
      {email}
    </a>
  );
}
