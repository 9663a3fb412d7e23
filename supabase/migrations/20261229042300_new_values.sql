alter type public.pickup_kind add value 'checkout';
