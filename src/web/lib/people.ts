import { formatNumber } from '../../common/amounts';
import { routes } from '../../common/paths';

/** Customers whom a filter or a figure has picked, whatever their status. */
export interface People {
  /** What they have in common, such as "Stehen bei Modul 5". It is logged with a mailing, so it names no person. */
  name: string;
  ids: number[];
}

export interface ShownPeople extends People {
  /** The programme whose package and progress the rows show. */
  programmeId?: number;
  back?: { to: string; label: string };
}

/** The props of a link to a list of these people. They travel in the history's state, and so survive Back and a reload. */
export const linkToPeople = (people: ShownPeople) => ({ to: routes.people, state: { people } });

export const writeToLabel = (count: number): string =>
  `An diese ${count === 1 ? 'Person' : formatNumber(count)} schreiben`;
