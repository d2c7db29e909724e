import AxeBuilder from '@axe-core/playwright';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

export async function violations(page, where: string) {
  const found = (await new AxeBuilder({ page }).withTags(WCAG_22_AA).setLegacyMode().analyze()).violations;
  return found.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${where}: ${id}: ${html}`));
}
