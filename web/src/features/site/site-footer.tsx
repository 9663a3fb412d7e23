import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { whereabouts } from '@domain/brand.ts';
import skyline from '@/assets/skyline.svg';
import { useBrand } from '@/lib/use-brand.ts';
import { Wordmark } from '@/ui/wordmark.tsx';
import { useToday } from './api/use-site.ts';
import { useBusinessName } from './business-name.ts';

function LinkColumn({ title, links }: { title: string; links: Record<string, string> }): ReactNode {
  return (
    <nav aria-label={title}>
      <p className="eyebrow text-sun-300">{title}</p>
      <ul className="mt-3">
        {Object.entries(links).map(([label, href]) => (
          <li key={label}>
            <a
              href={href}
              className="inline-block py-1.5 underline-offset-4 outline-sun-300 hover:text-white hover:underline"
            >
              {label}
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}

export function SiteFooter({ home }: { home: string }): ReactNode {
  const name = useBusinessName();
  const brand = useBrand();
  const year = useToday()?.slice(0, 4);
  return (
    <footer className="print:hidden">
      {/* The skyline is drawn in the site's own colours. */}
      {!brand?.accent && (
        <img
          src={skyline}
          alt=""
          width={1600}
          height={150}
          loading="lazy"
          className="-mb-px min-h-28 w-full object-cover"
        />
      )}
      <div
        className={clsx('bg-sea-900 text-sea-100', brand?.accent && 'shoreline mt-16 after:hidden')}
      >
        <div className="page-width grid grid-cols-2 gap-x-6 gap-y-10 pt-12 pb-8 md:grid-cols-4">
          <div className="col-span-2">
            <Wordmark name={name} tone="light" />
            <p className="mt-3 max-w-xs wrap-anywhere">{brand?.tagline}</p>
          </div>
          <LinkColumn
            title="Explore"
            links={{
              Services: `${home}#services`,
              Pricing: `${home}#pricing`,
              Reviews: `${home}#reviews`,
              'Sign Up': `${home}#signup`,
            }}
          />
          <LinkColumn
            title="Help"
            links={{
              Contact: `${home}#contact`,
              'Customer Portal': '/customer/login',
              'Terms of Service': '/terms-of-service',
              Privacy: '/privacy',
            }}
          />
          <p className="col-span-full border-t border-sea-800 pt-6 text-sm text-sea-200">
            © {year} {name} {brand && `· ${whereabouts(brand)}`}
          </p>
        </div>
      </div>
    </footer>
  );
}
