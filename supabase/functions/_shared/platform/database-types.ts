
export type Json = string | number | boolean | null | { [key: string]: Json | undefined } | Json[]

export type Database = {
  
  "public": {
          Tables: {
            "accounts": {
                  Row: {
                    "are_charges_stopped": boolean,"billing_method": Database["public"]['Enums']["billing_method"],"card": Json | null,"card_declines": number,"card_refusal": string | null,"card_retry_at": string | null,"charges_late_fees": boolean,"created_at": string,"cycle_months": number,"cycle_starts_on": string | null,"delivery": string,"due_days": number,"fee_basis_points": number,"fee_fixed_cents": number,"id": string,"is_discarded": boolean,"knows_our_bills": boolean,"late_fee_cents": number,"mailing_address": string | null,"merged_into": string | null,"name": string,"number": number,"pay_token": string,"po_number": string | null,"stripe_customer_id": string | null,"version": number
                  }
                  ComputedFields: never
                  Insert: {
                    "are_charges_stopped"?: boolean,"billing_method"?: Database["public"]['Enums']["billing_method"],"card"?: Json | null,"card_declines"?: number,"card_refusal"?: string | null,"card_retry_at"?: string | null,"charges_late_fees"?: boolean,"created_at"?: string,"cycle_months"?: number,"cycle_starts_on"?: string | null,"delivery"?: string,"due_days"?: number,"fee_basis_points": number,"fee_fixed_cents": number,"id"?: string,"is_discarded"?: boolean,"knows_our_bills"?: boolean,"late_fee_cents": number,"mailing_address"?: string | null,"merged_into"?: string | null,"name": string,"number"?: never,"pay_token"?: string,"po_number"?: string | null,"stripe_customer_id"?: string | null,"version"?: number
                  }
                  Update: {
                    "are_charges_stopped"?: boolean,"billing_method"?: Database["public"]['Enums']["billing_method"],"card"?: Json | null,"card_declines"?: number,"card_refusal"?: string | null,"card_retry_at"?: string | null,"charges_late_fees"?: boolean,"created_at"?: string,"cycle_months"?: number,"cycle_starts_on"?: string | null,"delivery"?: string,"due_days"?: number,"fee_basis_points"?: number,"fee_fixed_cents"?: number,"id"?: string,"is_discarded"?: boolean,"knows_our_bills"?: boolean,"late_fee_cents"?: number,"mailing_address"?: string | null,"merged_into"?: string | null,"name"?: string,"number"?: never,"pay_token"?: string,"po_number"?: string | null,"stripe_customer_id"?: string | null,"version"?: number
                  }
                  Relationships: [
                    {
      foreignKeyName: "accounts_merged_into_fkey"
      columns: ["merged_into"]
isOneToOne: false
      referencedRelation: "accounts"
      referencedColumns: ["id"]
    }
                  ]
                },"applications": {
                  Row: {
                    "amount_cents": number,"applied_on": string,"id": number,"source_id": string,"target_id": string
                  }
                  ComputedFields: never
                  Insert: {
                    "amount_cents": number,"applied_on"?: string,"id"?: never,"source_id": string,"target_id": string
                  }
                  Update: {
                    "amount_cents"?: number,"applied_on"?: string,"id"?: never,"source_id"?: string,"target_id"?: string
                  }
                  Relationships: [
                    {
      foreignKeyName: "applications_source_id_fkey"
      columns: ["source_id"]
isOneToOne: false
      referencedRelation: "entries"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "applications_target_id_fkey"
      columns: ["target_id"]
isOneToOne: false
      referencedRelation: "entries"
      referencedColumns: ["id"]
    }
                  ]
                },"billed_periods": {
                  Row: {
                    "amount_cents": number,"ends_on": string,"id": string,"invoice_id": string,"starts_on": string,"subscription_id": string
                  }
                  ComputedFields: never
                  Insert: {
                    "amount_cents": number,"ends_on": string,"id"?: string,"invoice_id": string,"starts_on": string,"subscription_id": string
                  }
                  Update: {
                    "amount_cents"?: number,"ends_on"?: string,"id"?: string,"invoice_id"?: string,"starts_on"?: string,"subscription_id"?: string
                  }
                  Relationships: [
                    {
      foreignKeyName: "billed_periods_invoice_id_fkey"
      columns: ["invoice_id"]
isOneToOne: false
      referencedRelation: "invoices"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "billed_periods_subscription_id_fkey"
      columns: ["subscription_id"]
isOneToOne: false
      referencedRelation: "subscriptions"
      referencedColumns: ["id"]
    }
                  ]
                },"billing_alerts": {
                  Row: {
                    "account_id": string,"created_at": string,"dismissed_at": string | null,"id": string,"message": string,"once_key": string,"subscription_id": string | null
                  }
                  ComputedFields: never
                  Insert: {
                    "account_id": string,"created_at"?: string,"dismissed_at"?: string | null,"id"?: string,"message": string,"once_key": string,"subscription_id"?: string | null
                  }
                  Update: {
                    "account_id"?: string,"created_at"?: string,"dismissed_at"?: string | null,"id"?: string,"message"?: string,"once_key"?: string,"subscription_id"?: string | null
                  }
                  Relationships: [
                    {
      foreignKeyName: "billing_alerts_account_id_fkey"
      columns: ["account_id"]
isOneToOne: false
      referencedRelation: "accounts"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "billing_alerts_subscription_id_fkey"
      columns: ["subscription_id"]
isOneToOne: false
      referencedRelation: "subscriptions"
      referencedColumns: ["id"]
    }
                  ]
                },"bookings": {
                  Row: {
                    "booked_at": string,"collected_on": string | null,"date": string,"due_from": string,"id": string,"kind": Database["public"]['Enums']["pickup_kind"],"note": string | null,"subscription_id": string,"working_days": (number)[]
                  }
                  ComputedFields: never
                  Insert: {
                    "booked_at"?: string,"collected_on"?: string | null,"date": string,"due_from"?: never,"id"?: string,"kind": Database["public"]['Enums']["pickup_kind"],"note"?: string | null,"subscription_id": string,"working_days": (number)[]
                  }
                  Update: {
                    "booked_at"?: string,"collected_on"?: string | null,"date"?: string,"due_from"?: never,"id"?: string,"kind"?: Database["public"]['Enums']["pickup_kind"],"note"?: string | null,"subscription_id"?: string,"working_days"?: (number)[]
                  }
                  Relationships: [
                    {
      foreignKeyName: "bookings_subscription_id_fkey"
      columns: ["subscription_id"]
isOneToOne: false
      referencedRelation: "subscriptions"
      referencedColumns: ["id"]
    }
                  ]
                },"cancellations": {
                  Row: {
                    "ended_on": string,"reason": Database["public"]['Enums']["leaving_reason"] | null,"subscription_id": string
                  }
                  ComputedFields: never
                  Insert: {
                    "ended_on": string,"reason"?: Database["public"]['Enums']["leaving_reason"] | null,"subscription_id": string
                  }
                  Update: {
                    "ended_on"?: string,"reason"?: Database["public"]['Enums']["leaving_reason"] | null,"subscription_id"?: string
                  }
                  Relationships: [
                    {
      foreignKeyName: "cancellations_subscription_id_fkey"
      columns: ["subscription_id"]
isOneToOne: false
      referencedRelation: "subscriptions"
      referencedColumns: ["id"]
    }
                  ]
                },"card_attempts": {
                  Row: {
                    "account_id": string,"amount_cents": number,"consent": string | null,"created_at": string,"decline_code": string | null,"fee_cents": number,"first_invoice": Json | null,"id": string,"invoice_ids": (string)[],"look_up_at": string,"purpose": Database["public"]['Enums']["attempt_purpose"],"status": Database["public"]['Enums']["attempt_status"],"stripe_customer_id": string | null,"stripe_payment_intent_id": string | null,"stripe_session_id": string | null,"subscription_id": string | null
                  }
                  ComputedFields: never
                  Insert: {
                    "account_id": string,"amount_cents": number,"consent"?: string | null,"created_at"?: string,"decline_code"?: string | null,"fee_cents"?: number,"first_invoice"?: Json | null,"id"?: string,"invoice_ids"?: (string)[],"look_up_at"?: string,"purpose": Database["public"]['Enums']["attempt_purpose"],"status"?: Database["public"]['Enums']["attempt_status"],"stripe_customer_id"?: string | null,"stripe_payment_intent_id"?: string | null,"stripe_session_id"?: string | null,"subscription_id"?: string | null
                  }
                  Update: {
                    "account_id"?: string,"amount_cents"?: number,"consent"?: string | null,"created_at"?: string,"decline_code"?: string | null,"fee_cents"?: number,"first_invoice"?: Json | null,"id"?: string,"invoice_ids"?: (string)[],"look_up_at"?: string,"purpose"?: Database["public"]['Enums']["attempt_purpose"],"status"?: Database["public"]['Enums']["attempt_status"],"stripe_customer_id"?: string | null,"stripe_payment_intent_id"?: string | null,"stripe_session_id"?: string | null,"subscription_id"?: string | null
                  }
                  Relationships: [
                    {
      foreignKeyName: "card_attempts_account_id_fkey"
      columns: ["account_id"]
isOneToOne: false
      referencedRelation: "accounts"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "card_attempts_subscription_id_fkey"
      columns: ["subscription_id"]
isOneToOne: false
      referencedRelation: "subscriptions"
      referencedColumns: ["id"]
    }
                  ]
                },"charges": {
                  Row: {
                    "account_id": string,"amount_cents": number,"created_at": string,"description": string,"id": string,"is_held": boolean,"is_waived": boolean,"kind": Database["public"]['Enums']["line_kind"],"once_key": string,"subscription_id": string | null,"written_off_cents": number
                  }
                  ComputedFields: never
                  Insert: {
                    "account_id": string,"amount_cents": number,"created_at"?: string,"description": string,"id"?: string,"is_held"?: boolean,"is_waived"?: boolean,"kind": Database["public"]['Enums']["line_kind"],"once_key": string,"subscription_id"?: string | null,"written_off_cents"?: number
                  }
                  Update: {
                    "account_id"?: string,"amount_cents"?: number,"created_at"?: string,"description"?: string,"id"?: string,"is_held"?: boolean,"is_waived"?: boolean,"kind"?: Database["public"]['Enums']["line_kind"],"once_key"?: string,"subscription_id"?: string | null,"written_off_cents"?: number
                  }
                  Relationships: [
                    {
      foreignKeyName: "charges_account_id_fkey"
      columns: ["account_id"]
isOneToOne: false
      referencedRelation: "accounts"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "charges_subscription_id_fkey"
      columns: ["subscription_id"]
isOneToOne: false
      referencedRelation: "subscriptions"
      referencedColumns: ["id"]
    }
                  ]
                },"chases": {
                  Row: {
                    "account_id": string,"due_through": string,"id": string,"promised_on": string | null,"reminded_on": string | null,"subscription_ids": (string)[],"suspended_on": string | null,"suspends_on": string | null,"warned_on": string | null
                  }
                  ComputedFields: never
                  Insert: {
                    "account_id": string,"due_through": string,"id"?: string,"promised_on"?: string | null,"reminded_on"?: string | null,"subscription_ids"?: (string)[],"suspended_on"?: string | null,"suspends_on"?: string | null,"warned_on"?: string | null
                  }
                  Update: {
                    "account_id"?: string,"due_through"?: string,"id"?: string,"promised_on"?: string | null,"reminded_on"?: string | null,"subscription_ids"?: (string)[],"suspended_on"?: string | null,"suspends_on"?: string | null,"warned_on"?: string | null
                  }
                  Relationships: [
                    {
      foreignKeyName: "chases_account_id_fkey"
      columns: ["account_id"]
isOneToOne: true
      referencedRelation: "accounts"
      referencedColumns: ["id"]
    }
                  ]
                },"checkouts": {
                  Row: {
                    "date": string,"id": string,"is_skipped": boolean,"price_cents": number,"subscription_id": string
                  }
                  ComputedFields: never
                  Insert: {
                    "date": string,"id"?: string,"is_skipped"?: boolean,"price_cents": number,"subscription_id": string
                  }
                  Update: {
                    "date"?: string,"id"?: string,"is_skipped"?: boolean,"price_cents"?: number,"subscription_id"?: string
                  }
                  Relationships: [
                    {
      foreignKeyName: "checkouts_subscription_id_fkey"
      columns: ["subscription_id"]
isOneToOne: false
      referencedRelation: "subscriptions"
      referencedColumns: ["id"]
    }
                  ]
                },"closed_months": {
                  Row: {
                    "closed_by": string,"created_at": string,"month": string,"packet": NonNullable<Json>
                  }
                  ComputedFields: never
                  Insert: {
                    "closed_by": string,"created_at"?: string,"month": string,"packet": NonNullable<Json>
                  }
                  Update: {
                    "closed_by"?: string,"created_at"?: string,"month"?: string,"packet"?: NonNullable<Json>
                  }
                  Relationships: [
                    
                  ]
                },"closures": {
                  Row: {
                    "affected": number,"area_ids": (string)[] | null,"closed_through": string,"created_at": string,"credit_cents": number,"ends_on": string | null,"id": string,"message": string,"move_to": string | null,"reopens_on": string | null,"resumed_on": string | null,"slide_days": (number)[] | null,"starts_on": string,"storm_id": string | null,"undone_at": string | null
                  }
                  ComputedFields: never
                  Insert: {
                    "affected"?: number,"area_ids"?: (string)[] | null,"closed_through"?: never,"created_at"?: string,"credit_cents"?: number,"ends_on"?: string | null,"id"?: string,"message": string,"move_to"?: string | null,"reopens_on"?: string | null,"resumed_on"?: string | null,"slide_days"?: (number)[] | null,"starts_on": string,"storm_id"?: string | null,"undone_at"?: string | null
                  }
                  Update: {
                    "affected"?: number,"area_ids"?: (string)[] | null,"closed_through"?: never,"created_at"?: string,"credit_cents"?: number,"ends_on"?: string | null,"id"?: string,"message"?: string,"move_to"?: string | null,"reopens_on"?: string | null,"resumed_on"?: string | null,"slide_days"?: (number)[] | null,"starts_on"?: string,"storm_id"?: string | null,"undone_at"?: string | null
                  }
                  Relationships: [
                    {
      foreignKeyName: "closures_storm_id_fkey"
      columns: ["storm_id"]
isOneToOne: false
      referencedRelation: "storms"
      referencedColumns: ["id"]
    }
                  ]
                },"code_uses": {
                  Row: {
                    "amount_cents": number,"code": string,"created_at": string,"entry_id": string | null,"given_at": string | null,"promotion_id": string | null,"referrer_id": string | null,"reward_cents": number | null,"reward_entry_id": string | null,"subscription_id": string
                  }
                  ComputedFields: never
                  Insert: {
                    "amount_cents": number,"code": string,"created_at"?: string,"entry_id"?: string | null,"given_at"?: string | null,"promotion_id"?: string | null,"referrer_id"?: string | null,"reward_cents"?: number | null,"reward_entry_id"?: string | null,"subscription_id": string
                  }
                  Update: {
                    "amount_cents"?: number,"code"?: string,"created_at"?: string,"entry_id"?: string | null,"given_at"?: string | null,"promotion_id"?: string | null,"referrer_id"?: string | null,"reward_cents"?: number | null,"reward_entry_id"?: string | null,"subscription_id"?: string
                  }
                  Relationships: [
                    {
      foreignKeyName: "code_uses_entry_id_fkey"
      columns: ["entry_id"]
isOneToOne: true
      referencedRelation: "entries"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "code_uses_promotion_id_fkey"
      columns: ["promotion_id"]
isOneToOne: false
      referencedRelation: "promotions"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "code_uses_referrer_id_fkey"
      columns: ["referrer_id"]
isOneToOne: false
      referencedRelation: "accounts"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "code_uses_reward_entry_id_fkey"
      columns: ["reward_entry_id"]
isOneToOne: true
      referencedRelation: "entries"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "code_uses_subscription_id_fkey"
      columns: ["subscription_id"]
isOneToOne: true
      referencedRelation: "subscriptions"
      referencedColumns: ["id"]
    }
                  ]
                },"contact_ways": {
                  Row: {
                    "agreed_at": string | null,"agreed_by": string | null,"agreed_to": string | null,"first_way": Database["public"]['Enums']["way"],"id": string,"text_phone": string | null,"wants_news": boolean
                  }
                  ComputedFields: never
                  Insert: {
                    "agreed_at"?: string | null,"agreed_by"?: string | null,"agreed_to"?: string | null,"first_way"?: Database["public"]['Enums']["way"],"id": string,"text_phone"?: string | null,"wants_news"?: boolean
                  }
                  Update: {
                    "agreed_at"?: string | null,"agreed_by"?: string | null,"agreed_to"?: string | null,"first_way"?: Database["public"]['Enums']["way"],"id"?: string,"text_phone"?: string | null,"wants_news"?: boolean
                  }
                  Relationships: [
                    {
      foreignKeyName: "contact_ways_id_fkey"
      columns: ["id"]
isOneToOne: true
      referencedRelation: "customers"
      referencedColumns: ["id"]
    }
                  ]
                },"contacts": {
                  Row: {
                    "account_id": string,"customer_id": string,"first_name": string,"id": string,"last_name": string,"phone": string | null,"position": number,"subscription_id": string | null
                  }
                  ComputedFields: never
                  Insert: {
                    "account_id": string,"customer_id": string,"first_name": string,"id"?: string,"last_name": string,"phone"?: string | null,"position"?: never,"subscription_id"?: string | null
                  }
                  Update: {
                    "account_id"?: string,"customer_id"?: string,"first_name"?: string,"id"?: string,"last_name"?: string,"phone"?: string | null,"position"?: never,"subscription_id"?: string | null
                  }
                  Relationships: [
                    {
      foreignKeyName: "contacts_account_id_fkey"
      columns: ["account_id"]
isOneToOne: false
      referencedRelation: "accounts"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "contacts_customer_id_fkey"
      columns: ["customer_id"]
isOneToOne: false
      referencedRelation: "customers"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "contacts_subscription_id_fkey"
      columns: ["subscription_id"]
isOneToOne: false
      referencedRelation: "subscriptions"
      referencedColumns: ["id"]
    }
                  ]
                },"covers": {
                  Row: {
                    "area_id": string,"date": string,"driver_id": string | null,"id": number,"subscription_id": string | null
                  }
                  ComputedFields: never
                  Insert: {
                    "area_id": string,"date": string,"driver_id"?: string | null,"id"?: never,"subscription_id"?: string | null
                  }
                  Update: {
                    "area_id"?: string,"date"?: string,"driver_id"?: string | null,"id"?: never,"subscription_id"?: string | null
                  }
                  Relationships: [
                    {
      foreignKeyName: "covers_area_id_fkey"
      columns: ["area_id"]
isOneToOne: false
      referencedRelation: "service_areas"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "covers_driver_id_fkey"
      columns: ["driver_id"]
isOneToOne: false
      referencedRelation: "staff"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "covers_subscription_id_fkey"
      columns: ["subscription_id"]
isOneToOne: false
      referencedRelation: "subscriptions"
      referencedColumns: ["id"]
    }
                  ]
                },"customers": {
                  Row: {
                    "created_at": string,"email": string | null,"id": string,"user_id": string | null
                  }
                  ComputedFields: never
                  Insert: {
                    "created_at"?: string,"email"?: string | null,"id"?: string,"user_id"?: string | null
                  }
                  Update: {
                    "created_at"?: string,"email"?: string | null,"id"?: string,"user_id"?: string | null
                  }
                  Relationships: [
                    
                  ]
                },"dead_ends": {
                  Row: {
                    "address": string,"detail": string | null,"reason": Database["public"]['Enums']["dead_end_reason"],"since": string
                  }
                  ComputedFields: never
                  Insert: {
                    "address": string,"detail"?: string | null,"reason": Database["public"]['Enums']["dead_end_reason"],"since"?: string
                  }
                  Update: {
                    "address"?: string,"detail"?: string | null,"reason"?: Database["public"]['Enums']["dead_end_reason"],"since"?: string
                  }
                  Relationships: [
                    
                  ]
                },"deposit_payments": {
                  Row: {
                    "deposit_id": string,"entry_id": string
                  }
                  ComputedFields: never
                  Insert: {
                    "deposit_id": string,"entry_id": string
                  }
                  Update: {
                    "deposit_id"?: string,"entry_id"?: string
                  }
                  Relationships: [
                    {
      foreignKeyName: "deposit_payments_deposit_id_fkey"
      columns: ["deposit_id"]
isOneToOne: false
      referencedRelation: "deposits"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "deposit_payments_entry_id_fkey"
      columns: ["entry_id"]
isOneToOne: true
      referencedRelation: "entries"
      referencedColumns: ["id"]
    }
                  ]
                },"deposits": {
                  Row: {
                    "created_at": string,"finished_at": string | null,"id": string,"number": number,"received_on": string,"slip_cents": number | null
                  }
                  ComputedFields: never
                  Insert: {
                    "created_at"?: string,"finished_at"?: string | null,"id"?: string,"number"?: never,"received_on"?: string,"slip_cents"?: number | null
                  }
                  Update: {
                    "created_at"?: string,"finished_at"?: string | null,"id"?: string,"number"?: never,"received_on"?: string,"slip_cents"?: number | null
                  }
                  Relationships: [
                    
                  ]
                },"driver_cash": {
                  Row: {
                    "account_id": string,"amount_cents": number,"entry_id": string | null,"id": string,"staff_id": string,"status": string,"subscription_id": string,"taken_on": string
                  }
                  ComputedFields: never
                  Insert: {
                    "account_id": string,"amount_cents": number,"entry_id"?: string | null,"id": string,"staff_id": string,"status"?: string,"subscription_id": string,"taken_on": string
                  }
                  Update: {
                    "account_id"?: string,"amount_cents"?: number,"entry_id"?: string | null,"id"?: string,"staff_id"?: string,"status"?: string,"subscription_id"?: string,"taken_on"?: string
                  }
                  Relationships: [
                    {
      foreignKeyName: "driver_cash_account_id_fkey"
      columns: ["account_id"]
isOneToOne: false
      referencedRelation: "accounts"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "driver_cash_entry_id_fkey"
      columns: ["entry_id"]
isOneToOne: true
      referencedRelation: "entries"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "driver_cash_staff_id_fkey"
      columns: ["staff_id"]
isOneToOne: false
      referencedRelation: "staff"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "driver_cash_subscription_id_fkey"
      columns: ["subscription_id"]
isOneToOne: false
      referencedRelation: "subscriptions"
      referencedColumns: ["id"]
    }
                  ]
                },"entries": {
                  Row: {
                    "account_id": string,"amount_cents": number,"booked_on": string,"charge_id": string | null,"corrects_id": string | null,"created_at": string,"description": string,"id": string,"kind": Database["public"]['Enums']["entry_kind"],"method": Database["public"]['Enums']["payment_method"] | null,"once_key": string | null,"position": number,"reason": Database["public"]['Enums']["entry_reason"] | null,"received_on": string | null,"reference": string | null
                  }
                  ComputedFields: never
                  Insert: {
                    "account_id": string,"amount_cents": number,"booked_on"?: string,"charge_id"?: string | null,"corrects_id"?: string | null,"created_at"?: string,"description": string,"id"?: string,"kind": Database["public"]['Enums']["entry_kind"],"method"?: Database["public"]['Enums']["payment_method"] | null,"once_key"?: string | null,"position"?: never,"reason"?: Database["public"]['Enums']["entry_reason"] | null,"received_on"?: string | null,"reference"?: string | null
                  }
                  Update: {
                    "account_id"?: string,"amount_cents"?: number,"booked_on"?: string,"charge_id"?: string | null,"corrects_id"?: string | null,"created_at"?: string,"description"?: string,"id"?: string,"kind"?: Database["public"]['Enums']["entry_kind"],"method"?: Database["public"]['Enums']["payment_method"] | null,"once_key"?: string | null,"position"?: never,"reason"?: Database["public"]['Enums']["entry_reason"] | null,"received_on"?: string | null,"reference"?: string | null
                  }
                  Relationships: [
                    {
      foreignKeyName: "entries_account_id_fkey"
      columns: ["account_id"]
isOneToOne: false
      referencedRelation: "accounts"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "entries_charge_id_fkey"
      columns: ["charge_id"]
isOneToOne: false
      referencedRelation: "charges"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "entries_corrects_id_fkey"
      columns: ["corrects_id"]
isOneToOne: false
      referencedRelation: "entries"
      referencedColumns: ["id"]
    }
                  ]
                },"entry_balances": {
                  Row: {
                    "account_id": string,"amount_cents": number,"entry_id": string,"open_cents": number
                  }
                  ComputedFields: never
                  Insert: {
                    "account_id": string,"amount_cents": number,"entry_id": string,"open_cents": number
                  }
                  Update: {
                    "account_id"?: string,"amount_cents"?: number,"entry_id"?: string,"open_cents"?: number
                  }
                  Relationships: [
                    {
      foreignKeyName: "entry_balances_account_id_fkey"
      columns: ["account_id"]
isOneToOne: false
      referencedRelation: "accounts"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "entry_balances_entry_id_fkey"
      columns: ["entry_id"]
isOneToOne: true
      referencedRelation: "entries"
      referencedColumns: ["id"]
    }
                  ]
                },"history": {
                  Row: {
                    "account_id": string | null,"action": string,"actor": string,"actor_id": string | null,"changes": NonNullable<Json>,"happened_at": string,"id": number,"row_id": string | null,"subject": string,"subscription_id": string | null
                  }
                  ComputedFields: never
                  Insert: {
                    "account_id"?: string | null,"action": string,"actor": string,"actor_id"?: string | null,"changes": NonNullable<Json>,"happened_at"?: string,"id"?: never,"row_id"?: string | null,"subject": string,"subscription_id"?: string | null
                  }
                  Update: {
                    "account_id"?: string | null,"action"?: string,"actor"?: string,"actor_id"?: string | null,"changes"?: NonNullable<Json>,"happened_at"?: string,"id"?: never,"row_id"?: string | null,"subject"?: string,"subscription_id"?: string | null
                  }
                  Relationships: [
                    
                  ]
                },"holds": {
                  Row: {
                    "created_at": string,"ends_on": string,"id": string,"starts_on": string,"subscription_id": string
                  }
                  ComputedFields: never
                  Insert: {
                    "created_at"?: string,"ends_on": string,"id"?: string,"starts_on": string,"subscription_id": string
                  }
                  Update: {
                    "created_at"?: string,"ends_on"?: string,"id"?: string,"starts_on"?: string,"subscription_id"?: string
                  }
                  Relationships: [
                    {
      foreignKeyName: "holds_subscription_id_fkey"
      columns: ["subscription_id"]
isOneToOne: false
      referencedRelation: "subscriptions"
      referencedColumns: ["id"]
    }
                  ]
                },"imports": {
                  Row: {
                    "created_at": string,"file_name": string | null,"id": string,"position": number,"totals": NonNullable<Json>,"undone_at": string | null
                  }
                  ComputedFields: never
                  Insert: {
                    "created_at"?: string,"file_name"?: string | null,"id"?: string,"position"?: never,"totals": NonNullable<Json>,"undone_at"?: string | null
                  }
                  Update: {
                    "created_at"?: string,"file_name"?: string | null,"id"?: string,"position"?: never,"totals"?: NonNullable<Json>,"undone_at"?: string | null
                  }
                  Relationships: [
                    
                  ]
                },"invitations": {
                  Row: {
                    "invited_at": string,"subscription_id": string
                  }
                  ComputedFields: never
                  Insert: {
                    "invited_at"?: string,"subscription_id": string
                  }
                  Update: {
                    "invited_at"?: string,"subscription_id"?: string
                  }
                  Relationships: [
                    {
      foreignKeyName: "invitations_subscription_id_fkey"
      columns: ["subscription_id"]
isOneToOne: true
      referencedRelation: "subscriptions"
      referencedColumns: ["id"]
    }
                  ]
                },"invoice_lines": {
                  Row: {
                    "amount_cents": number,"charge_id": string | null,"description": string,"invoice_id": string,"kind": Database["public"]['Enums']["line_kind"],"position": number
                  }
                  ComputedFields: never
                  Insert: {
                    "amount_cents": number,"charge_id"?: string | null,"description": string,"invoice_id": string,"kind": Database["public"]['Enums']["line_kind"],"position": number
                  }
                  Update: {
                    "amount_cents"?: number,"charge_id"?: string | null,"description"?: string,"invoice_id"?: string,"kind"?: Database["public"]['Enums']["line_kind"],"position"?: number
                  }
                  Relationships: [
                    {
      foreignKeyName: "invoice_lines_charge_id_fkey"
      columns: ["charge_id"]
isOneToOne: false
      referencedRelation: "charges"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "invoice_lines_invoice_id_fkey"
      columns: ["invoice_id"]
isOneToOne: false
      referencedRelation: "invoices"
      referencedColumns: ["id"]
    }
                  ]
                },"invoices": {
                  Row: {
                    "account_id": string,"address": string,"by_card": boolean,"due_on": string,"email": string | null,"id": string,"issued_on": string,"late_fee_cents": number,"late_from": string,"name": string,"number": number,"statement_id": string | null,"subscription_id": string | null,"total_cents": number
                  }
                  ComputedFields: never
                  Insert: {
                    "account_id": string,"address": string,"by_card"?: boolean,"due_on": string,"email"?: string | null,"id": string,"issued_on": string,"late_fee_cents": number,"late_from": string,"name": string,"number": number,"statement_id"?: string | null,"subscription_id"?: string | null,"total_cents": number
                  }
                  Update: {
                    "account_id"?: string,"address"?: string,"by_card"?: boolean,"due_on"?: string,"email"?: string | null,"id"?: string,"issued_on"?: string,"late_fee_cents"?: number,"late_from"?: string,"name"?: string,"number"?: number,"statement_id"?: string | null,"subscription_id"?: string | null,"total_cents"?: number
                  }
                  Relationships: [
                    {
      foreignKeyName: "invoices_account_id_fkey"
      columns: ["account_id"]
isOneToOne: false
      referencedRelation: "accounts"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "invoices_id_fkey"
      columns: ["id"]
isOneToOne: true
      referencedRelation: "entries"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "invoices_statement_id_fkey"
      columns: ["statement_id"]
isOneToOne: false
      referencedRelation: "statements"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "invoices_subscription_id_fkey"
      columns: ["subscription_id"]
isOneToOne: false
      referencedRelation: "subscriptions"
      referencedColumns: ["id"]
    }
                  ]
                },"job_runs": {
                  Row: {
                    "failed": boolean,"more": boolean,"name": string,"ran_at": string
                  }
                  ComputedFields: never
                  Insert: {
                    "failed": boolean,"more"?: boolean,"name": string,"ran_at": string
                  }
                  Update: {
                    "failed"?: boolean,"more"?: boolean,"name"?: string,"ran_at"?: string
                  }
                  Relationships: [
                    
                  ]
                },"journal_names": {
                  Row: {
                    "id": string,"name": string
                  }
                  ComputedFields: never
                  Insert: {
                    "id": string,"name": string
                  }
                  Update: {
                    "id"?: string,"name"?: string
                  }
                  Relationships: [
                    
                  ]
                },"mail_allowance": {
                  Row: {
                    "id": boolean,"kept_for_sign_in": number,"per_day": number | null
                  }
                  ComputedFields: never
                  Insert: {
                    "id"?: boolean,"kept_for_sign_in": number,"per_day"?: number | null
                  }
                  Update: {
                    "id"?: boolean,"kept_for_sign_in"?: number,"per_day"?: number | null
                  }
                  Relationships: [
                    
                  ]
                },"mail_outbox": {
                  Row: {
                    "attempts": number,"call_note": string | null,"called_at": string | null,"called_by": string | null,"can_retry": boolean,"created_at": string,"customer_id": string | null,"event_ids": (string)[],"expires_at": string | null,"fate": Database["public"]['Enums']["notice_fate"] | null,"first_id": string | null,"id": string,"is_passed_on": boolean,"is_secret": boolean,"kind": string,"last_error": string | null,"next_attempt_at": string,"once_key": string,"passed_on_for": string | null,"payload": Json | null,"position": number,"recipient": string,"ruled_out": (Database["public"]['Enums']["way"])[],"send_key": string | null,"sent_at": string | null,"status": Database["public"]['Enums']["mail_status"],"subject": string | null,"subscription_id": string | null,"topic": string | null,"way": Database["public"]['Enums']["way"]
                  }
                  ComputedFields: never
                  Insert: {
                    "attempts"?: number,"call_note"?: string | null,"called_at"?: string | null,"called_by"?: string | null,"can_retry"?: never,"created_at"?: string,"customer_id"?: string | null,"event_ids"?: (string)[],"expires_at"?: string | null,"fate"?: Database["public"]['Enums']["notice_fate"] | null,"first_id"?: string | null,"id"?: string,"is_passed_on"?: boolean,"is_secret"?: boolean,"kind": string,"last_error"?: string | null,"next_attempt_at"?: string,"once_key": string,"passed_on_for"?: string | null,"payload"?: Json | null,"position"?: never,"recipient": string,"ruled_out"?: (Database["public"]['Enums']["way"])[],"send_key"?: string | null,"sent_at"?: string | null,"status"?: Database["public"]['Enums']["mail_status"],"subject"?: string | null,"subscription_id"?: string | null,"topic"?: string | null,"way"?: Database["public"]['Enums']["way"]
                  }
                  Update: {
                    "attempts"?: number,"call_note"?: string | null,"called_at"?: string | null,"called_by"?: string | null,"can_retry"?: never,"created_at"?: string,"customer_id"?: string | null,"event_ids"?: (string)[],"expires_at"?: string | null,"fate"?: Database["public"]['Enums']["notice_fate"] | null,"first_id"?: string | null,"id"?: string,"is_passed_on"?: boolean,"is_secret"?: boolean,"kind"?: string,"last_error"?: string | null,"next_attempt_at"?: string,"once_key"?: string,"passed_on_for"?: string | null,"payload"?: Json | null,"position"?: never,"recipient"?: string,"ruled_out"?: (Database["public"]['Enums']["way"])[],"send_key"?: string | null,"sent_at"?: string | null,"status"?: Database["public"]['Enums']["mail_status"],"subject"?: string | null,"subscription_id"?: string | null,"topic"?: string | null,"way"?: Database["public"]['Enums']["way"]
                  }
                  Relationships: [
                    {
      foreignKeyName: "mail_outbox_customer_id_fkey"
      columns: ["customer_id"]
isOneToOne: false
      referencedRelation: "customers"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "mail_outbox_subscription_id_fkey"
      columns: ["subscription_id"]
isOneToOne: false
      referencedRelation: "subscriptions"
      referencedColumns: ["id"]
    }
                  ]
                },"mailings": {
                  Row: {
                    "area_ids": (string)[] | null,"body": string,"brief": string | null,"id": string,"is_news": boolean,"last_day": string | null,"position": number,"send_at": string,"sent_at": string | null,"stopped_at": string | null,"subject": string,"subscription_ids": (string)[] | null,"weekday": number | null,"written_by": string
                  }
                  ComputedFields: never
                  Insert: {
                    "area_ids"?: (string)[] | null,"body": string,"brief"?: string | null,"id"?: string,"is_news": boolean,"last_day"?: string | null,"position"?: never,"send_at": string,"sent_at"?: string | null,"stopped_at"?: string | null,"subject": string,"subscription_ids"?: (string)[] | null,"weekday"?: number | null,"written_by": string
                  }
                  Update: {
                    "area_ids"?: (string)[] | null,"body"?: string,"brief"?: string | null,"id"?: string,"is_news"?: boolean,"last_day"?: string | null,"position"?: never,"send_at"?: string,"sent_at"?: string | null,"stopped_at"?: string | null,"subject"?: string,"subscription_ids"?: (string)[] | null,"weekday"?: number | null,"written_by"?: string
                  }
                  Relationships: [
                    
                  ]
                },"moves": {
                  Row: {
                    "account_id": string,"starts_on": string,"subscription_id": string
                  }
                  ComputedFields: never
                  Insert: {
                    "account_id": string,"starts_on": string,"subscription_id": string
                  }
                  Update: {
                    "account_id"?: string,"starts_on"?: string,"subscription_id"?: string
                  }
                  Relationships: [
                    {
      foreignKeyName: "moves_account_id_fkey"
      columns: ["account_id"]
isOneToOne: false
      referencedRelation: "accounts"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "moves_subscription_id_fkey"
      columns: ["subscription_id"]
isOneToOne: true
      referencedRelation: "subscriptions"
      referencedColumns: ["id"]
    }
                  ]
                },"notes": {
                  Row: {
                    "author_id": string,"body": string,"created_at": string,"id": string,"subscription_id": string
                  }
                  ComputedFields: never
                  Insert: {
                    "author_id"?: string,"body": string,"created_at"?: string,"id"?: string,"subscription_id": string
                  }
                  Update: {
                    "author_id"?: string,"body"?: string,"created_at"?: string,"id"?: string,"subscription_id"?: string
                  }
                  Relationships: [
                    {
      foreignKeyName: "notes_author_id_fkey"
      columns: ["author_id"]
isOneToOne: false
      referencedRelation: "staff"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "notes_subscription_id_fkey"
      columns: ["subscription_id"]
isOneToOne: false
      referencedRelation: "subscriptions"
      referencedColumns: ["id"]
    }
                  ]
                },"pickups": {
                  Row: {
                    "announce_at": string | null,"area_id": string | null,"bags_charged": number,"date": string,"driver_id": string | null,"extra_bags": number,"is_sent_back": boolean,"kinds": (Database["public"]['Enums']["pickup_kind"])[],"moved_from": (string)[],"note": string | null,"outcome": string | null,"photo_id": string | null,"reason": Database["public"]['Enums']["miss_reason"] | null,"recorded_at": string | null,"sent_back_at": string | null,"sent_back_note": string | null,"skipped_for": string | null,"status": string | null,"subscription_id": string
                  }
                  ComputedFields: never
                  Insert: {
                    "announce_at"?: string | null,"area_id"?: string | null,"bags_charged"?: number,"date": string,"driver_id"?: string | null,"extra_bags"?: number,"is_sent_back"?: boolean,"kinds"?: (Database["public"]['Enums']["pickup_kind"])[],"moved_from"?: (string)[],"note"?: string | null,"outcome"?: string | null,"photo_id"?: string | null,"reason"?: Database["public"]['Enums']["miss_reason"] | null,"recorded_at"?: string | null,"sent_back_at"?: string | null,"sent_back_note"?: string | null,"skipped_for"?: string | null,"status"?: never,"subscription_id": string
                  }
                  Update: {
                    "announce_at"?: string | null,"area_id"?: string | null,"bags_charged"?: number,"date"?: string,"driver_id"?: string | null,"extra_bags"?: number,"is_sent_back"?: boolean,"kinds"?: (Database["public"]['Enums']["pickup_kind"])[],"moved_from"?: (string)[],"note"?: string | null,"outcome"?: string | null,"photo_id"?: string | null,"reason"?: Database["public"]['Enums']["miss_reason"] | null,"recorded_at"?: string | null,"sent_back_at"?: string | null,"sent_back_note"?: string | null,"skipped_for"?: string | null,"status"?: never,"subscription_id"?: string
                  }
                  Relationships: [
                    {
      foreignKeyName: "pickups_area_id_fkey"
      columns: ["area_id"]
isOneToOne: false
      referencedRelation: "service_areas"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "pickups_driver_id_fkey"
      columns: ["driver_id"]
isOneToOne: false
      referencedRelation: "staff"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "pickups_subscription_id_fkey"
      columns: ["subscription_id"]
isOneToOne: false
      referencedRelation: "subscriptions"
      referencedColumns: ["id"]
    }
                  ]
                },"price_rises": {
                  Row: {
                    "amount_cents": number | null,"announced_on": string,"basis_points": number | null,"id": string,"position": number,"starts_on": string,"undone_on": string | null
                  }
                  ComputedFields: never
                  Insert: {
                    "amount_cents"?: number | null,"announced_on"?: string,"basis_points"?: number | null,"id"?: string,"position"?: never,"starts_on": string,"undone_on"?: string | null
                  }
                  Update: {
                    "amount_cents"?: number | null,"announced_on"?: string,"basis_points"?: number | null,"id"?: string,"position"?: never,"starts_on"?: string,"undone_on"?: string | null
                  }
                  Relationships: [
                    
                  ]
                },"pricing_plans": {
                  Row: {
                    "created_at": string,"every_weeks": number,"features": (string)[],"id": string,"is_active": boolean,"is_office_only": boolean,"is_popular": boolean,"key": string,"name": string,"pickup_price": number | null,"pickups_per_week": number,"position": number | null,"price": number,"tagline": string | null
                  }
                  ComputedFields: never
                  Insert: {
                    "created_at"?: string,"every_weeks"?: number,"features"?: (string)[],"id"?: string,"is_active"?: boolean,"is_office_only"?: boolean,"is_popular"?: boolean,"key"?: never,"name": string,"pickup_price"?: number | null,"pickups_per_week"?: number,"position"?: number | null,"price": number,"tagline"?: string | null
                  }
                  Update: {
                    "created_at"?: string,"every_weeks"?: number,"features"?: (string)[],"id"?: string,"is_active"?: boolean,"is_office_only"?: boolean,"is_popular"?: boolean,"key"?: never,"name"?: string,"pickup_price"?: number | null,"pickups_per_week"?: number,"position"?: number | null,"price"?: number,"tagline"?: string | null
                  }
                  Relationships: [
                    
                  ]
                },"promotions": {
                  Row: {
                    "amount_cents": number,"code": string,"created_at": string,"ended_at": string | null,"ends_on": string | null,"id": string,"most_uses": number | null,"percent": number | null,"starts_on": string
                  }
                  ComputedFields: never
                  Insert: {
                    "amount_cents": number,"code": string,"created_at"?: string,"ended_at"?: string | null,"ends_on"?: string | null,"id"?: string,"most_uses"?: number | null,"percent"?: number | null,"starts_on"?: string
                  }
                  Update: {
                    "amount_cents"?: number,"code"?: string,"created_at"?: string,"ended_at"?: string | null,"ends_on"?: string | null,"id"?: string,"most_uses"?: number | null,"percent"?: number | null,"starts_on"?: string
                  }
                  Relationships: [
                    
                  ]
                },"raised_prices": {
                  Row: {
                    "from_cents": number,"is_mailed": boolean,"is_waiting": boolean,"plan_id": string,"rise_id": string,"starts_on": string,"subscription_id": string,"to_cents": number
                  }
                  ComputedFields: never
                  Insert: {
                    "from_cents": number,"is_mailed": boolean,"is_waiting"?: boolean,"plan_id": string,"rise_id": string,"starts_on": string,"subscription_id": string,"to_cents": number
                  }
                  Update: {
                    "from_cents"?: number,"is_mailed"?: boolean,"is_waiting"?: boolean,"plan_id"?: string,"rise_id"?: string,"starts_on"?: string,"subscription_id"?: string,"to_cents"?: number
                  }
                  Relationships: [
                    {
      foreignKeyName: "raised_prices_plan_id_fkey"
      columns: ["plan_id"]
isOneToOne: false
      referencedRelation: "pricing_plans"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "raised_prices_rise_id_fkey"
      columns: ["rise_id"]
isOneToOne: false
      referencedRelation: "price_rises"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "raised_prices_subscription_id_fkey"
      columns: ["subscription_id"]
isOneToOne: false
      referencedRelation: "subscriptions"
      referencedColumns: ["id"]
    }
                  ]
                },"referral_terms": {
                  Row: {
                    "friend_cents": number,"id": boolean,"most_a_year": number,"reward_cents": number | null
                  }
                  ComputedFields: never
                  Insert: {
                    "friend_cents": number,"id"?: boolean,"most_a_year": number,"reward_cents"?: number | null
                  }
                  Update: {
                    "friend_cents"?: number,"id"?: boolean,"most_a_year"?: number,"reward_cents"?: number | null
                  }
                  Relationships: [
                    
                  ]
                },"reminder_ladder": {
                  Row: {
                    "climbed_on": string | null,"id": boolean,"is_on": boolean,"least_cents": number,"notice_days": number,"reminder_days": number,"warning_days": number
                  }
                  ComputedFields: never
                  Insert: {
                    "climbed_on"?: string | null,"id"?: boolean,"is_on": boolean,"least_cents": number,"notice_days": number,"reminder_days": number,"warning_days": number
                  }
                  Update: {
                    "climbed_on"?: string | null,"id"?: boolean,"is_on"?: boolean,"least_cents"?: number,"notice_days"?: number,"reminder_days"?: number,"warning_days"?: number
                  }
                  Relationships: [
                    
                  ]
                },"reminder_settings": {
                  Row: {
                    "by_email": boolean,"calendar_token": string,"customer_id": string,"reminded_for": string,"unsubscribe_token": string
                  }
                  ComputedFields: never
                  Insert: {
                    "by_email"?: boolean,"calendar_token"?: string,"customer_id": string,"reminded_for"?: string,"unsubscribe_token"?: string
                  }
                  Update: {
                    "by_email"?: boolean,"calendar_token"?: string,"customer_id"?: string,"reminded_for"?: string,"unsubscribe_token"?: string
                  }
                  Relationships: [
                    {
      foreignKeyName: "reminder_settings_customer_id_fkey"
      columns: ["customer_id"]
isOneToOne: true
      referencedRelation: "customers"
      referencedColumns: ["id"]
    }
                  ]
                },"rental_calendars": {
                  Row: {
                    "checkout_days": (string)[],"created_at": string,"id": string,"next_read_at": string,"price_cents": number,"problem": string | null,"problem_since": string | null,"read_at": string,"recorded_month": string,"secret_url": string,"source": string,"subscription_id": string
                  }
                  ComputedFields: never
                  Insert: {
                    "checkout_days"?: (string)[],"created_at"?: string,"id"?: string,"next_read_at"?: string,"price_cents": number,"problem"?: string | null,"problem_since"?: string | null,"read_at"?: string,"recorded_month"?: string,"secret_url": string,"source": string,"subscription_id": string
                  }
                  Update: {
                    "checkout_days"?: (string)[],"created_at"?: string,"id"?: string,"next_read_at"?: string,"price_cents"?: number,"problem"?: string | null,"problem_since"?: string | null,"read_at"?: string,"recorded_month"?: string,"secret_url"?: string,"source"?: string,"subscription_id"?: string
                  }
                  Relationships: [
                    {
      foreignKeyName: "rental_calendars_subscription_id_fkey"
      columns: ["subscription_id"]
isOneToOne: false
      referencedRelation: "subscriptions"
      referencedColumns: ["id"]
    }
                  ]
                },"requests": {
                  Row: {
                    "charge_id": string | null,"collected_on": string | null,"created_at": string,"date": string | null,"details": string | null,"id": string,"inquirer_company": string | null,"inquirer_email": string | null,"inquirer_name": string | null,"inquirer_phone": string | null,"is_offer_moved": boolean,"kind": Database["public"]['Enums']["request_kind"],"pickup_date": string | null,"price_cents": number | null,"reply": string | null,"status": Database["public"]['Enums']["request_status"],"subscription_id": string | null,"updated_at": string,"version": number
                  }
                  ComputedFields: never
                  Insert: {
                    "charge_id"?: string | null,"collected_on"?: string | null,"created_at"?: string,"date"?: string | null,"details"?: string | null,"id"?: string,"inquirer_company"?: string | null,"inquirer_email"?: string | null,"inquirer_name"?: string | null,"inquirer_phone"?: string | null,"is_offer_moved"?: boolean,"kind": Database["public"]['Enums']["request_kind"],"pickup_date"?: string | null,"price_cents"?: number | null,"reply"?: string | null,"status"?: Database["public"]['Enums']["request_status"],"subscription_id"?: string | null,"updated_at"?: string,"version"?: number
                  }
                  Update: {
                    "charge_id"?: string | null,"collected_on"?: string | null,"created_at"?: string,"date"?: string | null,"details"?: string | null,"id"?: string,"inquirer_company"?: string | null,"inquirer_email"?: string | null,"inquirer_name"?: string | null,"inquirer_phone"?: string | null,"is_offer_moved"?: boolean,"kind"?: Database["public"]['Enums']["request_kind"],"pickup_date"?: string | null,"price_cents"?: number | null,"reply"?: string | null,"status"?: Database["public"]['Enums']["request_status"],"subscription_id"?: string | null,"updated_at"?: string,"version"?: number
                  }
                  Relationships: [
                    {
      foreignKeyName: "requests_charge_id_fkey"
      columns: ["charge_id"]
isOneToOne: false
      referencedRelation: "charges"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "requests_subscription_id_fkey"
      columns: ["subscription_id"]
isOneToOne: false
      referencedRelation: "subscriptions"
      referencedColumns: ["id"]
    }
                  ]
                },"review_requests": {
                  Row: {
                    "created_at": string,"customer_id": string,"subscription_id": string
                  }
                  ComputedFields: never
                  Insert: {
                    "created_at"?: string,"customer_id": string,"subscription_id": string
                  }
                  Update: {
                    "created_at"?: string,"customer_id"?: string,"subscription_id"?: string
                  }
                  Relationships: [
                    {
      foreignKeyName: "review_requests_customer_id_fkey"
      columns: ["customer_id"]
isOneToOne: true
      referencedRelation: "customers"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "review_requests_subscription_id_fkey"
      columns: ["subscription_id"]
isOneToOne: true
      referencedRelation: "subscriptions"
      referencedColumns: ["id"]
    }
                  ]
                },"review_settings": {
                  Row: {
                    "after_pickups": number,"asked_on": string | null,"id": boolean,"is_on": boolean,"url": string | null
                  }
                  ComputedFields: never
                  Insert: {
                    "after_pickups"?: number,"asked_on"?: string | null,"id"?: boolean,"is_on": boolean,"url"?: string | null
                  }
                  Update: {
                    "after_pickups"?: number,"asked_on"?: string | null,"id"?: boolean,"is_on"?: boolean,"url"?: string | null
                  }
                  Relationships: [
                    
                  ]
                },"reviews": {
                  Row: {
                    "comment": string,"created_at": string,"id": string,"is_approved": boolean,"location": string | null,"name": string,"rating": number
                  }
                  ComputedFields: never
                  Insert: {
                    "comment": string,"created_at"?: string,"id"?: string,"is_approved"?: boolean,"location"?: string | null,"name": string,"rating": number
                  }
                  Update: {
                    "comment"?: string,"created_at"?: string,"id"?: string,"is_approved"?: boolean,"location"?: string | null,"name"?: string,"rating"?: number
                  }
                  Relationships: [
                    
                  ]
                },"route_periods": {
                  Row: {
                    "area_id": string | null,"counts_from": string | null,"driver_id": string | null,"ends_on": string | null,"every_weeks": number,"id": number,"is_on_call": boolean,"starts_on": string,"subscription_id": string,"weekdays": (number)[]
                  }
                  ComputedFields: never
                  Insert: {
                    "area_id"?: string | null,"counts_from"?: string | null,"driver_id"?: string | null,"ends_on"?: string | null,"every_weeks"?: number,"id"?: never,"is_on_call"?: boolean,"starts_on": string,"subscription_id": string,"weekdays": (number)[]
                  }
                  Update: {
                    "area_id"?: string | null,"counts_from"?: string | null,"driver_id"?: string | null,"ends_on"?: string | null,"every_weeks"?: number,"id"?: never,"is_on_call"?: boolean,"starts_on"?: string,"subscription_id"?: string,"weekdays"?: (number)[]
                  }
                  Relationships: [
                    {
      foreignKeyName: "route_periods_area_id_fkey"
      columns: ["area_id"]
isOneToOne: false
      referencedRelation: "service_areas"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "route_periods_driver_id_fkey"
      columns: ["driver_id"]
isOneToOne: false
      referencedRelation: "staff"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "route_periods_subscription_id_fkey"
      columns: ["subscription_id"]
isOneToOne: false
      referencedRelation: "subscriptions"
      referencedColumns: ["id"]
    }
                  ]
                },"route_stops": {
                  Row: {
                    "counts_from": string | null,"own_days": (number)[] | null,"position": number | null,"stored_through": string,"subscription_id": string
                  }
                  ComputedFields: never
                  Insert: {
                    "counts_from"?: string | null,"own_days"?: (number)[] | null,"position"?: number | null,"stored_through"?: string,"subscription_id": string
                  }
                  Update: {
                    "counts_from"?: string | null,"own_days"?: (number)[] | null,"position"?: number | null,"stored_through"?: string,"subscription_id"?: string
                  }
                  Relationships: [
                    {
      foreignKeyName: "route_stops_subscription_id_fkey"
      columns: ["subscription_id"]
isOneToOne: true
      referencedRelation: "subscriptions"
      referencedColumns: ["id"]
    }
                  ]
                },"service_addresses": {
                  Row: {
                    "bin_location": string | null,"bin_photo_id": string | null,"directions": string | null,"estate": string | null,"gate_code": string | null,"instructions": string | null,"latitude": number | null,"longitude": number | null,"pinned_at": string | null,"subscription_id": string,"version": number,"villa_name": string | null
                  }
                  ComputedFields: never
                  Insert: {
                    "bin_location"?: string | null,"bin_photo_id"?: string | null,"directions"?: string | null,"estate"?: string | null,"gate_code"?: string | null,"instructions"?: string | null,"latitude"?: number | null,"longitude"?: number | null,"pinned_at"?: string | null,"subscription_id": string,"version"?: number,"villa_name"?: string | null
                  }
                  Update: {
                    "bin_location"?: string | null,"bin_photo_id"?: string | null,"directions"?: string | null,"estate"?: string | null,"gate_code"?: string | null,"instructions"?: string | null,"latitude"?: number | null,"longitude"?: number | null,"pinned_at"?: string | null,"subscription_id"?: string,"version"?: number,"villa_name"?: string | null
                  }
                  Relationships: [
                    {
      foreignKeyName: "service_addresses_subscription_id_fkey"
      columns: ["subscription_id"]
isOneToOne: true
      referencedRelation: "subscriptions"
      referencedColumns: ["id"]
    }
                  ]
                },"service_areas": {
                  Row: {
                    "driver_id": string | null,"estates": (string)[],"id": string,"is_active": boolean,"latitude": number | null,"longitude": number | null,"name": string,"pickup_days": (number)[],"position": number
                  }
                  ComputedFields: never
                  Insert: {
                    "driver_id"?: string | null,"estates"?: (string)[],"id"?: string,"is_active"?: boolean,"latitude"?: number | null,"longitude"?: number | null,"name": string,"pickup_days"?: (number)[],"position"?: number
                  }
                  Update: {
                    "driver_id"?: string | null,"estates"?: (string)[],"id"?: string,"is_active"?: boolean,"latitude"?: number | null,"longitude"?: number | null,"name"?: string,"pickup_days"?: (number)[],"position"?: number
                  }
                  Relationships: [
                    {
      foreignKeyName: "service_areas_driver_id_fkey"
      columns: ["driver_id"]
isOneToOne: false
      referencedRelation: "staff"
      referencedColumns: ["id"]
    }
                  ]
                },"settings": {
                  Row: {
                    "business_name": string,"checkout_price_cents": number | null,"email": string,"extra_bag_cents": number | null,"fee_basis_points": number,"fee_fixed_cents": number,"id": boolean,"late_fee_cents": number,"mailing_address": string | null,"map_tiles": string,"photo_months": number | null,"primary_phone": string,"secondary_phone": string | null,"updated_at": string,"working_days": (number)[]
                  }
                  ComputedFields: never
                  Insert: {
                    "business_name": string,"checkout_price_cents"?: number | null,"email": string,"extra_bag_cents"?: number | null,"fee_basis_points": number,"fee_fixed_cents": number,"id"?: boolean,"late_fee_cents": number,"mailing_address"?: string | null,"map_tiles"?: string,"photo_months"?: number | null,"primary_phone": string,"secondary_phone"?: string | null,"updated_at"?: string,"working_days"?: (number)[]
                  }
                  Update: {
                    "business_name"?: string,"checkout_price_cents"?: number | null,"email"?: string,"extra_bag_cents"?: number | null,"fee_basis_points"?: number,"fee_fixed_cents"?: number,"id"?: boolean,"late_fee_cents"?: number,"mailing_address"?: string | null,"map_tiles"?: string,"photo_months"?: number | null,"primary_phone"?: string,"secondary_phone"?: string | null,"updated_at"?: string,"working_days"?: (number)[]
                  }
                  Relationships: [
                    
                  ]
                },"site_builds": {
                  Row: {
                    "asked_at": string,"edition": string,"id": boolean
                  }
                  ComputedFields: never
                  Insert: {
                    "asked_at"?: string,"edition": string,"id"?: boolean
                  }
                  Update: {
                    "asked_at"?: string,"edition"?: string,"id"?: boolean
                  }
                  Relationships: [
                    
                  ]
                },"site_content": {
                  Row: {
                    "body": string,"description": string,"id": string,"section": Database["public"]['Enums']["site_section"],"title": string,"updated_at": string
                  }
                  ComputedFields: never
                  Insert: {
                    "body"?: string,"description"?: string,"id"?: string,"section": Database["public"]['Enums']["site_section"],"title"?: string,"updated_at"?: string
                  }
                  Update: {
                    "body"?: string,"description"?: string,"id"?: string,"section"?: Database["public"]['Enums']["site_section"],"title"?: string,"updated_at"?: string
                  }
                  Relationships: [
                    
                  ]
                },"site_pictures": {
                  Row: {
                    "bytes": string,"id": string,"type": string,"uploaded_at": string
                  }
                  ComputedFields: never
                  Insert: {
                    "bytes": string,"id": string,"type": string,"uploaded_at"?: string
                  }
                  Update: {
                    "bytes"?: string,"id"?: string,"type"?: string,"uploaded_at"?: string
                  }
                  Relationships: [
                    
                  ]
                },"site_versions": {
                  Row: {
                    "content": NonNullable<Json>,"number": number,"part": string,"published_at": string,"published_by": string | null
                  }
                  ComputedFields: never
                  Insert: {
                    "content": NonNullable<Json>,"number": number,"part": string,"published_at"?: string,"published_by"?: string | null
                  }
                  Update: {
                    "content"?: NonNullable<Json>,"number"?: number,"part"?: string,"published_at"?: string,"published_by"?: string | null
                  }
                  Relationships: [
                    
                  ]
                },"staff": {
                  Row: {
                    "created_at": string,"disabled_at": string | null,"email": string | null,"has_password": boolean,"id": string,"name": string,"password_changed_at": string,"role": Database["public"]['Enums']["staff_role"],"username": string
                  }
                  ComputedFields: never
                  Insert: {
                    "created_at"?: string,"disabled_at"?: string | null,"email"?: string | null,"has_password"?: boolean,"id": string,"name": string,"password_changed_at"?: string,"role"?: Database["public"]['Enums']["staff_role"],"username": string
                  }
                  Update: {
                    "created_at"?: string,"disabled_at"?: string | null,"email"?: string | null,"has_password"?: boolean,"id"?: string,"name"?: string,"password_changed_at"?: string,"role"?: Database["public"]['Enums']["staff_role"],"username"?: string
                  }
                  Relationships: [
                    
                  ]
                },"statements": {
                  Row: {
                    "account_id": string,"address": string,"by_card": boolean,"card_declined_on": string | null,"card_tried_on": string | null,"due_on": string,"id": string,"issued_on": string,"last_entry_position": number,"late_fee_id": string | null,"late_from": string,"lateness": Database["public"]['Enums']["lateness"],"name": string,"new_charges_cents": number,"po_number": string | null,"position": number,"previous_balance_cents": number,"printed_at": string | null
                  }
                  ComputedFields: never
                  Insert: {
                    "account_id": string,"address": string,"by_card": boolean,"card_declined_on"?: string | null,"card_tried_on"?: string | null,"due_on": string,"id"?: string,"issued_on": string,"last_entry_position": number,"late_fee_id"?: string | null,"late_from": string,"lateness"?: Database["public"]['Enums']["lateness"],"name": string,"new_charges_cents": number,"po_number"?: string | null,"position"?: never,"previous_balance_cents": number,"printed_at"?: string | null
                  }
                  Update: {
                    "account_id"?: string,"address"?: string,"by_card"?: boolean,"card_declined_on"?: string | null,"card_tried_on"?: string | null,"due_on"?: string,"id"?: string,"issued_on"?: string,"last_entry_position"?: number,"late_fee_id"?: string | null,"late_from"?: string,"lateness"?: Database["public"]['Enums']["lateness"],"name"?: string,"new_charges_cents"?: number,"po_number"?: string | null,"position"?: never,"previous_balance_cents"?: number,"printed_at"?: string | null
                  }
                  Relationships: [
                    {
      foreignKeyName: "statements_account_id_fkey"
      columns: ["account_id"]
isOneToOne: false
      referencedRelation: "accounts"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "statements_late_fee_id_fkey"
      columns: ["late_fee_id"]
isOneToOne: false
      referencedRelation: "charges"
      referencedColumns: ["id"]
    }
                  ]
                },"storm_credits": {
                  Row: {
                    "account_id": string,"amount_cents": number,"date": string,"entry_id": string | null,"invoice_id": string | null,"storm_id": string,"subscription_id": string
                  }
                  ComputedFields: never
                  Insert: {
                    "account_id": string,"amount_cents": number,"date": string,"entry_id"?: string | null,"invoice_id"?: string | null,"storm_id": string,"subscription_id": string
                  }
                  Update: {
                    "account_id"?: string,"amount_cents"?: number,"date"?: string,"entry_id"?: string | null,"invoice_id"?: string | null,"storm_id"?: string,"subscription_id"?: string
                  }
                  Relationships: [
                    {
      foreignKeyName: "storm_credits_account_id_fkey"
      columns: ["account_id"]
isOneToOne: false
      referencedRelation: "accounts"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "storm_credits_entry_id_fkey"
      columns: ["entry_id"]
isOneToOne: false
      referencedRelation: "entries"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "storm_credits_invoice_id_fkey"
      columns: ["invoice_id"]
isOneToOne: false
      referencedRelation: "invoices"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "storm_credits_storm_id_fkey"
      columns: ["storm_id"]
isOneToOne: false
      referencedRelation: "storms"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "storm_credits_subscription_id_fkey"
      columns: ["subscription_id"]
isOneToOne: false
      referencedRelation: "subscriptions"
      referencedColumns: ["id"]
    }
                  ]
                },"storms": {
                  Row: {
                    "created_at": string,"holds_cards": boolean,"id": string,"is_island_wide": boolean
                  }
                  ComputedFields: never
                  Insert: {
                    "created_at"?: string,"holds_cards": boolean,"id"?: string,"is_island_wide": boolean
                  }
                  Update: {
                    "created_at"?: string,"holds_cards"?: boolean,"id"?: string,"is_island_wide"?: boolean
                  }
                  Relationships: [
                    
                  ]
                },"stripe_movements": {
                  Row: {
                    "amount_cents": number,"arrives_on": string | null,"booked_on": string,"fee_cents": number,"id": string,"kind": string,"payout_id": string | null,"position": number,"source_id": string | null,"stripe_payment_intent_id": string | null
                  }
                  ComputedFields: never
                  Insert: {
                    "amount_cents": number,"arrives_on"?: string | null,"booked_on": string,"fee_cents": number,"id": string,"kind": string,"payout_id"?: string | null,"position"?: never,"source_id"?: string | null,"stripe_payment_intent_id"?: string | null
                  }
                  Update: {
                    "amount_cents"?: number,"arrives_on"?: string | null,"booked_on"?: string,"fee_cents"?: number,"id"?: string,"kind"?: string,"payout_id"?: string | null,"position"?: never,"source_id"?: string | null,"stripe_payment_intent_id"?: string | null
                  }
                  Relationships: [
                    
                  ]
                },"subscription_items": {
                  Row: {
                    "ends_on": string | null,"every_weeks": number,"id": string,"next_price_cents": number | null,"pickup_price_cents": number | null,"pickups_per_week": number,"plan_id": string,"plan_name": string,"price_cents": number,"starts_on": string | null,"subscription_id": string
                  }
                  ComputedFields: never
                  Insert: {
                    "ends_on"?: string | null,"every_weeks"?: number,"id"?: string,"next_price_cents"?: number | null,"pickup_price_cents"?: number | null,"pickups_per_week": number,"plan_id": string,"plan_name": string,"price_cents": number,"starts_on"?: string | null,"subscription_id": string
                  }
                  Update: {
                    "ends_on"?: string | null,"every_weeks"?: number,"id"?: string,"next_price_cents"?: number | null,"pickup_price_cents"?: number | null,"pickups_per_week"?: number,"plan_id"?: string,"plan_name"?: string,"price_cents"?: number,"starts_on"?: string | null,"subscription_id"?: string
                  }
                  Relationships: [
                    {
      foreignKeyName: "subscription_items_plan_id_fkey"
      columns: ["plan_id"]
isOneToOne: false
      referencedRelation: "pricing_plans"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "subscription_items_subscription_id_fkey"
      columns: ["subscription_id"]
isOneToOne: false
      referencedRelation: "subscriptions"
      referencedColumns: ["id"]
    }
                  ]
                },"subscriptions": {
                  Row: {
                    "accepted_terms": Json | null,"account_id": string,"address": string,"agree_to_terms": boolean,"archived_at": string | null,"area_id": string | null,"billed_through": string,"created_at": string,"customer_id": string,"draft_id": string | null,"end_date": string | null,"first_name": string,"had_service": boolean,"id": string,"is_checkout_expired": boolean,"is_confirmed": boolean,"is_unpaid_checkout": boolean,"last_name": string,"leaving_reason": Database["public"]['Enums']["leaving_reason"] | null,"phone": string | null,"quote": Json | null,"search_text": string,"source": Database["public"]['Enums']["subscription_source"],"start_date": string,"status": Database["public"]['Enums']["subscription_status"],"stripe_session_id": string | null,"version": number
                  }
                  ComputedFields: never
                  Insert: {
                    "accepted_terms"?: Json | null,"account_id": string,"address": string,"agree_to_terms"?: boolean,"archived_at"?: string | null,"area_id"?: string | null,"billed_through": string,"created_at"?: string,"customer_id": string,"draft_id"?: string | null,"end_date"?: string | null,"first_name": string,"had_service"?: boolean,"id"?: string,"is_checkout_expired"?: boolean,"is_confirmed"?: boolean,"is_unpaid_checkout"?: boolean,"last_name": string,"leaving_reason"?: Database["public"]['Enums']["leaving_reason"] | null,"phone"?: string | null,"quote"?: Json | null,"search_text"?: never,"source"?: Database["public"]['Enums']["subscription_source"],"start_date": string,"status"?: Database["public"]['Enums']["subscription_status"],"stripe_session_id"?: string | null,"version"?: number
                  }
                  Update: {
                    "accepted_terms"?: Json | null,"account_id"?: string,"address"?: string,"agree_to_terms"?: boolean,"archived_at"?: string | null,"area_id"?: string | null,"billed_through"?: string,"created_at"?: string,"customer_id"?: string,"draft_id"?: string | null,"end_date"?: string | null,"first_name"?: string,"had_service"?: boolean,"id"?: string,"is_checkout_expired"?: boolean,"is_confirmed"?: boolean,"is_unpaid_checkout"?: boolean,"last_name"?: string,"leaving_reason"?: Database["public"]['Enums']["leaving_reason"] | null,"phone"?: string | null,"quote"?: Json | null,"search_text"?: never,"source"?: Database["public"]['Enums']["subscription_source"],"start_date"?: string,"status"?: Database["public"]['Enums']["subscription_status"],"stripe_session_id"?: string | null,"version"?: number
                  }
                  Relationships: [
                    {
      foreignKeyName: "subscriptions_account_id_fkey"
      columns: ["account_id"]
isOneToOne: false
      referencedRelation: "accounts"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "subscriptions_area_id_fkey"
      columns: ["area_id"]
isOneToOne: false
      referencedRelation: "service_areas"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "subscriptions_customer_id_fkey"
      columns: ["customer_id"]
isOneToOne: false
      referencedRelation: "customers"
      referencedColumns: ["id"]
    }
                  ]
                },"suspensions": {
                  Row: {
                    "ends_on": string | null,"id": string,"starts_on": string,"subscription_id": string
                  }
                  ComputedFields: never
                  Insert: {
                    "ends_on"?: string | null,"id"?: string,"starts_on"?: string,"subscription_id": string
                  }
                  Update: {
                    "ends_on"?: string | null,"id"?: string,"starts_on"?: string,"subscription_id"?: string
                  }
                  Relationships: [
                    {
      foreignKeyName: "suspensions_subscription_id_fkey"
      columns: ["subscription_id"]
isOneToOne: false
      referencedRelation: "subscriptions"
      referencedColumns: ["id"]
    }
                  ]
                },"taps": {
                  Row: {
                    "booking_ids": (string)[] | null,"date": string,"has_list": boolean,"id": string,"made_at": string,"position": number,"received_at": string,"staff_id": string,"subscription_id": string,"tapped_at": string,"type": string
                  }
                  ComputedFields: never
                  Insert: {
                    "booking_ids"?: (string)[] | null,"date": string,"has_list"?: boolean,"id": string,"made_at"?: never,"position"?: never,"received_at"?: string,"staff_id": string,"subscription_id": string,"tapped_at": string,"type": string
                  }
                  Update: {
                    "booking_ids"?: (string)[] | null,"date"?: string,"has_list"?: boolean,"id"?: string,"made_at"?: never,"position"?: never,"received_at"?: string,"staff_id"?: string,"subscription_id"?: string,"tapped_at"?: string,"type"?: string
                  }
                  Relationships: [
                    {
      foreignKeyName: "taps_staff_id_fkey"
      columns: ["staff_id"]
isOneToOne: false
      referencedRelation: "staff"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "taps_subscription_id_fkey"
      columns: ["subscription_id"]
isOneToOne: false
      referencedRelation: "subscriptions"
      referencedColumns: ["id"]
    }
                  ]
                },"waiting_list": {
                  Row: {
                    "created_at": string,"email": string | null,"estate": string,"id": string,"is_done": boolean,"name": string,"note": string | null,"phone": string | null
                  }
                  ComputedFields: never
                  Insert: {
                    "created_at"?: string,"email"?: string | null,"estate": string,"id"?: string,"is_done"?: boolean,"name": string,"note"?: string | null,"phone"?: string | null
                  }
                  Update: {
                    "created_at"?: string,"email"?: string | null,"estate"?: string,"id"?: string,"is_done"?: boolean,"name"?: string,"note"?: string | null,"phone"?: string | null
                  }
                  Relationships: [
                    
                  ]
                }
          }
          Views: {
            [_ in never]: never
          }
          Functions: {
            "accept_offer":
{ Args: { "p_id": string,"p_pickup_date": string,"p_price_cents": number }; Returns: Json
                           },
"add_calendar":
{ Args: { "p_price_cents": number,"p_source": string,"p_stays": Json,"p_subscription_id": string,"p_url": string }; Returns: Json
                           },
"add_charge":
{ Args: { "p_amount_cents": number,"p_description": string,"p_once_key"?: string,"p_subscription_id": string }; Returns: Json
                           },
"add_contact":
{ Args: { "p_account_id": string,"p_fields": Json,"p_invite"?: boolean }; Returns: Json
                           },
"add_credit":
{ Args: { "p_account_id": string,"p_amount_cents": number,"p_description": string,"p_is_write_off": boolean,"p_once_key"?: string }; Returns: Json
                           },
"add_driver_link":
{ Args: { "p_code": string,"p_hours": number,"p_staff_id": string }; Returns: undefined
                           },
"add_note":
{ Args: { "p_body": string,"p_subscription_id": string }; Returns: Json
                           },
"add_password_link":
{ Args: { "p_minutes": number,"p_staff_id": string,"p_token": string }; Returns: Json
                           },
"add_sign_in_link":
{ Args: { "p_client": string,"p_client_is_over_limit": boolean,"p_code": string,"p_email": string,"p_mailbox_is_over_limit": boolean,"p_minutes": number,"p_token": string }; Returns: Json
                           },
"add_staff":
{ Args: { "p_fields": Json,"p_has_password"?: boolean,"p_id": string }; Returns: Json
                           },
"add_subscription":
{ Args: { "p_account_id"?: string,"p_fields": Json }; Returns: Json
                           },
"add_to_deposit":
{ Args: { "p_account_id": string,"p_amount_cents": number,"p_deposit_id": string,"p_invoice_ids"?: (string)[],"p_is_another_check"?: boolean,"p_method": Database["public"]['Enums']["payment_method"],"p_once_key"?: string,"p_reference"?: string }; Returns: undefined
                           },
"announce_misses":
{ Args: { "p_limit": number }; Returns: Json
                           },
"answer_request":
{ Args: { "p_has_truck"?: boolean,"p_id": string,"p_is_agreed"?: boolean,"p_keeps_reply"?: boolean,"p_pickup_date": string,"p_price_cents": number,"p_reply"?: string,"p_version": number }; Returns: Json
                           },
"approve_review":
{ Args: { "p_id": string }; Returns: Json
                           },
"ask_for_reviews":
{ Args: { "p_limit": number }; Returns: Json
                           },
"authorize":
{ Args: { "p_access": string }; Returns: Json
                           },
"bill_account":
{ Args: { "p_account_id": string,"p_billed_through": Json,"p_freed_period_ids": (string)[],"p_invoices": Json,"p_next_bill_on": string,"p_revision": number }; Returns: Json
                           },
"bill_accounts":
{ Args: { "p_runs": Json }; Returns: Json
                           },
"bill_by_invoice":
{ Args: { "p_account_id": string }; Returns: undefined
                           },
"book_on_call":
{ Args: { "p_date": string,"p_details"?: string,"p_price_cents": number,"p_subscription_id"?: string }; Returns: Json
                           },
"call_off_return":
{ Args: { "p_id": string }; Returns: undefined
                           },
"change_plans":
{ Args: { "p_id": string,"p_is_by_office"?: boolean,"p_is_correction"?: boolean,"p_plan_ids": (string)[],"p_prices"?: Json }; Returns: undefined
                           },
"change_start_date":
{ Args: { "p_date": string,"p_id": string,"p_previous": string }; Returns: Json
                           },
"charge_extra_bags":
{ Args: { "p_date": string,"p_subscription_id": string }; Returns: undefined
                           },
"claim_due_calendars":
{ Args: { "p_limit": number }; Returns: Json
                           },
"claim_mail":
{ Args: { "p_limit": number }; Returns: Json
                           },
"claim_texts":
{ Args: { "p_has_provider": boolean,"p_limit": number }; Returns: Json
                           },
"climb_ladder":
{ Args: { "p_limit": number }; Returns: Json
                           },
"close_area_again":
{ Args: { "p_area_id": string,"p_id": string }; Returns: Json
                           },
"close_attempt":
{ Args: { "p_alert"?: string,"p_id": string,"p_stripe_id": string }; Returns: undefined
                           },
"close_month":
{ Args: { "p_month": string,"p_shown"?: string }; Returns: undefined
                           },
"close_request":
{ Args: { "p_id": string,"p_reply"?: string,"p_version": number }; Returns: Json
                           },
"complete_request":
{ Args: { "p_id": string }; Returns: Json
                           },
"confirm_cash":
{ Args: { "p_amount_cents"?: number,"p_deposit_id"?: string,"p_id": string }; Returns: undefined
                           },
"confirm_change":
{ Args: { "p_account_id": string,"p_args": Json,"p_function": string,"p_other_ids"?: (string)[],"p_revision": number }; Returns: Json
                           },
"confirm_signup":
{ Args: { "p_id": string }; Returns: undefined
                           },
"count_paper_statements":
{ Args: { "p_month"?: string }; Returns: Json
                           },
"count_uninvited":
{ Args: { "p_subscription_id"?: string }; Returns: Json
                           },
"count_ways_of_telling":
{ Args: { "p_ids": (string)[] }; Returns: Json
                           },
"cover_stops":
{ Args: { "p_date": string,"p_driver_id": string,"p_id": string,"p_subscription_ids"?: (string)[] }; Returns: undefined
                           },
"create_area":
{ Args: { "p_fields": Json }; Returns: Json
                           },
"create_closure":
{ Args: { "p_changed": Json,"p_fields": Json,"p_moves": Json,"p_revision": string }; Returns: Json
                           },
"create_plan":
{ Args: { "p_fields": Json }; Returns: Json
                           },
"create_promotion":
{ Args: { "p_fields": Json }; Returns: Json
                           },
"credit_storm":
{ Args: { "p_coming": Json,"p_id": string,"p_shown"?: string }; Returns: Json
                           },
"deduct_credit":
{ Args: { "p_id": string }; Returns: Json
                           },
"delete_note":
{ Args: { "p_id": string }; Returns: Json
                           },
"delete_review":
{ Args: { "p_id": string }; Returns: Json
                           },
"delete_waiting":
{ Args: { "p_id": string }; Returns: Json
                           },
"dismiss_alert":
{ Args: { "p_id": string }; Returns: Json
                           },
"dismiss_cash":
{ Args: { "p_id": string }; Returns: undefined
                           },
"edit_closure":
{ Args: { "p_changed": Json,"p_fields": Json,"p_id": string,"p_moves": Json,"p_revision": string }; Returns: Json
                           },
"edit_contact":
{ Args: { "p_account_id": string,"p_changes": Json,"p_id": string }; Returns: Json
                           },
"edit_storm":
{ Args: { "p_from": string,"p_holds_cards": boolean,"p_id": string,"p_message": string,"p_tells_again": boolean }; Returns: Json
                           },
"end_hold":
{ Args: { "p_id": string }; Returns: undefined
                           },
"end_promotion":
{ Args: { "p_id": string }; Returns: Json
                           },
"end_released_card_page":
{ Args: { "p_card"?: Json,"p_customer_id"?: string,"p_id": string }; Returns: undefined
                           },
"export_page":
{ Args: { "p_after_key"?: string,"p_from"?: string,"p_name": string,"p_to"?: string }; Returns: Json
                           },
"fail_billing":
{ Args: { "p_account_id": string,"p_message": string }; Returns: undefined
                           },
"fail_card_charge":
{ Args: { "p_account_id": string,"p_message": string }; Returns: undefined
                           },
"fail_refund":
{ Args: { "p_entry_id": string,"p_message": string }; Returns: undefined
                           },
"find_account_id":
{ Args: { "p_id": string,"p_what": string }; Returns: Json
                           },
"find_attempt":
{ Args: { "p_id": string }; Returns: Json
                           },
"find_card_holder":
{ Args: { "p_customer_id": string }; Returns: Json
                           },
"find_customer_for_sign_in":
{ Args: { "p_email": string }; Returns: Json
                           },
"find_hand_overs":
{ Args: { "p_account_id"?: string,"p_session_id"?: string,"p_subscription_id"?: string }; Returns: Json
                           },
"find_intent_id":
{ Args: { "p_payment_id": string }; Returns: Json
                           },
"find_password_link":
{ Args: { "p_token": string }; Returns: Json
                           },
"find_payers":
{ Args: { "p_query": string }; Returns: Json
                           },
"find_sign_in_link":
{ Args: { "p_code"?: string,"p_email"?: string,"p_token"?: string }; Returns: Json
                           },
"find_staff_for_reset":
{ Args: { "p_username": string }; Returns: Json
                           },
"find_staff_for_sign_in":
{ Args: { "p_username": string }; Returns: Json
                           },
"finish_hand_over":
{ Args: { "p_id": string,"p_refunded_charge_ids": (string)[] }; Returns: undefined
                           },
"forget_old_allowances":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"forget_photos":
{ Args: { "p_names": (string)[] }; Returns: undefined
                           },
"forget_stripe_customer":
{ Args: { "p_account_id": string,"p_customer_id": string }; Returns: undefined
                           },
"get_accepted_terms":
{ Args: { "p_subscription_id": string }; Returns: Json
                           },
"get_account":
{ Args: { "p_id": string }; Returns: Json
                           },
"get_actor_email":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_aging":
{ Args: { "p_limit"?: number,"p_offset"?: number,"p_on"?: string }; Returns: Json
                           },
"get_amount_to_pay":
{ Args: { "p_token": string }; Returns: Json
                           },
"get_balance":
{ Args: { "p_account_id": string,"p_on"?: string }; Returns: Json
                           },
"get_billing":
{ Args: { "p_subscription_id": string }; Returns: Json
                           },
"get_billing_alerts":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_board_facts":
{ Args: { "p_date": string }; Returns: Json
                           },
"get_business_file":
{ Args: { "p_name": string,"p_offset": number }; Returns: Json
                           },
"get_calendar":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_calendar_url":
{ Args: { "p_id": string }; Returns: Json
                           },
"get_catalogue":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_checkout":
{ Args: { "p_session_id": string }; Returns: Json
                           },
"get_checkout_facts":
{ Args: { "p_subscription_id": string }; Returns: Json
                           },
"get_closure_facts":
{ Args: { "p_area_ids": (string)[],"p_id"?: string }; Returns: Json
                           },
"get_content":
{ Args: { "p_section": Database["public"]['Enums']["site_section"] }; Returns: Json
                           },
"get_dashboard_months":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_dashboard_stats":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_deposit":
{ Args: { "p_id": string }; Returns: Json
                           },
"get_driver_day_facts":
{ Args: { "p_date": string,"p_days_ahead"?: number,"p_driver_id": string }; Returns: Json
                           },
"get_due_reconciliation":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_feed_facts":
{ Args: { "p_token": string }; Returns: Json
                           },
"get_first_open_day":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_first_steps":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_hold":
{ Args: { "p_id": string }; Returns: Json
                           },
"get_holiday_calendar":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_home_page":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_invoice":
{ Args: { "p_id": string }; Returns: Json
                           },
"get_journal_facts":
{ Args: { "p_from"?: string,"p_to"?: string }; Returns: Json
                           },
"get_journal_names":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_ladder":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_legal_page":
{ Args: { "p_part": string }; Returns: Json
                           },
"get_mail_allowance":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_now":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_offer":
{ Args: { "p_account_id"?: string,"p_code"?: string,"p_plan_keys": (string)[] }; Returns: Json
                           },
"get_operations":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_order_facts":
{ Args: { "p_id": string }; Returns: Json
                           },
"get_own_account":
{ Args: { "p_id"?: string,"p_subscription_id"?: string }; Returns: Json
                           },
"get_own_billing":
{ Args: { "p_subscription_id"?: string }; Returns: Json
                           },
"get_own_books":
{ Args: { "p_account_id"?: string,"p_subscription_id"?: string }; Returns: Json
                           },
"get_own_checkout_facts":
{ Args: { "p_subscription_id"?: string }; Returns: Json
                           },
"get_own_customer":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_own_invoice":
{ Args: { "p_id": string }; Returns: Json
                           },
"get_own_pickup_facts":
{ Args: { "p_from": string,"p_subscription_id": string }; Returns: Json
                           },
"get_own_referrals":
{ Args: { "p_account_id"?: string,"p_subscription_id"?: string }; Returns: Json
                           },
"get_own_service_address":
{ Args: { "p_id"?: string }; Returns: Json
                           },
"get_own_staff":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_own_statement":
{ Args: { "p_id": string }; Returns: Json
                           },
"get_own_subscription":
{ Args: { "p_id"?: string }; Returns: Json
                           },
"get_own_ways":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_packet":
{ Args: { "p_month": string }; Returns: Json
                           },
"get_pickup_facts":
{ Args: { "p_from": string,"p_subscription_id": string }; Returns: Json
                           },
"get_receipts":
{ Args: { "p_month"?: string }; Returns: Json
                           },
"get_referral_terms":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_reminder_facts":
{ Args: { "p_limit": number }; Returns: Json
                           },
"get_reminder_settings":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_rental_calendar":
{ Args: { "p_id": string }; Returns: Json
                           },
"get_revenue":
{ Args: { "p_month"?: string }; Returns: Json
                           },
"get_review_settings":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_route_day_facts":
{ Args: { "p_date": string,"p_id": string }; Returns: Json
                           },
"get_route_stop":
{ Args: { "p_id": string }; Returns: Json
                           },
"get_service_address":
{ Args: { "p_id": string }; Returns: Json
                           },
"get_signup_calendar":
{ Args: { "p_area_id": string }; Returns: Json
                           },
"get_site":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_site_picture":
{ Args: { "p_id": string }; Returns: Json
                           },
"get_statement":
{ Args: { "p_id": string }; Returns: Json
                           },
"get_stored_customers":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_storm_credit_facts":
{ Args: { "p_id": string }; Returns: Json
                           },
"get_storm_facts":
{ Args: { "p_id": string }; Returns: Json
                           },
"get_storm_pack_facts":
{ Args: { "p_from": string }; Returns: Json
                           },
"get_subscription":
{ Args: { "p_id": string }; Returns: Json
                           },
"get_subscription_table":
{ Args: { "p_filter": Json,"p_ids_only"?: boolean,"p_limit"?: number,"p_offset"?: number }; Returns: Json
                           },
"get_today":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_trends":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_unbuilt_edition":
{ Args: { "p_every_minutes": number }; Returns: Json
                           },
"get_unsettled_checkouts":
{ Args: { "p_limit": number }; Returns: Json
                           },
"get_unstored_facts":
{ Args: { "p_limit": number }; Returns: Json
                           },
"get_week_facts":
{ Args: { "p_id": string }; Returns: Json
                           },
"give_up_hand_over":
{ Args: { "p_id": string }; Returns: undefined
                           },
"has_auth_link":
{ Args: { "p_email"?: string,"p_token"?: string }; Returns: Json
                           },
"invite_contact":
{ Args: { "p_account_id": string,"p_id": string }; Returns: undefined
                           },
"invite_customers":
{ Args: { "p_subscription_id"?: string }; Returns: Json
                           },
"invoice_charges":
{ Args: { "p_account_id": string,"p_draft": Json,"p_revision": number }; Returns: undefined
                           },
"invoice_job":
{ Args: { "p_account_id": string,"p_address": string,"p_amount_cents": number,"p_description": string,"p_once_key": string }; Returns: Json
                           },
"is_our_charge":
{ Args: { "p_intent_id": string }; Returns: Json
                           },
"issue_withheld_invoices":
{ Args: { "p_account_id": string,"p_drafts": Json,"p_revision": number }; Returns: Json
                           },
"join_waiting_list":
{ Args: { "p_fields": Json }; Returns: undefined
                           },
"link_customer":
{ Args: { "p_customer_id": string,"p_user_id": string }; Returns: undefined
                           },
"list_accounts":
{ Args: { "p_limit"?: number,"p_offset"?: number,"p_query"?: string }; Returns: Json
                           },
"list_all_areas":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"list_all_plans":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"list_all_reviews":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"list_areas":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"list_bounces":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"list_business_files":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"list_calendars":
{ Args: { "p_subscription_id": string }; Returns: Json
                           },
"list_calls":
{ Args: { "p_is_told"?: boolean,"p_limit"?: number,"p_offset"?: number }; Returns: Json
                           },
"list_chases":
{ Args: { "p_account_id"?: string,"p_subscription_id"?: string }; Returns: Json
                           },
"list_closures":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"list_code_uses":
{ Args: { "p_limit"?: number,"p_offset"?: number,"p_promotion_id"?: string }; Returns: Json
                           },
"list_coming_books":
{ Args: { "p_after": number,"p_limit": number }; Returns: Json
                           },
"list_contacts":
{ Args: { "p_account_id": string }; Returns: Json
                           },
"list_content":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"list_debtors":
{ Args: { "p_is_past_grace": boolean,"p_limit"?: number,"p_offset"?: number }; Returns: Json
                           },
"list_demand":
{ Args: { "p_is_done": boolean }; Returns: Json
                           },
"list_deposits":
{ Args: { "p_limit"?: number,"p_offset"?: number }; Returns: Json
                           },
"list_due_attempts":
{ Args: { "p_limit": number }; Returns: Json
                           },
"list_due_cards":
{ Args: { "p_limit": number }; Returns: Json
                           },
"list_due_hand_overs":
{ Args: { "p_limit": number }; Returns: Json
                           },
"list_entries":
{ Args: { "p_account_id": string,"p_limit"?: number,"p_offset"?: number }; Returns: Json
                           },
"list_held_cash":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"list_history":
{ Args: { "p_limit"?: number,"p_offset"?: number,"p_subject"?: string,"p_subscription_id"?: string }; Returns: Json
                           },
"list_holds":
{ Args: { "p_subscription_id": string }; Returns: Json
                           },
"list_imports":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"list_invoices":
{ Args: { "p_account_id"?: string,"p_from"?: string,"p_limit"?: number,"p_offset"?: number,"p_query"?: string,"p_status"?: Database["public"]['Enums']["invoice_status"],"p_subscription_id"?: string,"p_to"?: string }; Returns: Json
                           },
"list_like_payments":
{ Args: { "p_account_id": string,"p_amount_cents": number,"p_reference": string }; Returns: Json
                           },
"list_mail":
{ Args: { "p_account_id"?: string,"p_limit"?: number,"p_offset"?: number,"p_status"?: Database["public"]['Enums']["mail_status"],"p_subscription_id"?: string }; Returns: Json
                           },
"list_mailings":
{ Args: { "p_limit"?: number,"p_offset"?: number }; Returns: Json
                           },
"list_months":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"list_notes":
{ Args: { "p_subscription_id": string }; Returns: Json
                           },
"list_old_photos":
{ Args: { "p_limit": number }; Returns: Json
                           },
"list_on_call_days":
{ Args: { "p_subscription_id"?: string }; Returns: Json
                           },
"list_open_attempts":
{ Args: { "p_account_id": string }; Returns: Json
                           },
"list_own_accounts":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"list_own_calendars":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"list_own_chases":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"list_own_entries":
{ Args: { "p_account_id"?: string,"p_limit"?: number,"p_offset"?: number,"p_subscription_id"?: string }; Returns: Json
                           },
"list_own_holds":
{ Args: { "p_subscription_id": string }; Returns: Json
                           },
"list_own_invoices":
{ Args: { "p_limit"?: number,"p_offset"?: number,"p_subscription_id"?: string }; Returns: Json
                           },
"list_own_requests":
{ Args: { "p_limit"?: number,"p_offset"?: number,"p_subscription_id"?: string }; Returns: Json
                           },
"list_own_statements":
{ Args: { "p_account_id"?: string,"p_limit"?: number,"p_offset"?: number,"p_subscription_id"?: string }; Returns: Json
                           },
"list_own_subscriptions":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"list_paper_statements":
{ Args: { "p_after"?: string,"p_limit": number,"p_month"?: string,"p_with_printed"?: boolean }; Returns: Json
                           },
"list_plans":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"list_price_rises":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"list_promotions":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"list_raised_prices":
{ Args: { "p_id": string,"p_limit"?: number,"p_offset"?: number }; Returns: Json
                           },
"list_requests":
{ Args: { "p_limit"?: number,"p_offset"?: number,"p_subscription_id"?: string,"p_view"?: string }; Returns: Json
                           },
"list_reviews":
{ Args: { "p_limit"?: number }; Returns: Json
                           },
"list_route_stops":
{ Args: { "p_id": string }; Returns: Json
                           },
"list_routes":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"list_site_versions":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"list_staff":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"list_statements":
{ Args: { "p_account_id": string,"p_limit"?: number,"p_offset"?: number }; Returns: Json
                           },
"list_storms":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"list_subscriptions":
{ Args: { "p_limit"?: number,"p_offset"?: number,"p_query"?: string,"p_status"?: Database["public"]['Enums']["subscription_status"] }; Returns: Json
                           },
"list_unrouted":
{ Args: { "p_limit"?: number,"p_offset"?: number }; Returns: Json
                           },
"list_waiting_refunds":
{ Args: { "p_account_id"?: string,"p_limit"?: number }; Returns: Json
                           },
"list_ways":
{ Args: { "p_account_id"?: string,"p_subscription_id"?: string }; Returns: Json
                           },
"list_withheld_invoices":
{ Args: { "p_account_id": string }; Returns: Json
                           },
"mail_pickup_records":
{ Args: { "p_limit": number }; Returns: Json
                           },
"make_request":
{ Args: { "p_date"?: string,"p_details"?: string,"p_kind": Database["public"]['Enums']["request_kind"],"p_subscription_id"?: string }; Returns: Json
                           },
"mark_collected":
{ Args: { "p_date": string,"p_stops": Json }; Returns: Json
                           },
"merge_accounts":
{ Args: { "p_account_ids": (string)[],"p_id": string }; Returns: undefined
                           },
"move_property":
{ Args: { "p_account_id": string,"p_from": string,"p_id": string,"p_owner": Json }; Returns: undefined
                           },
"move_stops":
{ Args: { "p_move": Json }; Returns: undefined
                           },
"name_call":
{ Args: { "p_id": string,"p_subject": string }; Returns: undefined
                           },
"next_stripe_reading":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"note_password_change":
{ Args: { "p_staff_id": string }; Returns: undefined
                           },
"note_printed":
{ Args: { "p_account_id": string }; Returns: undefined
                           },
"note_statements_printed":
{ Args: { "p_ids": (string)[] }; Returns: undefined
                           },
"open_books":
{ Args: { "p_account_id": string }; Returns: Json
                           },
"open_due_books":
{ Args: { "p_limit": number }; Returns: Json
                           },
"open_job_account":
{ Args: { "p_form": Json,"p_id": string }; Returns: Json
                           },
"order_plans":
{ Args: { "p_ids": (string)[] }; Returns: Json
                           },
"order_route_stops":
{ Args: { "p_id": string,"p_subscription_ids": (string)[] }; Returns: undefined
                           },
"pass_on_urgent_mail":
{ Args: Record<PropertyKey, never>; Returns: undefined
                           },
"place_hold":
{ Args: { "p_from": string,"p_subscription_id": string,"p_to": string }; Returns: Json
                           },
"post_referral_rewards":
{ Args: { "p_limit": number }; Returns: Json
                           },
"post_storm_credits":
{ Args: { "p_limit": number }; Returns: Json
                           },
"preview_change":
{ Args: { "p_account_id": string,"p_args": Json,"p_function": string,"p_other_ids"?: (string)[] }; Returns: Json
                           },
"preview_mailing":
{ Args: { "p_can_text": boolean,"p_fields": Json }; Returns: Json
                           },
"preview_price_rise":
{ Args: { "p_limit"?: number,"p_offset"?: number,"p_rise": Json }; Returns: Json
                           },
"preview_route_move":
{ Args: { "p_move": Json }; Returns: Json
                           },
"preview_storm":
{ Args: { "p_area_ids": (string)[],"p_from": string,"p_holds_cards": boolean,"p_message": string }; Returns: Json
                           },
"preview_storm_credits":
{ Args: { "p_coming": Json,"p_id": string,"p_limit"?: number,"p_offset"?: number }; Returns: Json
                           },
"publish_site_part":
{ Args: { "p_based_on": number,"p_content": Json,"p_part": string }; Returns: Json
                           },
"put_off_hand_over":
{ Args: { "p_failure"?: string,"p_id": string }; Returns: undefined
                           },
"put_off_look_up":
{ Args: { "p_failure"?: string,"p_id": string }; Returns: undefined
                           },
"put_off_stripe_reading":
{ Args: { "p_reading_id": number }; Returns: undefined
                           },
"queue_reminders":
{ Args: { "p_customer_ids": (string)[],"p_date": string,"p_mails": Json }; Returns: undefined
                           },
"queue_secret_mail":
{ Args: { "p_kind": string,"p_minutes": number,"p_payload": Json,"p_recipient": string }; Returns: Json
                           },
"raise_prices":
{ Args: { "p_rise": Json,"p_shown"?: string }; Returns: Json
                           },
"record_arrival":
{ Args: { "p_address": string,"p_dead_end"?: Database["public"]['Enums']["dead_end_reason"],"p_error"?: string,"p_event_id": string,"p_id": string,"p_outcome": string }; Returns: undefined
                           },
"record_call":
{ Args: { "p_id": string,"p_note"?: string,"p_outcome": string }; Returns: Json
                           },
"record_card_payment":
{ Args: { "p_amount_cents": number,"p_attempt_id": string,"p_card"?: Json,"p_customer_id"?: string,"p_intent_id": string,"p_paid_on": string,"p_reference": string }; Returns: undefined
                           },
"record_decline":
{ Args: { "p_attempt_id": string,"p_code": string,"p_kind": string }; Returns: undefined
                           },
"record_job_runs":
{ Args: { "p_runs": Json }; Returns: undefined
                           },
"record_mail_attempts":
{ Args: { "p_attempts": Json }; Returns: undefined
                           },
"record_payment":
{ Args: { "p_account_id": string,"p_amount_cents": number,"p_invoice_ids"?: (string)[],"p_is_another_check"?: boolean,"p_method": Database["public"]['Enums']["payment_method"],"p_once_key"?: string,"p_only_invoice_id"?: string,"p_received_on"?: string,"p_reference"?: string }; Returns: Json
                           },
"record_reconciliation":
{ Args: { "p_day": string }; Returns: undefined
                           },
"record_released_signup":
{ Args: { "p_amount_cents": number,"p_card": Json,"p_customer_id": string,"p_first_invoice": Json,"p_id": string,"p_intent_id": string,"p_paid_on": string }; Returns: undefined
                           },
"record_request":
{ Args: { "p_date"?: string,"p_details"?: string,"p_kind": Database["public"]['Enums']["request_kind"],"p_subscription_id": string }; Returns: Json
                           },
"record_saved_card":
{ Args: { "p_attempt_id": string,"p_card": Json,"p_customer_id": string }; Returns: undefined
                           },
"record_site_build":
{ Args: { "p_edition": string }; Returns: undefined
                           },
"record_taps":
{ Args: { "p_taps": Json }; Returns: Json
                           },
"record_text_reply":
{ Args: { "p_body": string,"p_id": string,"p_phone": string,"p_starts": boolean,"p_stops": boolean }; Returns: undefined
                           },
"refund_payment":
{ Args: { "p_amount_cents": number,"p_id": string,"p_once_key"?: string }; Returns: undefined
                           },
"remove_calendar":
{ Args: { "p_id": string }; Returns: undefined
                           },
"remove_contact":
{ Args: { "p_account_id": string,"p_id": string }; Returns: undefined
                           },
"reopen_areas":
{ Args: { "p_area_ids": (string)[],"p_id": string,"p_moves": Json,"p_on": string,"p_properties": Json,"p_revision": string }; Returns: Json
                           },
"require_bin_photo":
{ Args: { "p_id": string,"p_photo_id"?: string,"p_to": string }; Returns: undefined
                           },
"reset_allowance":
{ Args: { "p_key": string }; Returns: undefined
                           },
"reset_calendar":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"resume_charges":
{ Args: { "p_account_id": string }; Returns: undefined
                           },
"retry_mail":
{ Args: { "p_id": string }; Returns: Json
                           },
"reverse_credit":
{ Args: { "p_id": string }; Returns: Json
                           },
"reverse_payment":
{ Args: { "p_id": string,"p_reason": Database["public"]['Enums']["entry_reason"] }; Returns: Json
                           },
"save_content":
{ Args: { "p_body": string,"p_description": string,"p_section": Database["public"]['Enums']["site_section"],"p_title": string }; Returns: Json
                           },
"search_office":
{ Args: { "p_query": string }; Returns: Json
                           },
"send_back":
{ Args: { "p_id": string,"p_note"?: string }; Returns: undefined
                           },
"send_due_mailing":
{ Args: { "p_id"?: string }; Returns: Json
                           },
"send_inquiry":
{ Args: { "p_fields": Json }; Returns: undefined
                           },
"set_bin_photo":
{ Args: { "p_id": string,"p_photo_id": string }; Returns: Json
                           },
"set_calendar_price":
{ Args: { "p_id": string,"p_price_cents": number }; Returns: Json
                           },
"set_journal_names":
{ Args: { "p_names": Json }; Returns: Json
                           },
"set_ladder":
{ Args: { "p_is_on": boolean,"p_least_cents": number,"p_notice_days": number,"p_reminder_days": number,"p_warning_days": number }; Returns: undefined
                           },
"set_mail_allowance":
{ Args: { "p_kept_for_sign_in": number,"p_per_day": number }; Returns: undefined
                           },
"set_notice":
{ Args: { "p_end_date"?: string,"p_id": string,"p_last_charge"?: Json,"p_reason"?: Database["public"]['Enums']["leaving_reason"] }; Returns: undefined
                           },
"set_pickup_price":
{ Args: { "p_id": string,"p_price_cents": number }; Returns: undefined
                           },
"set_promise":
{ Args: { "p_account_id": string,"p_date": string }; Returns: undefined
                           },
"set_referral_terms":
{ Args: { "p_friend_cents": number,"p_most_a_year": number,"p_reward_cents": number }; Returns: Json
                           },
"set_reminders":
{ Args: { "p_by_email": boolean }; Returns: Json
                           },
"set_review_settings":
{ Args: { "p_after_pickups": number,"p_is_on": boolean,"p_url": string }; Returns: Json
                           },
"set_status":
{ Args: { "p_id": string,"p_is_deleted"?: boolean,"p_reason"?: Database["public"]['Enums']["leaving_reason"],"p_status": Database["public"]['Enums']["subscription_status"] }; Returns: undefined
                           },
"set_ways":
{ Args: { "p_changes": Json,"p_id"?: string }; Returns: Json
                           },
"set_week":
{ Args: { "p_date": string,"p_id": string,"p_is_correction"?: boolean,"p_pickups_to_tell"?: (string)[] }; Returns: undefined
                           },
"settle_charge":
{ Args: { "p_id": string,"p_method"?: Database["public"]['Enums']["payment_method"] }; Returns: Json
                           },
"settle_checkout":
{ Args: { "p_date": string,"p_marks": number,"p_price_cents": number,"p_subscription_id": string }; Returns: undefined
                           },
"skip_checkout":
{ Args: { "p_date": string,"p_is_skipped": boolean,"p_subscription_id": string }; Returns: undefined
                           },
"spend_driver_link":
{ Args: { "p_code": string }; Returns: Json
                           },
"spend_sign_in_link":
{ Args: { "p_id": string }; Returns: Json
                           },
"start_card_charge":
{ Args: { "p_account_id": string,"p_card": Json,"p_customer_id": string }; Returns: Json
                           },
"start_deposit":
{ Args: { "p_id": string,"p_received_on"?: string,"p_slip_cents"?: number }; Returns: undefined
                           },
"start_page":
{ Args: { "p_account_id": string,"p_amount_cents"?: number,"p_consent"?: string,"p_fee_cents"?: number,"p_invoice_ids"?: (string)[],"p_purpose": Database["public"]['Enums']["attempt_purpose"],"p_revision": number }; Returns: Json
                           },
"start_price_rises":
{ Args: { "p_limit": number }; Returns: Json
                           },
"start_signup":
{ Args: { "p_consent": string,"p_first_invoice": Json,"p_plans": Json,"p_signup": Json }; Returns: Json
                           },
"start_storm":
{ Args: { "p_area_ids": (string)[],"p_from": string,"p_holds_cards": boolean,"p_id": string,"p_message": string,"p_shown"?: string }; Returns: Json
                           },
"stop_mailing":
{ Args: { "p_id": string }; Returns: Json
                           },
"stop_news":
{ Args: { "p_token": string }; Returns: undefined
                           },
"store_calendar_read":
{ Args: { "p_id": string,"p_problem": string,"p_stays": Json }; Returns: Json
                           },
"store_card":
{ Args: { "p_account_id": string,"p_card": Json,"p_customer_id": string }; Returns: undefined
                           },
"store_dispute":
{ Args: { "p_dispute_id": string,"p_intent_id": string,"p_is_inquiry": boolean,"p_movements": Json }; Returns: undefined
                           },
"store_import":
{ Args: { "p_file_name": string,"p_records": string,"p_stamp": string,"p_totals": Json }; Returns: Json
                           },
"store_intent":
{ Args: { "p_id": string,"p_intent_id": string }; Returns: Json
                           },
"store_pickups":
{ Args: { "p_ids": (string)[],"p_stops": Json,"p_through": string }; Returns: undefined
                           },
"store_refund":
{ Args: { "p_amount_cents": number,"p_entry_id"?: string,"p_has_failed": boolean,"p_intent_id": string,"p_refund_id": string }; Returns: undefined
                           },
"store_session":
{ Args: { "p_expires_at": string,"p_id": string,"p_session_id": string }; Returns: Json
                           },
"store_site_picture":
{ Args: { "p_base64": string,"p_type": string }; Returns: string
                           },
"store_stripe_movements":
{ Args: { "p_movements": Json,"p_next_id"?: string,"p_reading_id": number }; Returns: undefined
                           },
"submit_review":
{ Args: { "p_comment": string,"p_location"?: string,"p_name": string,"p_rating": number }; Returns: Json
                           },
"take_allowance":
{ Args: { "p_key": string,"p_limit": number,"p_seconds": number }; Returns: Json
                           },
"take_over":
{ Args: { "p_alerts": Json,"p_card": Json,"p_customer_id": string,"p_extras": Json,"p_id": string,"p_notice": Json,"p_payments": Json,"p_renewed_months": (string)[],"p_status": Database["public"]['Enums']["subscription_status"],"p_voided_invoice_ids": (string)[],"p_voided_months": (string)[] }; Returns: undefined
                           },
"tick_off_waiting":
{ Args: { "p_id": string,"p_is_done": boolean }; Returns: Json
                           },
"try_address_again":
{ Args: { "p_address": string }; Returns: undefined
                           },
"undo_closure":
{ Args: { "p_changed": Json,"p_id": string,"p_moves": Json,"p_reopens_on": string,"p_revision": string }; Returns: Json
                           },
"undo_import":
{ Args: { "p_id": string }; Returns: Json
                           },
"undo_price_rise":
{ Args: { "p_id": string,"p_subscription_id"?: string }; Returns: Json
                           },
"unsubscribe":
{ Args: { "p_token": string }; Returns: Json
                           },
"update_access_notes":
{ Args: { "p_changes": Json,"p_id"?: string,"p_version": number }; Returns: Json
                           },
"update_account":
{ Args: { "p_changes": Json,"p_id": string,"p_version": number }; Returns: undefined
                           },
"update_area":
{ Args: { "p_changes": Json,"p_id": string }; Returns: Json
                           },
"update_contact":
{ Args: { "p_changes": Json,"p_id": string,"p_version": number }; Returns: Json
                           },
"update_deposit":
{ Args: { "p_changes": Json,"p_id": string }; Returns: undefined
                           },
"update_plan":
{ Args: { "p_changes": Json,"p_id": string }; Returns: Json
                           },
"update_route":
{ Args: { "p_changes": Json,"p_id": string }; Returns: Json
                           },
"update_route_stop":
{ Args: { "p_changes": Json,"p_id": string }; Returns: Json
                           },
"update_service_address":
{ Args: { "p_changes": Json,"p_id": string,"p_version": number }; Returns: Json
                           },
"update_settings":
{ Args: { "p_changes": Json }; Returns: Json
                           },
"update_staff":
{ Args: { "p_changes": Json,"p_id": string }; Returns: Json
                           },
"void_invoice":
{ Args: { "p_id": string }; Returns: undefined
                           },
"waive_charge":
{ Args: { "p_id": string }; Returns: Json
                           },
"withdraw_move":
{ Args: { "p_id": string }; Returns: undefined
                           },
"withdraw_request":
{ Args: { "p_id": string }; Returns: Json
                           },
"write_mailing":
{ Args: { "p_can_text": boolean,"p_fields": Json }; Returns: Json
                           }
          }
          Enums: {
            "attempt_purpose": "automatic"|"pay-now"|"signup"|"save-card","attempt_status": "open"|"succeeded"|"declined"|"closed","billing_method": "card"|"invoice","dead_end_reason": "bounced"|"complained"|"stopped"|"no-texts","entry_kind": "invoice"|"payment"|"credit"|"reversal","entry_reason": "goodwill"|"waiver"|"void"|"write-off"|"free-month"|"slip"|"bounced"|"refund"|"dispute"|"returned"|"opening"|"storm"|"promotion"|"referral","invoice_status": "open"|"paid"|"void","lateness": "waiting"|"in-time"|"late"|"spared","leaving_reason": "moved"|"not-needed"|"price"|"service"|"other-hauler"|"unpaid"|"other","line_kind": "plan"|"fee"|"extra"|"credit"|"late-fee"|"other","mail_status": "queued"|"sent"|"failed","miss_reason": "not_out"|"no_access"|"road"|"animal"|"refused"|"other","notice_fate": "delivered"|"bounced"|"refused"|"unconfirmed"|"unreachable"|"expired"|"overtaken","payment_method": "card"|"cash"|"check"|"other","permission": "read-books"|"read-service"|"export"|"customers"|"payments"|"dispatch"|"drive"|"requests"|"messages"|"close-month"|"refunds"|"write-offs"|"prices"|"import"|"website"|"settings"|"staff","pickup_kind": "regular"|"first"|"extra"|"bulk"|"makeup"|"checkout","request_kind": "missed"|"extra"|"bulk"|"commercial","request_status": "open"|"offered"|"booked"|"done"|"declined"|"withdrawn"|"closed","site_section": "hero"|"services"|"about"|"contact","staff_role": "admin"|"driver"|"clerk"|"bookkeeper","subscription_source": "signup"|"office"|"import","subscription_status": "pending"|"active"|"paused"|"cancelled","way": "mail"|"text"|"call"
          }
          CompositeTypes: {
            [_ in never]: never
          }
        }
}

