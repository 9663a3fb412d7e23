-- What a new business starts with. The name, phones and e-mail are placeholders for the owner to
-- replace in Settings. It applies only to a database that has no settings yet, so running it again
-- neither overwrites an edit nor brings back what was removed.
do $$
begin
  if exists (select from public.settings) then
    return;
  end if;

  insert into public.settings (
    business_name, primary_phone, secondary_phone, email,
    fee_basis_points, fee_fixed_cents, late_fee_cents, photo_months, checkout_price_cents
  )
  values ('Love City Hauling', '340-555-0101', '340-555-0102', 'hello@example.com', 500, 30, 2500, 24, 2500);

  insert into public.review_settings (is_on) values (true);

  insert into public.pricing_plans (name, tagline, price, pickups_per_week, is_popular, features)
  values
    (
      'Basic Plan', 'Perfect for small households', 45, 1, false,
      array['One pickup a week', 'Household trash and recycling', 'Reminder the evening before']
    ),
    (
      'Standard Plan', 'Great for families and small businesses', 75, 2, true,
      array[
        'Two pickups a week', 'Household trash and recycling',
        'Trash valet: we come to your bins', 'Bulk pickup on request'
      ]
    ),
    (
      'Premium Plan', 'Comprehensive commercial solution', 150, 3, false,
      array[
        'Three pickups a week', 'Commercial waste and recycling',
        'Trash valet: we come to your bins', 'Pickup days to suit you', 'Bulk pickup on request'
      ]
    );

  insert into public.service_areas (name, latitude, longitude, pickup_days, estates)
  values
    (
      'Cruz Bay', 18.331, -64.794, '{1,4,6}',
      array['Cruz Bay Town', 'Enighed', 'Contant', 'Bethany', 'Pastory']
    ),
    (
      'South Shore', 18.318, -64.784, '{1,5,3}',
      array['Great Cruz Bay', 'Chocolate Hole', 'Rendezvous', 'Fish Bay']
    ),
    (
      'Mid-island', 18.341, -64.773, '{2,5,4}',
      array['Gifft Hill', 'Susannaberg', 'Adrian', 'Bellevue', 'Catherineberg']
    ),
    (
      'North Shore', 18.354, -64.762, '{4,1,6}',
      array['Caneel Bay', 'Hawksnest', 'Peter Bay', 'Maho Bay']
    ),
    (
      'Coral Bay', 18.348, -64.714, '{3,6,2}',
      array['Carolina', 'Bordeaux', 'Emmaus', 'Calabash Boom', 'John''s Folly', 'Concordia']
    ),
    ('East End', 18.341, -64.676, '{3,6,2}', array['Haulover', 'Hansen Bay']);

  insert into public.site_content (section, title, description, body)
  values
    (
      'hero', 'Trash day, taken care of.',
      'Weekly garbage and recycling pickup for homes, villas and businesses across St. John. We come up the hill, so you can skip the run to the bins.',
      ''
    ),
    (
      'services', 'Whatever you put out, we haul away',
      'Trash valet, recycling and bulk pickup, for one cottage or a whole string of villas.',
      ''
    ),
    (
      'about', 'A small crew for a small island', 'We live here too, and we like it clean.',
      E'On St. John, taking out the trash usually means bags in the back of the jeep and a drive to the nearest bins. We would like to give you that trip back.\n\nTell us where the cans are, which gate sticks and what the dog is called. We come on your day, close the lids behind us, and write to you when a storm changes the plan.'
    ),
    (
      'contact', 'Talk to a neighbor',
      'Not sure which plan fits, or whether we can get up your road? Call or write.',
      ''
    );
end
$$;
