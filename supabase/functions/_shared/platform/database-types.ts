
export type Json = string | number | boolean | null | { [key: string]: Json | undefined } | Json[]

export type Database = {
  
  "public": {
          Tables: {
            "bookings": {
                  Row: {
                    "booked_at": string,"date": string,"due_from": string,"id": string,"kind": Database["public"]['Enums']["pickup_kind"],"note": string | null,"subscription_id": string,"working_days": (number)[]
                  }
                  ComputedFields: never
                  Insert: {
                    "booked_at"?: string,"date": string,"due_from"?: never,"id"?: string,"kind": Database["public"]['Enums']["pickup_kind"],"note"?: string | null,"subscription_id": string,"working_days": (number)[]
                  }
                  Update: {
                    "booked_at"?: string,"date"?: string,"due_from"?: never,"id"?: string,"kind"?: Database["public"]['Enums']["pickup_kind"],"note"?: string | null,"subscription_id"?: string,"working_days"?: (number)[]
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
                },"charges": {
                  Row: {
                    "amount_cents": number,"created_at": string,"description": string,"id": string,"is_waived": boolean,"kind": Database["public"]['Enums']["line_kind"],"once_key": string,"subscription_id": string,"written_off_cents": number
                  }
                  ComputedFields: never
                  Insert: {
                    "amount_cents": number,"created_at"?: string,"description": string,"id"?: string,"is_waived"?: boolean,"kind": Database["public"]['Enums']["line_kind"],"once_key": string,"subscription_id": string,"written_off_cents"?: number
                  }
                  Update: {
                    "amount_cents"?: number,"created_at"?: string,"description"?: string,"id"?: string,"is_waived"?: boolean,"kind"?: Database["public"]['Enums']["line_kind"],"once_key"?: string,"subscription_id"?: string,"written_off_cents"?: number
                  }
                  Relationships: [
                    {
      foreignKeyName: "charges_subscription_id_fkey"
      columns: ["subscription_id"]
isOneToOne: false
      referencedRelation: "subscriptions"
      referencedColumns: ["id"]
    }
                  ]
                },"closures": {
                  Row: {
                    "affected": number,"area_ids": (string)[] | null,"closed_through": string,"created_at": string,"credit_cents": number,"ends_on": string,"id": string,"message": string,"move_to": string | null,"starts_on": string,"undone_at": string | null
                  }
                  ComputedFields: never
                  Insert: {
                    "affected"?: number,"area_ids"?: (string)[] | null,"closed_through"?: never,"created_at"?: string,"credit_cents"?: number,"ends_on": string,"id"?: string,"message": string,"move_to"?: string | null,"starts_on": string,"undone_at"?: string | null
                  }
                  Update: {
                    "affected"?: number,"area_ids"?: (string)[] | null,"closed_through"?: never,"created_at"?: string,"credit_cents"?: number,"ends_on"?: string,"id"?: string,"message"?: string,"move_to"?: string | null,"starts_on"?: string,"undone_at"?: string | null
                  }
                  Relationships: [
                    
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
                },"disagreements": {
                  Row: {
                    "created_at": string,"dismissed_at": string | null,"id": string,"message": string,"once_key": string,"subscription_id": string
                  }
                  ComputedFields: never
                  Insert: {
                    "created_at"?: string,"dismissed_at"?: string | null,"id"?: string,"message": string,"once_key": string,"subscription_id": string
                  }
                  Update: {
                    "created_at"?: string,"dismissed_at"?: string | null,"id"?: string,"message"?: string,"once_key"?: string,"subscription_id"?: string
                  }
                  Relationships: [
                    {
      foreignKeyName: "disagreements_subscription_id_fkey"
      columns: ["subscription_id"]
isOneToOne: false
      referencedRelation: "subscriptions"
      referencedColumns: ["id"]
    }
                  ]
                },"history": {
                  Row: {
                    "action": string,"actor": string,"actor_id": string | null,"changes": NonNullable<Json>,"happened_at": string,"id": number,"row_id": string | null,"subject": string,"subscription_id": string | null
                  }
                  ComputedFields: never
                  Insert: {
                    "action": string,"actor": string,"actor_id"?: string | null,"changes": NonNullable<Json>,"happened_at"?: string,"id"?: never,"row_id"?: string | null,"subject": string,"subscription_id"?: string | null
                  }
                  Update: {
                    "action"?: string,"actor"?: string,"actor_id"?: string | null,"changes"?: NonNullable<Json>,"happened_at"?: string,"id"?: never,"row_id"?: string | null,"subject"?: string,"subscription_id"?: string | null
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
                    "by_card": boolean,"card_declined": boolean,"due_on": string,"id": string,"issued_on": string,"late_from": string,"lateness_judged": boolean,"number": number,"paid_cents": number,"paid_on": string | null,"pay_url": string | null,"period_end": string | null,"period_start": string | null,"status": Database["public"]['Enums']["invoice_status"],"stripe_invoice_id": string | null,"subscription_id": string,"total_cents": number
                  }
                  ComputedFields: never
                  Insert: {
                    "by_card"?: boolean,"card_declined"?: boolean,"due_on"?: string,"id"?: string,"issued_on"?: string,"late_from"?: never,"lateness_judged"?: boolean,"number"?: never,"paid_cents"?: number,"paid_on"?: string | null,"pay_url"?: string | null,"period_end"?: string | null,"period_start"?: string | null,"status"?: Database["public"]['Enums']["invoice_status"],"stripe_invoice_id"?: string | null,"subscription_id": string,"total_cents": number
                  }
                  Update: {
                    "by_card"?: boolean,"card_declined"?: boolean,"due_on"?: string,"id"?: string,"issued_on"?: string,"late_from"?: never,"lateness_judged"?: boolean,"number"?: never,"paid_cents"?: number,"paid_on"?: string | null,"pay_url"?: string | null,"period_end"?: string | null,"period_start"?: string | null,"status"?: Database["public"]['Enums']["invoice_status"],"stripe_invoice_id"?: string | null,"subscription_id"?: string,"total_cents"?: number
                  }
                  Relationships: [
                    {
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
                },"mail_outbox": {
                  Row: {
                    "attempts": number,"can_retry": boolean,"created_at": string,"expires_at": string | null,"id": string,"is_secret": boolean,"kind": string,"last_error": string | null,"next_attempt_at": string,"once_key": string,"payload": Json | null,"position": number,"recipient": string,"sent_at": string | null,"status": Database["public"]['Enums']["mail_status"],"subject": string | null,"subscription_id": string | null
                  }
                  ComputedFields: never
                  Insert: {
                    "attempts"?: number,"can_retry"?: never,"created_at"?: string,"expires_at"?: string | null,"id"?: string,"is_secret"?: boolean,"kind": string,"last_error"?: string | null,"next_attempt_at"?: string,"once_key": string,"payload"?: Json | null,"position"?: never,"recipient": string,"sent_at"?: string | null,"status"?: Database["public"]['Enums']["mail_status"],"subject"?: string | null,"subscription_id"?: string | null
                  }
                  Update: {
                    "attempts"?: number,"can_retry"?: never,"created_at"?: string,"expires_at"?: string | null,"id"?: string,"is_secret"?: boolean,"kind"?: string,"last_error"?: string | null,"next_attempt_at"?: string,"once_key"?: string,"payload"?: Json | null,"position"?: never,"recipient"?: string,"sent_at"?: string | null,"status"?: Database["public"]['Enums']["mail_status"],"subject"?: string | null,"subscription_id"?: string | null
                  }
                  Relationships: [
                    {
      foreignKeyName: "mail_outbox_subscription_id_fkey"
      columns: ["subscription_id"]
isOneToOne: false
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
                },"payments": {
                  Row: {
                    "amount_cents": number,"created_at": string,"id": string,"invoice_id": string,"method": Database["public"]['Enums']["payment_method"],"once_key": string | null,"position": number,"received_on": string,"reference": string | null,"subscription_id": string
                  }
                  ComputedFields: never
                  Insert: {
                    "amount_cents": number,"created_at"?: string,"id"?: string,"invoice_id": string,"method": Database["public"]['Enums']["payment_method"],"once_key"?: string | null,"position"?: never,"received_on": string,"reference"?: string | null,"subscription_id": string
                  }
                  Update: {
                    "amount_cents"?: number,"created_at"?: string,"id"?: string,"invoice_id"?: string,"method"?: Database["public"]['Enums']["payment_method"],"once_key"?: string | null,"position"?: never,"received_on"?: string,"reference"?: string | null,"subscription_id"?: string
                  }
                  Relationships: [
                    {
      foreignKeyName: "payments_invoice_id_fkey"
      columns: ["invoice_id"]
isOneToOne: false
      referencedRelation: "invoices"
      referencedColumns: ["id"]
    },{
      foreignKeyName: "payments_subscription_id_fkey"
      columns: ["subscription_id"]
isOneToOne: false
      referencedRelation: "subscriptions"
      referencedColumns: ["id"]
    }
                  ]
                },"pickups": {
                  Row: {
                    "announce_at": string | null,"area_id": string | null,"date": string,"driver_id": string | null,"extra_bags": number,"kinds": (Database["public"]['Enums']["pickup_kind"])[],"moved_from": (string)[],"note": string | null,"outcome": string | null,"photo_id": string | null,"reason": Database["public"]['Enums']["miss_reason"] | null,"recorded_at": string | null,"skipped_for": string | null,"status": string | null,"subscription_id": string
                  }
                  ComputedFields: never
                  Insert: {
                    "announce_at"?: string | null,"area_id"?: string | null,"date": string,"driver_id"?: string | null,"extra_bags"?: number,"kinds"?: (Database["public"]['Enums']["pickup_kind"])[],"moved_from"?: (string)[],"note"?: string | null,"outcome"?: string | null,"photo_id"?: string | null,"reason"?: Database["public"]['Enums']["miss_reason"] | null,"recorded_at"?: string | null,"skipped_for"?: string | null,"status"?: never,"subscription_id": string
                  }
                  Update: {
                    "announce_at"?: string | null,"area_id"?: string | null,"date"?: string,"driver_id"?: string | null,"extra_bags"?: number,"kinds"?: (Database["public"]['Enums']["pickup_kind"])[],"moved_from"?: (string)[],"note"?: string | null,"outcome"?: string | null,"photo_id"?: string | null,"reason"?: Database["public"]['Enums']["miss_reason"] | null,"recorded_at"?: string | null,"skipped_for"?: string | null,"status"?: never,"subscription_id"?: string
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
                },"pricing_plans": {
                  Row: {
                    "created_at": string,"features": (string)[],"id": string,"is_active": boolean,"is_popular": boolean,"key": string,"name": string,"pickups_per_week": number,"price": number,"tagline": string | null
                  }
                  ComputedFields: never
                  Insert: {
                    "created_at"?: string,"features"?: (string)[],"id"?: string,"is_active"?: boolean,"is_popular"?: boolean,"key"?: never,"name": string,"pickups_per_week"?: number,"price": number,"tagline"?: string | null
                  }
                  Update: {
                    "created_at"?: string,"features"?: (string)[],"id"?: string,"is_active"?: boolean,"is_popular"?: boolean,"key"?: never,"name"?: string,"pickups_per_week"?: number,"price"?: number,"tagline"?: string | null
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
                },"requests": {
                  Row: {
                    "charge_id": string | null,"collected_on": string | null,"created_at": string,"date": string | null,"details": string | null,"id": string,"inquirer_company": string | null,"inquirer_email": string | null,"inquirer_name": string | null,"inquirer_phone": string | null,"kind": Database["public"]['Enums']["request_kind"],"pickup_date": string | null,"price_cents": number | null,"reply": string | null,"status": Database["public"]['Enums']["request_status"],"subscription_id": string | null,"updated_at": string,"version": number
                  }
                  ComputedFields: never
                  Insert: {
                    "charge_id"?: string | null,"collected_on"?: string | null,"created_at"?: string,"date"?: string | null,"details"?: string | null,"id"?: string,"inquirer_company"?: string | null,"inquirer_email"?: string | null,"inquirer_name"?: string | null,"inquirer_phone"?: string | null,"kind": Database["public"]['Enums']["request_kind"],"pickup_date"?: string | null,"price_cents"?: number | null,"reply"?: string | null,"status"?: Database["public"]['Enums']["request_status"],"subscription_id"?: string | null,"updated_at"?: string,"version"?: number
                  }
                  Update: {
                    "charge_id"?: string | null,"collected_on"?: string | null,"created_at"?: string,"date"?: string | null,"details"?: string | null,"id"?: string,"inquirer_company"?: string | null,"inquirer_email"?: string | null,"inquirer_name"?: string | null,"inquirer_phone"?: string | null,"kind"?: Database["public"]['Enums']["request_kind"],"pickup_date"?: string | null,"price_cents"?: number | null,"reply"?: string | null,"status"?: Database["public"]['Enums']["request_status"],"subscription_id"?: string | null,"updated_at"?: string,"version"?: number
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
                    "area_id": string | null,"driver_id": string | null,"ends_on": string | null,"id": number,"starts_on": string,"subscription_id": string,"weekdays": (number)[]
                  }
                  ComputedFields: never
                  Insert: {
                    "area_id"?: string | null,"driver_id"?: string | null,"ends_on"?: string | null,"id"?: never,"starts_on": string,"subscription_id": string,"weekdays": (number)[]
                  }
                  Update: {
                    "area_id"?: string | null,"driver_id"?: string | null,"ends_on"?: string | null,"id"?: never,"starts_on"?: string,"subscription_id"?: string,"weekdays"?: (number)[]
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
                    "own_days": (number)[] | null,"position": number | null,"stored_through": string,"subscription_id": string
                  }
                  ComputedFields: never
                  Insert: {
                    "own_days"?: (number)[] | null,"position"?: number | null,"stored_through"?: string,"subscription_id": string
                  }
                  Update: {
                    "own_days"?: (number)[] | null,"position"?: number | null,"stored_through"?: string,"subscription_id"?: string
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
                    "bin_location": string | null,"directions": string | null,"estate": string | null,"gate_code": string | null,"latitude": number | null,"longitude": number | null,"subscription_id": string,"version": number,"villa_name": string | null
                  }
                  ComputedFields: never
                  Insert: {
                    "bin_location"?: string | null,"directions"?: string | null,"estate"?: string | null,"gate_code"?: string | null,"latitude"?: number | null,"longitude"?: number | null,"subscription_id": string,"version"?: number,"villa_name"?: string | null
                  }
                  Update: {
                    "bin_location"?: string | null,"directions"?: string | null,"estate"?: string | null,"gate_code"?: string | null,"latitude"?: number | null,"longitude"?: number | null,"subscription_id"?: string,"version"?: number,"villa_name"?: string | null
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
                    "business_name": string,"email": string,"fee_basis_points": number,"fee_fixed_cents": number,"id": boolean,"late_fee_cents": number,"primary_phone": string,"secondary_phone": string | null,"updated_at": string,"working_days": (number)[]
                  }
                  ComputedFields: never
                  Insert: {
                    "business_name": string,"email": string,"fee_basis_points": number,"fee_fixed_cents": number,"id"?: boolean,"late_fee_cents": number,"primary_phone": string,"secondary_phone"?: string | null,"updated_at"?: string,"working_days"?: (number)[]
                  }
                  Update: {
                    "business_name"?: string,"email"?: string,"fee_basis_points"?: number,"fee_fixed_cents"?: number,"id"?: boolean,"late_fee_cents"?: number,"primary_phone"?: string,"secondary_phone"?: string | null,"updated_at"?: string,"working_days"?: (number)[]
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
                },"staff": {
                  Row: {
                    "created_at": string,"disabled_at": string | null,"email": string,"has_password": boolean,"id": string,"name": string,"password_changed_at": string,"role": Database["public"]['Enums']["staff_role"],"username": string
                  }
                  ComputedFields: never
                  Insert: {
                    "created_at"?: string,"disabled_at"?: string | null,"email": string,"has_password"?: boolean,"id": string,"name": string,"password_changed_at"?: string,"role"?: Database["public"]['Enums']["staff_role"],"username": string
                  }
                  Update: {
                    "created_at"?: string,"disabled_at"?: string | null,"email"?: string,"has_password"?: boolean,"id"?: string,"name"?: string,"password_changed_at"?: string,"role"?: Database["public"]['Enums']["staff_role"],"username"?: string
                  }
                  Relationships: [
                    
                  ]
                },"subscription_items": {
                  Row: {
                    "ends_on": string | null,"id": string,"next_price_cents": number | null,"pickups_per_week": number,"plan_id": string,"plan_name": string,"price_cents": number,"starts_on": string | null,"subscription_id": string
                  }
                  ComputedFields: never
                  Insert: {
                    "ends_on"?: string | null,"id"?: string,"next_price_cents"?: number | null,"pickups_per_week": number,"plan_id": string,"plan_name": string,"price_cents": number,"starts_on"?: string | null,"subscription_id": string
                  }
                  Update: {
                    "ends_on"?: string | null,"id"?: string,"next_price_cents"?: number | null,"pickups_per_week"?: number,"plan_id"?: string,"plan_name"?: string,"price_cents"?: number,"starts_on"?: string | null,"subscription_id"?: string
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
                    "accepted_terms": Json | null,"address": string,"agree_to_terms": boolean,"archived_at": string | null,"area_id": string | null,"billing_method": Database["public"]['Enums']["billing_method"],"card": Json | null,"created_at": string,"customer_id": string,"end_date": string | null,"first_name": string,"id": string,"instructions": string | null,"is_confirmed": boolean,"is_unpaid_checkout": boolean,"last_name": string,"passed_through": string,"payment_status": Database["public"]['Enums']["payment_status"],"phone": string | null,"quote": Json | null,"search_text": string,"source": Database["public"]['Enums']["subscription_source"],"start_date": string,"status": Database["public"]['Enums']["subscription_status"],"stripe_customer_id": string | null,"stripe_session_id": string | null,"stripe_subscription_id": string | null,"version": number
                  }
                  ComputedFields: never
                  Insert: {
                    "accepted_terms"?: Json | null,"address": string,"agree_to_terms"?: boolean,"archived_at"?: string | null,"area_id"?: string | null,"billing_method"?: Database["public"]['Enums']["billing_method"],"card"?: Json | null,"created_at"?: string,"customer_id": string,"end_date"?: string | null,"first_name": string,"id"?: string,"instructions"?: string | null,"is_confirmed"?: boolean,"is_unpaid_checkout"?: never,"last_name": string,"passed_through": string,"payment_status"?: Database["public"]['Enums']["payment_status"],"phone"?: string | null,"quote"?: Json | null,"search_text"?: never,"source"?: Database["public"]['Enums']["subscription_source"],"start_date": string,"status"?: Database["public"]['Enums']["subscription_status"],"stripe_customer_id"?: string | null,"stripe_session_id"?: string | null,"stripe_subscription_id"?: string | null,"version"?: number
                  }
                  Update: {
                    "accepted_terms"?: Json | null,"address"?: string,"agree_to_terms"?: boolean,"archived_at"?: string | null,"area_id"?: string | null,"billing_method"?: Database["public"]['Enums']["billing_method"],"card"?: Json | null,"created_at"?: string,"customer_id"?: string,"end_date"?: string | null,"first_name"?: string,"id"?: string,"instructions"?: string | null,"is_confirmed"?: boolean,"is_unpaid_checkout"?: never,"last_name"?: string,"passed_through"?: string,"payment_status"?: Database["public"]['Enums']["payment_status"],"phone"?: string | null,"quote"?: Json | null,"search_text"?: never,"source"?: Database["public"]['Enums']["subscription_source"],"start_date"?: string,"status"?: Database["public"]['Enums']["subscription_status"],"stripe_customer_id"?: string | null,"stripe_session_id"?: string | null,"stripe_subscription_id"?: string | null,"version"?: number
                  }
                  Relationships: [
                    {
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
                },"taps": {
                  Row: {
                    "date": string,"id": string,"position": number,"received_at": string,"staff_id": string,"subscription_id": string,"tapped_at": string,"type": string
                  }
                  ComputedFields: never
                  Insert: {
                    "date": string,"id": string,"position"?: never,"received_at"?: string,"staff_id": string,"subscription_id": string,"tapped_at": string,"type": string
                  }
                  Update: {
                    "date"?: string,"id"?: string,"position"?: never,"received_at"?: string,"staff_id"?: string,"subscription_id"?: string,"tapped_at"?: string,"type"?: string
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
                }
          }
          Views: {
            [_ in never]: never
          }
          Functions: {
            "accept_offer":
{ Args: { "p_id": string,"p_pickup_date": string,"p_price_cents": number }; Returns: Json
                           },
"add_charge":
{ Args: { "p_amount_cents": number,"p_description": string,"p_once_key": string,"p_subscription_id": string }; Returns: Json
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
{ Args: { "p_fields": Json }; Returns: Json
                           },
"announce_misses":
{ Args: { "p_limit": number }; Returns: Json
                           },
"answer_request":
{ Args: { "p_id": string,"p_is_agreed"?: boolean,"p_pickup_date": string,"p_price_cents": number,"p_reply"?: string,"p_version": number }; Returns: Json
                           },
"approve_review":
{ Args: { "p_id": string }; Returns: Json
                           },
"authorize":
{ Args: { "p_access": string }; Returns: Json
                           },
"change_start_date":
{ Args: { "p_date": string,"p_id": string,"p_previous": string }; Returns: Json
                           },
"check_payment":
{ Args: { "p_invoice_id": string,"p_payment": Json }; Returns: Json
                           },
"claim_mail":
{ Args: { "p_limit": number }; Returns: Json
                           },
"close_request":
{ Args: { "p_id": string,"p_reply"?: string,"p_version": number }; Returns: Json
                           },
"complete_request":
{ Args: { "p_id": string }; Returns: Json
                           },
"confirm_signup":
{ Args: { "p_id": string }; Returns: undefined
                           },
"count_uninvited":
{ Args: { "p_subscription_id"?: string }; Returns: Json
                           },
"create_area":
{ Args: { "p_fields": Json }; Returns: Json
                           },
"create_closure":
{ Args: { "p_fields": Json,"p_mails": Json,"p_moves"?: Json }; Returns: Json
                           },
"create_plan":
{ Args: { "p_fields": Json }; Returns: Json
                           },
"deduct_credit":
{ Args: { "p_description": string,"p_id": string,"p_kind": Database["public"]['Enums']["line_kind"] }; Returns: Json
                           },
"delete_note":
{ Args: { "p_id": string }; Returns: Json
                           },
"delete_review":
{ Args: { "p_id": string }; Returns: Json
                           },
"dismiss_disagreement":
{ Args: { "p_id": string }; Returns: Json
                           },
"end_hold":
{ Args: { "p_id": string }; Returns: undefined
                           },
"end_turn":
{ Args: { "p_due_at": string,"p_id": string,"p_lease": string }; Returns: undefined
                           },
"export_page":
{ Args: { "p_after_key"?: string,"p_from"?: string,"p_name": string,"p_to"?: string }; Returns: Json
                           },
"fail_turn":
{ Args: { "p_id": string,"p_lease": string,"p_message": string,"p_stripe_answered": boolean }; Returns: undefined
                           },
"find_customer_for_sign_in":
{ Args: { "p_email": string }; Returns: Json
                           },
"find_owner":
{ Args: { "p_id": string,"p_what": string }; Returns: Json
                           },
"find_password_link":
{ Args: { "p_token": string }; Returns: Json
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
"find_stripe_owner":
{ Args: { "p_claimed_id": string,"p_customer_id": string,"p_object_id": string }; Returns: Json
                           },
"forget_old_allowances":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_account":
{ Args: { "p_id": string }; Returns: Json
                           },
"get_billing_alerts":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_board_facts":
{ Args: { "p_date": string }; Returns: Json
                           },
"get_calendar":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_catalogue":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_checkout":
{ Args: { "p_session_id": string }; Returns: Json
                           },
"get_closure_facts":
{ Args: { "p_area_ids": (string)[] }; Returns: Json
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
"get_driver_day_facts":
{ Args: { "p_date": string,"p_driver_id": string }; Returns: Json
                           },
"get_feed_facts":
{ Args: { "p_token": string }; Returns: Json
                           },
"get_hold":
{ Args: { "p_id": string }; Returns: Json
                           },
"get_holiday_calendar":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_invoice":
{ Args: { "p_id": string }; Returns: Json
                           },
"get_now":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_offer":
{ Args: { "p_plan_keys": (string)[] }; Returns: Json
                           },
"get_operations":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_own_account":
{ Args: { "p_id"?: string }; Returns: Json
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
"get_own_service_address":
{ Args: { "p_id"?: string }; Returns: Json
                           },
"get_own_staff":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_own_subscription":
{ Args: { "p_id"?: string }; Returns: Json
                           },
"get_pickup_facts":
{ Args: { "p_from": string,"p_subscription_id": string }; Returns: Json
                           },
"get_receipts":
{ Args: { "p_month"?: string }; Returns: Json
                           },
"get_reminder_facts":
{ Args: { "p_limit": number }; Returns: Json
                           },
"get_reminder_settings":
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
"get_site":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"get_subscription":
{ Args: { "p_id": string }; Returns: Json
                           },
"get_unstored_facts":
{ Args: { "p_limit": number }; Returns: Json
                           },
"has_auth_link":
{ Args: { "p_email"?: string,"p_token"?: string }; Returns: Json
                           },
"import_customers":
{ Args: { "p_rows": Json }; Returns: Json
                           },
"invite_customers":
{ Args: { "p_subscription_id"?: string }; Returns: Json
                           },
"link_customer":
{ Args: { "p_customer_id": string,"p_user_id": string }; Returns: undefined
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
"list_closures":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"list_content":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"list_due_turns":
{ Args: { "p_job": string,"p_limit": number }; Returns: Json
                           },
"list_history":
{ Args: { "p_limit"?: number,"p_offset"?: number,"p_subject"?: string,"p_subscription_id"?: string }; Returns: Json
                           },
"list_holds":
{ Args: { "p_subscription_id": string }; Returns: Json
                           },
"list_invoices":
{ Args: { "p_limit"?: number,"p_offset"?: number,"p_status"?: Database["public"]['Enums']["invoice_status"],"p_subscription_id"?: string }; Returns: Json
                           },
"list_mail":
{ Args: { "p_limit"?: number,"p_offset"?: number,"p_status"?: Database["public"]['Enums']["mail_status"],"p_subscription_id"?: string }; Returns: Json
                           },
"list_notes":
{ Args: { "p_subscription_id": string }; Returns: Json
                           },
"list_overdue":
{ Args: { "p_limit"?: number,"p_offset"?: number }; Returns: Json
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
"list_own_subscriptions":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"list_plans":
{ Args: Record<PropertyKey, never>; Returns: Json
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
"list_staff":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"list_subscriptions":
{ Args: { "p_limit"?: number,"p_offset"?: number,"p_query"?: string,"p_status"?: Database["public"]['Enums']["subscription_status"] }; Returns: Json
                           },
"list_unrouted":
{ Args: { "p_limit"?: number,"p_offset"?: number }; Returns: Json
                           },
"make_request":
{ Args: { "p_date"?: string,"p_details"?: string,"p_kind": Database["public"]['Enums']["request_kind"],"p_subscription_id"?: string }; Returns: Json
                           },
"match_customers":
{ Args: { "p_rows": Json }; Returns: Json
                           },
"note_password_change":
{ Args: { "p_staff_id": string }; Returns: undefined
                           },
"order_route_stops":
{ Args: { "p_id": string,"p_subscription_ids": (string)[] }; Returns: undefined
                           },
"place_hold":
{ Args: { "p_from": string,"p_subscription_id": string,"p_to": string }; Returns: Json
                           },
"queue_reminders":
{ Args: { "p_customer_ids": (string)[],"p_date": string,"p_mails": Json }; Returns: undefined
                           },
"queue_secret_mail":
{ Args: { "p_kind": string,"p_minutes": number,"p_payload": Json,"p_recipient": string }; Returns: Json
                           },
"record_job_runs":
{ Args: { "p_runs": Json }; Returns: undefined
                           },
"record_mail_attempts":
{ Args: { "p_attempts": Json }; Returns: undefined
                           },
"record_payment":
{ Args: { "p_invoice_id": string,"p_payment": Json }; Returns: undefined
                           },
"record_request":
{ Args: { "p_date"?: string,"p_details"?: string,"p_kind": Database["public"]['Enums']["request_kind"],"p_subscription_id": string }; Returns: Json
                           },
"record_taps":
{ Args: { "p_taps": Json }; Returns: Json
                           },
"remove_payment":
{ Args: { "p_id": string }; Returns: undefined
                           },
"reset_allowance":
{ Args: { "p_key": string }; Returns: undefined
                           },
"reset_calendar":
{ Args: Record<PropertyKey, never>; Returns: Json
                           },
"retry_mail":
{ Args: { "p_id": string }; Returns: Json
                           },
"save_content":
{ Args: { "p_body": string,"p_description": string,"p_section": Database["public"]['Enums']["site_section"],"p_title": string }; Returns: Json
                           },
"send_inquiry":
{ Args: { "p_fields": Json }; Returns: undefined
                           },
"set_reminders":
{ Args: { "p_by_email": boolean }; Returns: Json
                           },
"settle_charge":
{ Args: { "p_id": string }; Returns: Json
                           },
"spend_sign_in_link":
{ Args: { "p_id": string }; Returns: Json
                           },
"start_signup":
{ Args: { "p_plans": Json,"p_signup": Json }; Returns: Json
                           },
"store_pickups":
{ Args: { "p_ids": (string)[],"p_stops": Json,"p_through": string }; Returns: undefined
                           },
"submit_review":
{ Args: { "p_comment": string,"p_location"?: string,"p_name": string,"p_rating": number }; Returns: Json
                           },
"take_allowance":
{ Args: { "p_key": string,"p_limit": number,"p_seconds": number }; Returns: Json
                           },
"take_turn":
{ Args: { "p_id": string,"p_lease": string }; Returns: Json
                           },
"undo_closure":
{ Args: { "p_id": string,"p_mails": Json,"p_moves"?: Json }; Returns: Json
                           },
"unsubscribe":
{ Args: { "p_token": string }; Returns: Json
                           },
"update_access_notes":
{ Args: { "p_changes": Json,"p_id"?: string,"p_version": number }; Returns: Json
                           },
"update_area":
{ Args: { "p_changes": Json,"p_id": string }; Returns: Json
                           },
"update_contact":
{ Args: { "p_changes": Json,"p_id": string,"p_version": number }; Returns: Json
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
"withdraw_request":
{ Args: { "p_id": string }; Returns: Json
                           },
"write_billing":
{ Args: { "p_id": string,"p_lease": string,"p_writes": Json }; Returns: Json
                           }
          }
          Enums: {
            "billing_method": "card"|"invoice","invoice_status": "open"|"paid"|"void","line_kind": "plan"|"fee"|"extra"|"credit"|"late-fee"|"other","mail_status": "queued"|"sent"|"failed","miss_reason": "not_out"|"no_access"|"road"|"animal"|"refused"|"other","payment_method": "card"|"cash"|"check"|"other","payment_status": "pending"|"paid"|"overdue"|"expired","pickup_kind": "regular"|"first"|"extra"|"bulk"|"makeup","request_kind": "missed"|"extra"|"bulk"|"commercial","request_status": "open"|"offered"|"booked"|"done"|"declined"|"withdrawn"|"closed","site_section": "hero"|"services"|"about"|"contact","staff_role": "admin"|"driver","subscription_source": "signup"|"office"|"import","subscription_status": "pending"|"active"|"paused"|"cancelled"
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
            "billing_method": ["card", "invoice"],"invoice_status": ["open", "paid", "void"],"line_kind": ["plan", "fee", "extra", "credit", "late-fee", "other"],"mail_status": ["queued", "sent", "failed"],"miss_reason": ["not_out", "no_access", "road", "animal", "refused", "other"],"payment_method": ["card", "cash", "check", "other"],"payment_status": ["pending", "paid", "overdue", "expired"],"pickup_kind": ["regular", "first", "extra", "bulk", "makeup"],"request_kind": ["missed", "extra", "bulk", "commercial"],"request_status": ["open", "offered", "booked", "done", "declined", "withdrawn", "closed"],"site_section": ["hero", "services", "about", "contact"],"staff_role": ["admin", "driver"],"subscription_source": ["signup", "office", "import"],"subscription_status": ["pending", "active", "paused", "cancelled"]
          }
        }
} as const