type DatabaseWithoutInternals = Omit<Database, '__InternalSupabase'>

type DefaultSchema = DatabaseWithoutInternals[Extract<keyof Database, "public">]

export type Tables<
  DefaultSchemaTableNameOrOptions extends
    | keyof (DefaultSchema["Tables"] & DefaultSchema["Views"])
    | { schema: keyof DatabaseWithoutInternals },
  TableName extends DefaultSchemaTableNameOrOptions extends {
    schema: keyof DatabaseWithoutInternals
  }
    ? keyof (DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Tables"] &
        DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Views"])
    : never = never
> = DefaultSchemaTableNameOrOptions extends { schema: keyof DatabaseWithoutInternals }
  ? (DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Tables"] &
      DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Views"])[TableName] extends {
      Row: infer R
    }
    ? R
    : never
  : DefaultSchemaTableNameOrOptions extends keyof (DefaultSchema["Tables"] & DefaultSchema["Views"])
  ? (DefaultSchema["Tables"] & DefaultSchema["Views"])[DefaultSchemaTableNameOrOptions] extends {
      Row: infer R
    }
    ? R
    : never
  : never

export type TablesInsert<
  DefaultSchemaTableNameOrOptions extends
    | keyof DefaultSchema["Tables"]
    | { schema: keyof DatabaseWithoutInternals },
  TableName extends DefaultSchemaTableNameOrOptions extends {
    schema: keyof DatabaseWithoutInternals
  }
    ? keyof DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Tables"]
    : never = never
> = DefaultSchemaTableNameOrOptions extends { schema: keyof DatabaseWithoutInternals }
  ? DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Tables"][TableName] extends {
      Insert: infer I
    }
    ? I
    : never
  : DefaultSchemaTableNameOrOptions extends keyof DefaultSchema["Tables"]
  ? DefaultSchema["Tables"][DefaultSchemaTableNameOrOptions] extends {
      Insert: infer I
    }
    ? I
    : never
  : never

