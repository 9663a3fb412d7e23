import { useDeferredValue, type ReactNode } from 'react';
import { ServiceArea } from '@/features/site/coverage/service-area.tsx';
import { InquiryButton } from '@/features/requests/inquiry/inquiry-button.tsx';
import { Pricing } from '@/features/plans/pricing/pricing.tsx';
import { useOfferedPlans } from '@/features/plans/pricing/api/use-offered-plans.ts';
import { useAreaMap } from '@/features/site/coverage/api/use-area-map.ts';
import { choosePlan } from '@/features/billing/signup/draft.ts';
import { Signup } from '@/features/billing/signup/signup.tsx';
import { useSite } from '@/features/site/api/use-site.ts';
import { cardFeeOf } from '@/features/site/card-fee.ts';
import { ContactDetails } from '@/features/site/contact-details.tsx';
import { PageMeta } from '@/features/site/page-meta.tsx';
import { Reviews } from '@/features/reviews/testimonials/reviews.tsx';
import { About } from '@/features/site/home/about.tsx';
import { Contact } from '@/features/site/home/contact.tsx';
import { Hero } from '@/features/site/home/hero.tsx';
import { useHomePage } from '@/features/site/home/api/use-home-page.ts';
import { Questions } from '@/features/site/home/questions.tsx';
import { Services } from '@/features/site/home/services.tsx';
import { ErrorBoundary } from '@/ui/error-boundary.tsx';
import { EstateSection } from './estate-section.tsx';
import { PublicLayout } from './public-layout.tsx';

function PricingSection(): ReactNode {
  return (
    <Pricing
      cardFee={useSite(cardFeeOf).data ?? ''}
      wording={useHomePage('wording')}
      onChoose={choosePlan}
    />
  );
}

function ReviewsSection(): ReactNode {
  return <Reviews wording={useHomePage('wording')} />;
}

function HomeMeta(): ReactNode {
  const { searchTitle = 'Trash Pickup', searchDescription = '' } = useHomePage('wording') ?? {};
  return <PageMeta title={searchTitle} description={searchDescription} />;
}

/**
 * When fresh content arrives, the long form is redrawn at low priority, so that a slow phone keeps
 * scrolling.
 */
function SignupSection(): ReactNode {
  return useDeferredValue(
    <Signup
      wording={useHomePage('wording')}
      site={useSite().data}
      plans={useOfferedPlans()}
      areas={useAreaMap().data ?? []}
    />,
  );
}

/** Fetches nothing itself, so that fresh data redraws only the section that shows it. */
export function HomePage(): ReactNode {
  const sections = {
    hero: <Hero />,
    estate: <EstateSection />,
    services: <Services />,
    pricing: <PricingSection />,
    about: <About />,
    area: <ServiceArea />,
    reviews: <ReviewsSection />,
    questions: <Questions />,
    signup: <SignupSection />,
    contact: (
      <Contact details={<ContactDetails />}>
        <InquiryButton />
      </Contact>
    ),
  };
  return (
    <PublicLayout home="">
      <HomeMeta />
      {Object.entries(sections).map(([name, section]) => (
        <ErrorBoundary key={name}>{section}</ErrorBoundary>
      ))}
    </PublicLayout>
  );
}
