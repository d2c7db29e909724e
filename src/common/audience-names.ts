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

/** Names whom an audience holds. What has been deleted is left out, and a sole programme is not mentioned. */
export function audienceNames({ programmes, packages, groups }: Choices, audience: Record<Kind, number[]>): string[] {
  const chosen = <T extends Named>(all: T[], kind: Kind) => all.filter(({ id }) => audience[kind].includes(id));
  return [
    ...chosen(programmes, 'programmes').map(({ name }) =>
      programmes.length > 1 ? `alle in „${name}“` : 'alle Kunden',
    ),
    ...chosen(packages, 'packages').map((each) => `Paket „${nameOfPackage(each)}“`),
    ...chosen(groups, 'groups').map(({ name }) => `Gruppe „${name}“`),
  ];
}
