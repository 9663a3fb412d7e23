begin;
select no_plan();
select tests.arrange();

insert into subscriptions (id, customer_id, first_name, last_name, phone, address, start_date, status, source)
select tests.id(last_name), private.customer_for(null), first_name, last_name, phone, address, private.today(), 'active', 'office'
from (
  values
    ('Ann', 'O’Neil', '340-555-0177', '42-A Enighed'),
    ('Joann', 'Leeward', null, '42 Annaberg'),
    ('Ann', 'Lee', null, '142A Enighed'),
    ('Pedro', 'Cruz', null, '7 Fish Bay')
) as people (first_name, last_name, phone, address);
update service_addresses set villa_name = 'Café del Mar', estate = 'Rendezvous' where subscription_id = tests.id('Cruz');
update accounts set name = 'Island Keys, Inc.' where id = tests.account('Leeward');
insert into contacts (account_id, customer_id, first_name, last_name, phone)
values (tests.account('Leeward'), private.customer_for('books@keys.example'), 'Gail', 'Ledger', '340-555-0188');
select tests.invoice('Lee', '[{"kind": "plan", "description": "Basic", "amountCents": 4000}]');
select private.finish_posting(private.post_payment(tests.account('Lee'), 1500, 'check', private.today(), '#0090210', null));

select tests.only('admin', $$ select search_office('ann') $$, 'only the office searches');
select tests.only('admin', $$ select private.search_subscriptions('ann') $$, 'also past the public call');
select tests.only('admin', $$ select private.search_accounts('ann') $$, 'and among accounts');
select tests.only('admin', $$ select private.search_invoices('ann') $$, 'and invoices');

select tests.act_as('admin');
select is(
  (select coalesce(string_agg(hit ->> 'name', '; '), '') from jsonb_array_elements(search_office(typed)) as hit),
  found, format('"%s" finds %s', typed, found)
)
from (
  values
    ('O''Neil', 'Ann O’Neil'), ('oneil', 'Ann O’Neil'), ('o neil', 'Ann O’Neil'),
    ('42A', 'Ann O’Neil; Ann Lee'), ('42 a enighed', 'Ann O’Neil; Ann Lee'), ('42A Enighed, Cruz Bay', 'Ann O’Neil; Ann Lee'),
    ('ann lee', 'Ann Lee; Joann Leeward'), ('cafe del mar', 'Pedro Cruz'), ('rendezvous', 'Pedro Cruz'), ('cruz', 'Pedro Cruz'),
    ('(340) 555-0177', 'Ann O’Neil'), ('island keys inc', 'Island Keys, Inc.'), ('gail', 'Island Keys, Inc.'),
    ('555 0188', 'Island Keys, Inc.'), ('check 90210', 'Ann Lee'), ('(', ''), ('[q-z]\', '')
) as searches (typed, found);

select is(search_office('#' || number) -> 0 ->> 'id', id::text, 'an account is first for its number')
from accounts where id = tests.account('Cruz');
select is(search_office('inv ' || number) -> 0 ->> 'id', id::text, 'and so is an invoice') from invoices;
select is(list_subscriptions('ann lee') #>> '{rows,0,lastName}', 'Lee', 'the list puts an exact match first');
select is(
  jsonb_path_query_array(find_payers('42A Enighed, Cruz Bay'), '$[*].isExact'), '[true, false]',
  'a whole address is exact on a deposit, and one that only holds it is not'
);

select is(list_invoices(p_query => typed) - 'rows', totals::jsonb, format('the invoices for "%s" add up', typed))
from (
  values
    ('ann lee', '{"total": 1, "billedCents": 4000, "openCents": 2500}'),
    ('90210', '{"total": 1, "billedCents": 4000, "openCents": 2500}'),
    ('cruz', '{"total": 0, "billedCents": 0, "openCents": 0}')
) as searches (typed, totals);
select is(list_invoices(p_to => private.today() - 1) -> 'total', '0', 'and go by their dates');

select * from finish();
rollback;