export type TablesUpdate<
  DefaultSchemaTableNameOrOptions extends
    | keyof DefaultSchema["Tables"]
    | { schema: keyof DatabaseWithoutInternals },
  TableName extends DefaultSchemaTableNameOrOptions extends {
    schema: keyof DatabaseWithoutInternals
  }
    ? keyof DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Tables"]
    : never = never
> = DefaultSchemaTableNameOrOptions extends { schema: keyof DatabaseWithoutInternals }
  ? DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Tables"][TableName] extends {
      Update: infer U
    }
    ? U
    : never
  : DefaultSchemaTableNameOrOptions extends keyof DefaultSchema["Tables"]
  ? DefaultSchema["Tables"][DefaultSchemaTableNameOrOptions] extends {
      Update: infer U
    }
    ? U
    : never
  : never

export type Enums<
  DefaultSchemaEnumNameOrOptions extends
    | keyof DefaultSchema["Enums"]
    | { schema: keyof DatabaseWithoutInternals },
  EnumName extends DefaultSchemaEnumNameOrOptions extends {
    schema: keyof DatabaseWithoutInternals
  }
    ? keyof DatabaseWithoutInternals[DefaultSchemaEnumNameOrOptions["schema"]]["Enums"]
    : never = never
> = DefaultSchemaEnumNameOrOptions extends { schema: keyof DatabaseWithoutInternals }
  ? DatabaseWithoutInternals[DefaultSchemaEnumNameOrOptions["schema"]]["Enums"][EnumName]
  : DefaultSchemaEnumNameOrOptions extends keyof DefaultSchema["Enums"]
  ? DefaultSchema["Enums"][DefaultSchemaEnumNameOrOptions]
  : never

