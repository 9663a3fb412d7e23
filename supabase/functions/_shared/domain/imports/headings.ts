import { foldWords } from '../fold-words.ts';
import { IMPORT_FIELDS, IMPORT_LABELS, REPEATED_FIELDS, type ImportField } from './fields.ts';

// Without spaces or punctuation. Where two columns claim a field, the earlier spelling wins.
const SPELLINGS: Partial<Record<ImportField, string>> = {
  id: 'subscriptionid id',
  clientId: 'jid squarecustomerid',
  firstName: 'firstname first givenname forename fname',
  lastName: 'lastname last surname familyname lname',
  name: 'fullname name customerfullname customer client contact owner displayname resident subscriber',
  company: 'companyname business businessname organization organizationname organization1name firm',
  email:
    'emailaddress emails mail primaryemail mainemail emailid email1 email2 email3 email1value email2value email3value ccemail altemail otheremail',
  phone:
    'phonenumber phonenumbers phoneno telephone telephonenumber tel telno primaryphone mainphone mainphones mobile mobilephone mobilephones mobilenumber cell cellphone homephone homephones workphone workphones altphone otherphone otherphones phones phone1 phone2 phone3 phone1value phone2value phone3value',
  address:
    'serviceaddress pickupaddress propertyaddress physicaladdress servicestreet1 servicestreet shipaddress shippingaddress shippingstreet shipto1 shipto address streetaddress streetaddress1 address1 addressline1 address1street street street1 addr parcel parcelnumber parcelno address1formatted property location',
  addressLine:
    'servicestreet2 serviceaddress2 servicecity servicestate shipto2 shipto3 shipto4 shipto5 shippingcity shippingstate unit apt',
  zip: 'servicezipcode servicezip shippingzip',
  mailingAddress:
    'mailingaddress billingaddress billaddress billingstreet1 billingstreet mailingstreet billto1 billto postaladdress',
  mailingLine:
    'billingstreet2 billingcity billingstate billingcountry mailingcity mailingstate billto2 billto3 billto4 billto5',
  mailingZip: 'billingzipcode billingzip mailingzip',
  estate: 'estatename',
  villaName: 'villa housename propertyname servicepropertyname',
  gateCode: 'gate accesscode lockcode',
  binLocation: 'bins',
  pin: 'coordinates gps',
  plan: 'plan plans planname serviceplan pricingplan subscriptionplan plantype package tier subscription service servicetype servicelevel',
  startDate:
    'startdate start startingdate servicestartdate servicestart datestarted started starts startson since signupdate firstpickup datejoined joined begindate date',
  endDate: 'enddate',
  area: 'area servicearea areaname route zone region neighborhood neighbourhood',
  status: 'status subscriptionstatus accountstatus activestatus',
  monthlyPrice:
    'monthlyprice pricepermonth pricemonth monthlyrate monthlyfee monthlyamount monthlycharge monthly price rate amount fee',
  instructions:
    'instructions specialinstructions pickupinstructions driverinstructions drivernotes',
  note: 'notes note privatenotes officenotes comments comment remarks memo',
  pickupDays: 'pickupday serviceday servicedays collectionday collectiondays routeday days day',
  stopOrder: 'routeseq routesequence routeorder stopnumber stopno stop sequence seq order',
  accountNumber: 'accountno acctno acctnumber acct account referenceid',
  billingMethod: 'billingmethod',
  cycle: 'cycle billingfrequency billingperiod',
  terms: 'paymentterms',
  paidThrough: 'paidthru paidto paiduntil paidthroughdate billedthrough',
  balance:
    'openingbalance openbalance balancedue currentbalance amountdue amountowed owed owes owing',
  balanceDate: 'asof asofdate balancedate openingbalancedate',
};

/** Headings that continue whichever address stands to their left. */
const LINE =
  /^(?:address1)?(?:city|town|state|country|pobox|extendedaddress)$|^address1region$|^(?:address|addressline|streetaddress|street)2$/;
const ZIP = /^(?:address1)?(?:zip|zipcode|postalcode|postcode)$/;

/** What a heading means when a plainer one has taken its first meaning. */
const SECOND_MEANINGS = new Map<string, ImportField>([
  ['customerfullname', 'accountName'],
  ['customer', 'accountName'],
  ['client', 'accountName'],
  ['displayname', 'accountName'],
  ['address', 'mailingAddress'],
  ['streetaddress', 'mailingAddress'],
]);

const bare = (heading: string): string =>
  foldWords(heading.slice(0, 100).replace(/\(.*\)|\[.*\]/, '')).replaceAll(' ', '');

const MEANINGS = new Map(
  IMPORT_FIELDS.flatMap((field) => {
    const spellings = new Set([
      ...(SPELLINGS[field]?.split(' ') ?? []),
      bare(IMPORT_LABELS[field]),
    ]);
    return [...spellings].map((spelling, rank) => [spelling, { field, rank }] as const);
  }),
);

const meaningOf = (words: string): { field: ImportField; rank: number } | undefined =>
  MEANINGS.get(words) ?? MEANINGS.get(words.replace(/^(?:customer|client|contact)s?|usd$/g, ''));

/** The field that each heading names, or null for a column that has no place. */
export function recogniseHeadings(headings: string[]): (ImportField | null)[] {
  const words = headings.map(bare);
  const fields = words.map((): ImportField | null => null);
  const give = (column: number, field?: ImportField): void => {
    if (field && (REPEATED_FIELDS.includes(field) || !fields.includes(field)))
      fields[column] ??= field;
  };

  const claims = words.flatMap((each, column) => {
    const meaning = ZIP.test(each) ? undefined : meaningOf(each);
    return meaning ? [{ column, ...meaning }] : [];
  });
  for (const { column, field } of claims.sort((a, b) => a.rank - b.rank)) give(column, field);
  words.forEach((each, column) => give(column, SECOND_MEANINGS.get(each)));

  let isMailing = false;
  words.forEach((each, column) => {
    const field = fields[column];
    if (field === 'address' || field === 'mailingAddress') isMailing = field === 'mailingAddress';
    if (LINE.test(each)) give(column, isMailing ? 'mailingLine' : 'addressLine');
    if (ZIP.test(each)) give(column, isMailing ? 'mailingZip' : 'zip');
  });
  return fields;
}
