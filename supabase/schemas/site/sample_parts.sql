create view private.sample_parts (part, content) with (security_invoker) as
values
  ('brand', $json${
    "logo": null,
    "logoHasName": false,
    "accent": null,
    "place": "St. John",
    "region": "U.S. Virgin Islands",
    "tagline": "Trash valet, recycling and bulk pickup for homes and businesses on St. John.",
    "officeDays": "Weekdays",
    "officeHours": "8AM-5PM AST",
    "replyWithin": "24 hours"
  }$json$::jsonb),
  ('pictures', $json${
    "hero": null,
    "about": null
  }$json$::jsonb),
  ('cards', $json${
    "cards": [
      {
        "title": "Residential Garbage Pickup",
        "points": "Weekly scheduled pickup\nStandard waste and recycling\nStorm preparation support",
        "drawing": "residential",
        "photo": null,
        "link": "pricing",
        "linkLabel": "View pricing"
      },
      {
        "title": "Commercial Waste Service",
        "points": "Custom pickup schedules\nMultiple container sizes\nCompliance management",
        "drawing": "commercial",
        "photo": null,
        "link": "contact",
        "linkLabel": "Ask for a quote"
      },
      {
        "title": "Eco-Friendly Disposal",
        "points": "Recycling programs\nComposting options\nHazardous waste handling",
        "drawing": "eco",
        "photo": null,
        "link": "none",
        "linkLabel": ""
      }
    ]
  }$json$::jsonb),
  ('questions', $json${
    "title": "Questions and answers",
    "questions": []
  }$json$::jsonb),
  ('wording', $json${
    "searchTitle": "Trash Pickup on St. John, USVI",
    "searchDescription": "Monthly garbage, recycling and bulk pickup for homes, villas and businesses in Cruz Bay, Coral Bay and across St. John. Sign up in minutes, with no setup fees.",
    "promises": "Setup in under 5 minutes\nNo setup fees\nMonth to month",
    "finderTitle": "When do we come?",
    "finderPrompt": "Your pickup days will show here.",
    "servedTitle": "We come to",
    "servedLink": "Start service there",
    "unservedTitle": "We may not come there yet",
    "unservedDescription": "Leave your name, and we will tell you when we do.",
    "pricingTitle": "One price, once a month",
    "pricingDescription": "Start any day, and pay only for the days that are left in that month.",
    "pricingNote": "No setup fees.",
    "areaTitle": "Find your corner of the island",
    "areaDescription": "Steep, unpaved or hard to find? Tell us the way, and we will take it from there.",
    "reviewsTitle": "What the neighbors say",
    "reviewPlaces": "Cruz Bay\nCoral Bay\nEstate Chocolate Hole\nEstate Fish Bay\nEstate Contant\nOther St. John",
    "signupTitle": "Start your subscription",
    "signupDescription": "Setup takes under 5 minutes, and there are no setup fees."
  }$json$::jsonb),
  ('terms', $json${
    "summary": "This is the agreement between you and {business name}. In short: we collect on your days, you pay on the 1st, and either of us can end it with {notice days} days’ written notice.",
    "clauses": [
      {
        "title": "Services",
        "body": "We provide trash valet, recycling, and residential and commercial pickup at your service address on {place}, as often as your plan states. Bulk and extra pickups are by request, at a price that you accept beforehand.\n\nA storm, a closed road or a holiday can make us move or skip a pickup. When that happens we tell you by email and on this site."
      },
      {
        "title": "Term and Termination",
        "body": "Service is month-to-month from your start date, and renews automatically until it is ended. Either of us can end it with {notice days} days’ written notice. The Give Notice button in the customer portal counts as written notice, and so does an email to the office.\n\nService ends {notice days} days after the day of notice. If that last month is not yet billed, you pay only for its days of service. A month that is already billed and has begun is not refunded automatically, and whole months billed beyond it are credited."
      },
      {
        "title": "Payment",
        "body": "There is no setup fee. Your first payment covers your start date to the end of that month, by the day. When the next 1st is only about two days off, it covers the following month too.\n\nAfter that, payment is due on the first day of each month by automatic billing, unless we have agreed other terms with you. You get one statement for all the properties on your account. We charge your card for it, or you pay it by cash, check or card if you are billed by invoice. A change of plan takes effect on the next 1st, and a calendar month that lies wholly inside a hold is not billed.\n\nBy saving a card you allow us to charge it for each statement on its due date: your plans, any processing fee, and any extras or late fees. If it is declined we tell you, and may try it again over the next four weeks. You can change the card in the portal, or ask us to bill you by invoice.\n\nA payment goes to your oldest invoices first, unless you ask otherwise. What is left stays on your account and pays the next statement. If a check bounces or a card payment is taken back, that amount is owed again.\n\nA processing fee of {card fee} is added to plan charges paid by card, with any fixed part once a statement. You see it before you pay. There is no such fee if you pay by invoice, in cash or by check.\n\nIf a payment arrives more than {grace days} days after its due date, we add a late fee of {late fee}, once for that statement, however many properties are on it. An unpaid late fee earns no other."
      },
      {
        "title": "Access Requirements",
        "body": "On pickup days, have your bins where we agreed and the way to them clear and safe. Keep dogs secured, and keep your directions and gate code up to date in the portal. Bag your trash, and ask us before you put out anything hazardous. If we cannot reach your bins, we record why and come on your next day."
      },
      {
        "title": "Liability",
        "body": "We answer for damage caused by our own negligence. We are not liable for normal wear to bins, driveways or private roads, for things put out by mistake, or for delays outside our control. You are responsible for what you put out. Nothing here limits a right that the law does not allow us to limit."
      },
      {
        "title": "Governing Law",
        "body": "This agreement is governed by the laws of the United States Virgin Islands."
      },
      {
        "title": "Contact",
        "body": "Write to {email} or call {phone}. Office hours: {office hours}."
      }
    ]
  }$json$::jsonb),
  ('privacy', $json${
    "summary": "We keep what we need to collect your trash and bill you for it. We sell none of it, and this site has no advertising or tracking.",
    "clauses": [
      {
        "title": "What we keep",
        "body": "Your name, email, phone and service address, the directions you give us, your statements and payments, the brand, last four digits and expiry of a saved card, your consent to its being charged, and a record of each pickup, sometimes with a photo of the bins. If you join the waiting list, we keep the details that you leave. We use your network address for a short while to limit abuse of our forms."
      },
      {
        "title": "Who sees it",
        "body": "Our office, and the driver who has your stop. A gate code that you save in the portal is never put in an email. A review is public once approved, with the name and location you gave.\n\nThe billing contacts of your account see all its properties and bills. A site contact, such as a tenant, sees one property’s pickups, access notes and requests, and no bills. Anyone who has the link to pay from your statement sees the account’s number and balance, and nothing else.\n\nSupabase stores our records, Resend delivers our email, and Stripe takes card payments and keeps a saved card. Your card number goes to Stripe and never reaches us. If you agree to texts, Twilio delivers them. We give your number and your consent to nobody for marketing. If you open a map in your account, its background may come from OpenStreetMap or the U.S. Geological Survey, who then see your network address and which part of the island is shown."
      },
      {
        "title": "What stays in your browser",
        "body": "We set no cookies. Your browser holds your sign-in until you sign out, and an unfinished signup form and the property that you last looked at until you close the tab."
      },
      {
        "title": "Your choices",
        "body": "Ask us to show, correct or remove your details, or to take down your review. We keep records of money for our accounts. Every pickup reminder has a link that stops them."
      },
      {
        "title": "Contact",
        "body": "Write to {email} or call {phone}. Office hours: {office hours}."
      }
    ]
  }$json$::jsonb);

revoke all on private.sample_parts from public, anon, authenticated;
grant select on private.sample_parts to authenticated;

comment on view private.sample_parts is
  'Version 1 of each part of the site. Consents point to these terms, so once released their wording must not change.';
