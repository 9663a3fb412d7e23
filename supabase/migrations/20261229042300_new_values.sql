alter type public.pickup_kind add value 'checkout';
alter type public.entry_reason add value 'storm';
alter type public.entry_reason add value 'promotion';
alter type public.entry_reason add value 'referral';