export type CompositeTypes<
  PublicCompositeTypeNameOrOptions extends
    | keyof DefaultSchema["CompositeTypes"]
    | { schema: keyof DatabaseWithoutInternals },
  CompositeTypeName extends PublicCompositeTypeNameOrOptions extends {
    schema: keyof DatabaseWithoutInternals
  }
    ? keyof DatabaseWithoutInternals[PublicCompositeTypeNameOrOptions["schema"]]["CompositeTypes"]
    : never = never
> = PublicCompositeTypeNameOrOptions extends { schema: keyof DatabaseWithoutInternals }
  ? DatabaseWithoutInternals[PublicCompositeTypeNameOrOptions["schema"]]["CompositeTypes"][CompositeTypeName]
  : PublicCompositeTypeNameOrOptions extends keyof DefaultSchema["CompositeTypes"]
  ? DefaultSchema["CompositeTypes"][PublicCompositeTypeNameOrOptions]
  : never

export const Constants = {
  "public": {
          Enums: {
            "attempt_purpose": ["automatic", "pay-now", "signup", "save-card"],"attempt_status": ["open", "succeeded", "declined", "closed"],"billing_method": ["card", "invoice"],"dead_end_reason": ["bounced", "complained", "stopped", "no-texts"],"entry_kind": ["invoice", "payment", "credit", "reversal"],"entry_reason": ["goodwill", "waiver", "void", "write-off", "free-month", "slip", "bounced", "refund", "dispute", "returned", "opening", "storm", "promotion", "referral"],"invoice_status": ["open", "paid", "void"],"lateness": ["waiting", "in-time", "late", "spared"],"leaving_reason": ["moved", "not-needed", "price", "service", "other-hauler", "unpaid", "other"],"line_kind": ["plan", "fee", "extra", "credit", "late-fee", "other"],"mail_status": ["queued", "sent", "failed"],"miss_reason": ["not_out", "no_access", "road", "animal", "refused", "other"],"notice_fate": ["delivered", "bounced", "refused", "unconfirmed", "unreachable", "expired", "overtaken"],"payment_method": ["card", "cash", "check", "other"],"permission": ["read-books", "read-service", "export", "customers", "payments", "dispatch", "drive", "requests", "messages", "close-month", "refunds", "write-offs", "prices", "import", "website", "settings", "staff"],"pickup_kind": ["regular", "first", "extra", "bulk", "makeup", "checkout"],"request_kind": ["missed", "extra", "bulk", "commercial"],"request_status": ["open", "offered", "booked", "done", "declined", "withdrawn", "closed"],"site_section": ["hero", "services", "about", "contact"],"staff_role": ["admin", "driver", "clerk", "bookkeeper"],"subscription_source": ["signup", "office", "import"],"subscription_status": ["pending", "active", "paused", "cancelled"],"way": ["mail", "text", "call"]
          }
        }
} as const
