import { importField, type ImportField } from '../../../contract/imports/import.ts';
import { foldWords } from '../../../domain/fold-words.ts';

// Without spaces or punctuation. Where two columns claim a field, the earlier spelling wins.
const SPELLINGS: Record<ImportField, string> = {
  id: 'subscriptionid id',
  firstName: 'firstname first givenname forename fname',
  lastName: 'lastname last surname familyname lname',
  name: 'fullname name customer client contact owner displayname accountname resident subscriber',
  email: 'email emailaddress emails mail primaryemail mainemail emailid',
  phone:
    'phone phonenumber phoneno telephone telephonenumber tel telno primaryphone mainphone mobile mobilephone mobilenumber cell cellphone homephone phones number',
  address:
    'serviceaddress pickupaddress propertyaddress physicaladdress address streetaddress address1 addressline1 street addr parcel property location',
  plan: 'plan plans planname serviceplan pricingplan subscriptionplan plantype package tier subscription service servicetype servicelevel',
  startDate:
    'startdate start startingdate servicestartdate servicestart datestarted started starts startson since signupdate firstpickup datejoined joined begindate date',
  area: 'area servicearea areaname route zone region neighborhood neighbourhood',
  status: 'status subscriptionstatus accountstatus',
  monthlyPrice:
    'monthlyprice pricepermonth pricemonth monthlyrate monthlyfee monthlyamount monthlycharge monthly price rate amount fee',
  instructions:
    'instructions specialinstructions pickupinstructions driverinstructions drivernotes notes note comments comment remarks',
};

const MEANINGS = new Map(
  importField.options.flatMap((field) =>
    SPELLINGS[field].split(' ').map((spelling, rank) => [spelling, { field, rank }] as const),
  ),
);

function meaningOf(heading: string): { field: ImportField; rank: number } | undefined {
  const bare = foldWords(heading.slice(0, 100).replace(/\(.*\)|\[.*\]/, '')).replaceAll(' ', '');
  return (
    MEANINGS.get(bare) ?? MEANINGS.get(bare.replace(/^(?:customer|client|contact)s?|usd$/g, ''))
  );
}

/** The field that each heading names. No field is given to two columns. */
export function recogniseHeadings(headings: string[]): (ImportField | null)[] {
  const meanings = headings.map(meaningOf);
  return meanings.map((meaning, column) => {
    const isBeaten = meanings.some(
      (other, otherColumn) =>
        other &&
        other.field === meaning?.field &&
        (other.rank - meaning.rank || otherColumn - column) < 0,
    );
    return meaning && !isBeaten ? meaning.field : null;
  });
}
