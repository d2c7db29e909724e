import { site, type LogoImage, type Site } from '../../contracts/site/site';
import { createStore } from './store';

/** Reads the site data that the server embeds in the page. Vite's development server embeds none, so it is fetched. */
export function siteIn(page: Document): Site | undefined {
  return site.safeParse(JSON.parse(page.getElementById('site')?.textContent ?? 'null')).data;
}

export const siteStore = createStore(siteIn(document));

/** Applies the academy's colours and icon to the document. The theme has defaults for unset colours. */
function applyBranding(): void {
  const { palette, logo } = siteStore.get() ?? {};
  for (const name of ['accent', 'tint', 'darkAccent', 'darkTint'] as const) {
    document.documentElement.style.setProperty(`--own-${name}`, palette?.[name] ?? null);
  }
  const icon = document.querySelector<HTMLLinkElement>('link[rel=icon]');
  if (!icon) return;
  icon.dataset.original ??= icon.href;
  icon.href = logo && !isWordmark(logo) ? logo.url : icon.dataset.original;
}

/** A wide logo is taken to contain the academy's name, which is then not written beside it. */
export const isWordmark = ({ width, height }: LogoImage): boolean => width > 1.6 * height;

applyBranding();
siteStore.subscribe(applyBranding);
