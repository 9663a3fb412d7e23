import type { ReactNode } from 'react';
import type { Wording } from '@contract/site/home-page.ts';
import { Section, SectionHeading } from '@/ui/section.tsx';
import type { Offer } from './signup-fields.tsx';
import { SignupForm } from './signup-form.tsx';

export function Signup({ wording, ...offer }: Offer & { wording: Wording | undefined }): ReactNode {
  return (
    <Section id="signup" className="shoreline bg-sand-200">
      {/* Where "Choose" leads until the script has arrived. */}
      {offer.plans.data?.map(({ key }) => (
        <span key={key} id={`choose-${key}`} className="absolute top-0" />
      ))}
      <SectionHeading
        id="signup"
        eyebrow="Sign up"
        title={wording?.signupTitle ?? 'Sign up'}
        description={wording?.signupDescription}
        centered
      />
      <div className="mt-10 md:mt-12">
        <SignupForm {...offer} />
      </div>
    </Section>
  );
}
