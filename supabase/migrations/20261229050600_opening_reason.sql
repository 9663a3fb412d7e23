-- By itself, since a new value cannot be used in the transaction that adds it.
alter type public.entry_reason add value if not exists 'opening';
