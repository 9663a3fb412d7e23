-- A new value of an enum cannot be used in the transaction that adds it.
alter type public.pickup_kind add value 'checkout';
