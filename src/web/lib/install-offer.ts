import { createStore } from './store';

interface InstallOffer extends Event {
  /** Opens the browser's own question. It works once. */
  prompt: () => Promise<{ outcome: 'accepted' | 'dismissed' }>;
}

/** Chromium's offer to install the app. */
export const installOffer = createStore<InstallOffer | undefined>(undefined);

/** The offer comes once, often on the login page. Keeping it also holds back the browser's banner there. */
export function keepInstallOffer(): void {
  addEventListener('beforeinstallprompt', (offer) => {
    offer.preventDefault();
    installOffer.set(offer as InstallOffer);
  });
}
