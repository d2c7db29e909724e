/**
 * The web app's routes. The server builds mailed links from them. They are released, so even their misspellings must
 * stay.
 */
export const routes = {
  root: '/',
  login: '/einloggen',
  forgotPassword: '/passwort-vergessen',
  resetPassword: '/passwort-zurucksetzen/:token',
  dashboard: '/dashboard',
  navigate: '/navigate/:route',
  addCustomer: '/neuen-kunden-hinzufuegen',
  activeCustomers: '/aktive-kunden',
  completedCustomers: '/abgeschlossene-kunden',
  editCustomer: '/kunden-bearbeiten/:id',
  profile: '/profil',
  changePassword: '/passwort-andern',
  support: '/support',
  activeModules: '/aktive-module',
  moduleDetail: '/module/:id',
  packages: '/package-managment',
  modules: '/videomaterialen',
  moduleVideos: '/videomaterialen/:id',
  recordings: '/videomaterialen-gruppe',
  upgrade: '/paket-andern',
  loginByMail: '/anmelden',
  loginLink: '/anmelden/:token',
  setup: '/einrichten/:token',
  settings: '/einstellungen',
  notes: '/meine-notizen',
  workbook: '/workbook',
  saved: '/gespeichert',
  search: '/suche',
  groupCalls: '/gruppencalls',
  appointments: '/termine',
  hours: '/buchungszeiten',
  booking: '/call-buchen',
  inbox: '/anfragen',
  customer: '/kunden/:id',
  people: '/auswahl',
  packingList: '/packliste',
  mails: '/e-mails',
  importCustomers: '/kunden-importieren',
  groups: '/gruppen',
  security: '/sicherheit',
  auditLog: '/protokoll',
  unsubscribe: '/erinnerung-abbestellen/:token',
  signup: '/mitmachen/:page',
  ending: '/abschluss',
  feedback: '/rueckmeldungen',
  insights: '/einblicke',
} as const;

const fill = (route: string) => (value: string | number) => route.replace(/:\w+/, String(value));

export const SOUND_PARAMETER = 'ton';

const at = (second?: number) => (second === undefined ? '' : `&t=${Math.floor(second)}`);

/** Opens the form for a new customer with the role of an assistant. */
export const ASSISTANT_PARAMETER = 'assistenz';

export const pathTo = {
  resetPassword: fill(routes.resetPassword),
  /** The same screen as a reset, worded as a welcome. */
  invitation: (token: string) => `${fill(routes.resetPassword)(token)}?einladung`,
  loginLink: fill(routes.loginLink),
  setup: fill(routes.setup),
  editCustomer: fill(routes.editCustomer),
  customer: fill(routes.customer),
  auditLog: (userId: number) => `${routes.auditLog}?kunde=${userId}`,
  request: (id: number) => `${routes.inbox}?anfrage=${id}`,
  ownRequest: (id: number) => `${routes.support}?anfrage=${id}`,
  supportReply: (id: number) => `${routes.support}?antwort=${id}`,
  unsubscribe: fill(routes.unsubscribe),
  moduleDetail: fill(routes.moduleDetail),
  moduleVideos: fill(routes.moduleVideos),
  packageEditor: (part: 'paket' | 'modul', id: number) => `${routes.packages}?${part}=${id}`,
  addAssistant: () => `${routes.addCustomer}?${ASSISTANT_PARAMETER}`,
  settings: (
    part:
      | 'links'
      | 'mail'
      | 'dateien'
      | 'begleitung'
      | 'wortlaut'
      | 'ueber-dich'
      | 'verkauf'
      | 'zustand'
      | 'sicherung'
      | 'verbindungen',
  ) => `${routes.settings}?bereich=${part}`,
  player: (moduleId: number, videoId: number, second?: number) =>
    `${fill(routes.moduleVideos)(moduleId)}?video=${videoId}${at(second)}`,
  /** The player with sound only. */
  listening: (moduleId: number, videoId: number) =>
    `${fill(routes.moduleVideos)(moduleId)}?video=${videoId}&${SOUND_PARAMETER}`,
  recordingPlayer: (id: number, second?: number) => `${routes.recordings}?aufzeichnung=${id}${at(second)}`,
};

const patterns = Object.entries(routes).map(([name, route]) => ({
  name,
  pattern: new RegExp(`^${route.replace(/:\w+/, '[\\w-]+')}/?$`),
}));

/** The key in `routes` of the route that matches this path. */
export const routeOf = (pathname: string): string | undefined =>
  patterns.find(({ pattern }) => pattern.test(pathname))?.name;

export const isOwnRoute = (pathname: string): boolean => routeOf(pathname) !== undefined;

export const PROGRAMME_PARAMETER = 'programm';

/** For a mail about one programme, so that a customer with several arrives in it. */
export const dashboardIn = (programmeId?: number): string =>
  routes.dashboard + (programmeId ? `?${PROGRAMME_PARAMETER}=${programmeId}` : '');

export const TAB_PARAMETER = 'bereich';
export type CustomerTab = 'verlauf' | 'workbook' | 'fortschritt' | 'zugaenge' | 'kontakt';

/** A customer's page, opened at one of her programmes. Without one, at her main one. */
export function pathToCustomerIn(id: number, programmeId: number | undefined | false, tab?: CustomerTab): string {
  const query = [programmeId && `${PROGRAMME_PARAMETER}=${programmeId}`, tab && `${TAB_PARAMETER}=${tab}`];
  return [pathTo.customer(id), query.filter(Boolean).join('&')].filter(Boolean).join('?');
}
