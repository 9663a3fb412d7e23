select plan(1);
select tests.list_rights('messages', $$
  private.calls service_role: select
  public.contact_ways authenticated: select
  public.contact_ways service_role: select, insert, update
  public.dead_ends authenticated: select
  public.dead_ends service_role: select, insert, update, delete
  public.mail_allowance authenticated: select
  public.mail_allowance service_role: select, insert, update
  public.mail_outbox authenticated: select (attempts called_by can_retry created_at customer_id expires_at fate id is_passed_on kind last_error position recipient sent_at status subject subscription_id topic way)
  public.mail_outbox service_role: select, insert, update, delete
  public.mailings authenticated: select
  public.mailings service_role: select, insert, update

  private.address_again: service_role
  private.attempts_in: service_role
  private.call_json: service_role
  private.change_ways: authenticated
  private.consent_words: authenticated
  private.draft_mailing: service_role
  private.drop_notices: service_role
  private.drop_topic: service_role
  private.follow_new_address: service_role
  private.is_dead_end: service_role
  private.is_worth_a_call: service_role
  private.mailing_json: authenticated, service_role
  private.mails_left: authenticated, service_role
  private.mark_dead_end: service_role
  private.next_batch: service_role
  private.note_sent: service_role
  private.notices_to: service_role
  private.other_tries: service_role
  private.own_ways: authenticated
  private.page_of_calls: authenticated
  private.pass_on: service_role
  private.person: authenticated, service_role
  private.queue_mail: service_role
  private.readers_of: service_role
  private.tell: service_role
  private.texting_hours: service_role
  private.tidy_outbox: service_role
  private.way_for: service_role
  private.ways_json: authenticated
  public.claim_mail: service_role
  public.claim_texts: service_role
  public.get_actor_email: service_role
  public.get_mail_allowance: authenticated
  public.get_own_ways: authenticated
  public.list_bounces: authenticated
  public.list_calls: authenticated
  public.list_mail: authenticated
  public.list_mailings: authenticated
  public.list_ways: authenticated
  public.name_call: service_role
  public.pass_on_urgent_mail: service_role
  public.preview_mailing: service_role
  public.queue_secret_mail: service_role
  public.record_arrival: service_role
  public.record_call: service_role
  public.record_mail_attempts: service_role
  public.record_text_reply: service_role
  public.retry_mail: service_role
  public.send_due_mailing: service_role
  public.set_mail_allowance: service_role
  public.set_ways: authenticated
  public.stop_mailing: service_role
  public.stop_news: service_role
  public.try_address_again: service_role
  public.write_mailing: service_role
$$);
select * from finish();
