import type { CustomerStatus } from '../../../../contracts/fields';
import type { CustomerList, ListedCustomer } from '../../../../contracts/office/customers';
import { fullName } from '../../../../common/german';
import { fold as foldSpelling } from '../../../../common/search-text';

export interface CustomerRow {
  /** Her package, term and status are those of the programme that the row shows. */
  customer: ListedCustomer;
  /** Her other programmes. */
  otherIds: number[];
  name: string;
  percent: number;
  searchText: string;
}

/** Looser than the course's search, since names are often typed without their dots: "Muller" finds "Müller". */
const fold = (text: string) => foldSpelling(text).replace(/([aou])e+/g, '$1');

interface Wanted {
  status?: CustomerStatus;
  programmeId?: number;
  packageLabel?: string;
  groupId?: number;
  /** Excludes nobody, but is shown of those who have it. */
  shownProgrammeId?: number;
}

/** One row for each customer who has what is `wanted` in a programme. It shows the first such that still runs, else the first. */
export function toRows(
  customers: ListedCustomer[],
  percents: CustomerList['progressPercents'],
  wanted: Wanted = {},
): CustomerRow[] {
  const fits = (each: Pick<ListedCustomer, 'status' | 'programmeId' | 'package' | 'groupId'>) =>
    each.status === (wanted.status ?? each.status) &&
    each.programmeId === (wanted.programmeId ?? each.programmeId) &&
    each.groupId === (wanted.groupId ?? each.groupId) &&
    (!wanted.packageLabel || each.package === wanted.packageLabel);

  return customers.flatMap((main) => {
    const { id, email, username, phone, elsewhere = [] } = main;
    const fitting = [main, ...elsewhere].filter(fits);
    const shown =
      fitting.find(({ programmeId }) => programmeId === wanted.shownProgrammeId) ??
      fitting.find(({ term }) => term.daysLeft >= 0) ??
      fitting[0];
    if (!shown) return [];
    const other = elsewhere.find((each) => each === shown);
    const customer = other ? { ...main, barrier: undefined, groupId: undefined, ...other } : main;
    const otherIds = [main, ...elsewhere]
      .map(({ programmeId }) => programmeId)
      .filter((each) => each !== customer.programmeId);
    const name = fullName(customer);
    const searchText = fold(`${name} ${email} ${username} ${phone} ${phone.replace(/[\s/()-]/g, '')} #${id}`);
    return { customer, otherIds, name, percent: other?.percent ?? percents[id]?.display ?? 0, searchText };
  });
}

const alphabet = new Intl.Collator('de', { sensitivity: 'base' });
type Comparison = (a: CustomerRow, b: CustomerRow) => number;

const byName: Comparison = (a, b) => alphabet.compare(a.name, b.name);
const lastName = ({ customer, name }: CustomerRow) => customer.lastname || name;

export const orders = {
  newest: { label: 'Neueste zuerst', compare: (a, b) => b.customer.id - a.customer.id },
  firstname: { label: 'Vorname A–Z', compare: byName },
  lastname: { label: 'Nachname A–Z', compare: (a, b) => alphabet.compare(lastName(a), lastName(b)) || byName(a, b) },
  furthest: { label: 'Höchster Fortschritt', compare: (a, b) => b.percent - a.percent || byName(a, b) },
  earliest: { label: 'Geringster Fortschritt', compare: (a, b) => a.percent - b.percent || byName(a, b) },
} satisfies Record<string, { label: string; compare: Comparison }>;

export type Order = keyof typeof orders;

/** Every word must occur somewhere. */
export function matching(rows: CustomerRow[], search: string): CustomerRow[] {
  const words = fold(search).split(/\s+/);
  return rows.filter(({ searchText }) => words.every((word) => searchText.includes(word)));
}
