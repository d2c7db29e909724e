import { nameOfPackage } from './package-name';

type Kind = 'programmes' | 'packages' | 'groups';

interface Named {
  id: number;
  name: string;
}

interface Choices {
  programmes: Named[];
  packages: (Named & { label: string })[];
  groups: Named[];
}

/** A name such as "Januargruppe" says already what it is. */
export const titleOfGroup = ({ name }: Pick<Named, 'name'>): string =>
  /gruppe/i.test(name) ? `„${name}“` : `Gruppe „${name}“`;

/** Names whom an audience holds. What has been deleted is left out, and a sole programme is not mentioned. */
export function audienceNames({ programmes, packages, groups }: Choices, audience: Record<Kind, number[]>): string[] {
  const chosen = <T extends Named>(all: T[], kind: Kind) => all.filter(({ id }) => audience[kind].includes(id));
  const packageNames = chosen(packages, 'packages').map((each) => `„${nameOfPackage(each)}“`);
  const kindOfFirst = packageNames.length > 1 ? 'die Pakete' : 'Paket';
  return [
    ...chosen(programmes, 'programmes').map(({ name }) =>
      programmes.length > 1 ? `alle in „${name}“` : 'alle Kunden',
    ),
    ...packageNames.map((name, index) => (index === 0 ? `${kindOfFirst} ${name}` : name)),
    ...chosen(groups, 'groups').map(titleOfGroup),
  ];
}
