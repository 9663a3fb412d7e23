-- Runs last, when every subject's rights.sql has given its list.
select plan(1);
select is_empty(
  'table tests.held_rights except all select line from tests.listed_rights',
  'the API roles hold no right that is not in a subject''s rights.sql'
);
select * from finish();
