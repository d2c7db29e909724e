import { packageById, readCatalog } from '../content/catalog/catalog';
import type { PersonalData } from '../personal-data';
import { isClosedForPayment } from './access';
import { readMember } from './members';

export const statusCodes = { active: 'aktiv', completed: 'abgeschlossen' };

export const personalData: PersonalData = {
  account: {
    labels: {
      termStart: 'Start',
      termEnd: 'Ende',
      pausedSince: 'Pausiert seit',
      closedForPayment: 'Grund für die Zugangssperre',
      everythingOpen: 'Alle Videos geöffnet',
      welcomePackageSentOn: 'Willkommenspaket verschickt',
    },
    codes: {
      status: statusCodes,
      closedForPayment: { 'payment-missed': 'Zahlung ausgeblieben', refunded: 'Erstattung' },
    },
    async read(db, user, now) {
      const { packageId, status, term, barrier, everythingOpen } = await readMember(db, user, now);
      const { start, end, pausedSince = null } = term;
      return {
        package: packageById(await readCatalog(db), packageId).details.label,
        status,
        termStart: start,
        termEnd: term.endless ? null : end,
        pausedSince,
        closedForPayment: isClosedForPayment(barrier) ? barrier : null,
        everythingOpen,
        welcomePackageSentOn: user.welcome_package_sent_on,
      };
    },
  },
};
