import type { ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router-dom';
import { buttonStyle, type ButtonLook } from './button-style.ts';

/** A link within the app that looks like a button: by default, a small secondary one. */
export function ButtonLink({
  variant = 'secondary',
  size = 'sm',
  className,
  ...link
}: Omit<LinkProps, 'className'> & ButtonLook): ReactNode {
  return <Link className={buttonStyle({ variant, size, className })} {...link} />;
}
