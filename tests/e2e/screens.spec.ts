import { expect } from '@playwright/test';
import { brokenWords, violations } from '../support/accessibility';
import { button, DESKTOP, expectPlaying, PHONE, test, visit } from '../support/browser';
import { isThorough } from '../support/thorough';

/** The address, the heading, and a button to press for a popup or for the form's errors. */
const screens = {
  guest: [
    ['/', 'Willkommen zurück'],
    ['/einloggen', 'Willkommen zurück', 'Anmelden'],
    ['/anmelden', 'Ohne Passwort anmelden', 'Link zum Anmelden schicken'],
    ['/anmelden/abc', 'Dieser Link gilt nicht mehr'],
    ['/passwort-vergessen', 'Passwort vergessen'],
    ['/passwort-zurucksetzen/abc', 'Passwort zurücksetzen'],
    ['/mitmachen/die-5-tage-challenge', 'Die 5-Tage-Challenge'],
    ['/einrichten/abc', 'Richte deine Academy ein'],
  ],
  anna: [
    ['/dashboard', 'Schön, dass du da bist, Anna.'],
    ['/videomaterialen', 'Videomaterialien'],
    ['/videomaterialen/5', 'Gesunde Grenzen'],
    ['/videomaterialen/5', 'Gesunde Grenzen', 'Vorschau'],
    ['/videomaterialen/4', 'Gefühle verstehen'],
    ...[undefined, 'Lesen', 'Öffnen'].map((press) => ['/videomaterialen/43', 'Deine Schreibwerkstatt', press]),
    ['/videomaterialen-gruppe', 'Gruppencalls'],
    ['/meine-notizen', 'Meine Notizen'],
    ...['antworten', 'tagebuch', 'notizen'].map((part) => [`/workbook?teil=${part}`, 'Workbook']),
    ['/workbook?teil=tagebuch', 'Workbook', 'Eintrag löschen'],
    ['/gruppencalls', 'Termine'],
    ['/gruppencalls', 'Termine', 'Kalender abonnieren'],
    ['/dashboard', 'Schön, dass du da bist, Anna.', 'Thema senden'],
    ['/dashboard', 'Schön, dass du da bist, Anna.', 'Eine Begrüßung von Maria'],
    ['/call-buchen', 'Dein 1:1-Call mit Maria'],
    ['/suche', 'Suche'],
    ['/gespeichert', 'Gespeichert'],
    ['/videomaterialen/5', 'Gesunde Grenzen', 'Offline'],
    ['/paket-andern', 'Paket ändern', 'Senden'],
    ['/support', 'Support', 'Senden'],
    ['/support', 'Support', 'Screenshot 1 ansehen'],
    ['/profil', 'Profil'],
    ['/passwort-andern', 'Passwort ändern', 'Speichern'],
    ['/module/5', 'Aktive Module'],
    ['/sicherheit', 'Sicherheit'],
  ],
  yara: [
    ['/dashboard', 'Schön, dass du da bist, Yara.'],
    ['/videomaterialen', 'Videomaterialien'],
    ['/gruppencalls', 'Termine'],
  ],
  eva: [
    ['/dashboard', 'Schön, dass du da bist, Eva.'],
    ['/abschluss', 'Du hast es geschafft, Eva.'],
    ['/abschluss', 'Du hast es geschafft, Eva.', 'Löschen'],
  ],
  doris: [['/call-buchen', 'Dein 1:1-Call mit Maria', 'Termin buchen']],
  clara: [undefined, 'Verschieben', 'Absagen', 'Anliegen bearbeiten'].map((press) => [
    '/call-buchen',
    'Dein 1:1-Call mit Maria',
    press,
  ]),
  xenia: [['/dashboard', 'Schön, dass du da bist, Xenia.']],
  hanna: [
    ['/dashboard', 'Schön, dass du da bist, Hanna.'],
    ['/videomaterialen', 'Videos und Calls'],
  ],
  assistenz: [
    ['/', 'Dashboard'],
    ['/anfragen', 'Anfragen'],
    ['/kunden/2', 'Anna Beispiel'],
    ['/kunden-bearbeiten/40', 'Kunden bearbeiten'],
    ['/kunden-bearbeiten/40', 'Kunden bearbeiten', 'Einladung senden'],
    ['/neuen-kunden-hinzufuegen', 'Neuen Kunden hinzufügen'],
    ['/termine', 'Termine'],
    ['/einstellungen', 'Nicht für die Assistenz'],
  ],
  admin: [
    ['/', 'Dashboard'],
    ['/', 'Dashboard', /^Ansehen/],
    ['/', 'Dashboard', /^Zurückstellen/],
    ['/?art=welcome-package', 'Dashboard'],
    ['/?art=welcome-package', 'Dashboard', /^An diese/],
    ['/packliste', 'Packliste'],
    ['/packliste', 'Packliste', /^Adresse eintragen/],
    ['/anfragen', 'Anfragen'],
    ['/anfragen', 'Anfragen', /^Zuordnen/],
    ['/anfragen', 'Anfragen', /^Videos unterwegs ansehen/],
    ['/anfragen', 'Anfragen', 'Vorlagen'],
    ['/anfragen', 'Anfragen', /^Was soll sich in deinem Leben/],
    ['/rueckmeldungen', 'Abschlüsse'],
    ['/abschluss', 'Abschluss'],
    ['/abschluss?programm=1&vorschau', 'Du hast es geschafft, Anna.'],
    ['/kunden/6', 'Eva Exempel'],
    ['/kunden/6?bereich=fortschritt', 'Eva Exempel'],
    ['/kunden-importieren', 'Kunden importieren'],
    ['/gruppen', 'Gruppen'],
    ['/gruppen', 'Gruppen', 'Neue Gruppe'],
    ['/kunden/18?bereich=zugaenge', 'Rosa Platzhalter'],
    ['/kunden/42', 'Yara Beispiel'],
    ...['Weiteren Zugang geben', 'Paket wechseln'].map((press) => [
      '/kunden/42?bereich=zugaenge',
      'Yara Beispiel',
      press,
    ]),
    ['/kunden/16?bereich=zugaenge', 'Özlem Vorlage'],
    ['/', 'Dashboard', /^Zugang beenden/],
    ['/einstellungen?bereich=verkauf', 'Einstellungen', 'Produkt zuordnen'],
    ...['Neue Anmeldeseite', 'Bearbeiten: Beispiel-Newsletter'].map((press) => [
      '/einstellungen?bereich=verbindungen',
      'Einstellungen',
      press,
    ]),
    ['/kunden/2', 'Anna Beispiel'],
    ...['workbook', 'fortschritt', 'kontakt'].map((tab) => [`/kunden/2?bereich=${tab}`, 'Anna Beispiel']),
    ...['Weitere Aktionen', 'Notiz bearbeiten'].map((press) => ['/kunden/2', 'Anna Beispiel', press]),
    ['/kunden/2?bereich=zugaenge', 'Anna Beispiel', 'Verlängern'],
    ['/kunden/2?bereich=fortschritt', 'Anna Beispiel', 'Call eintragen'],
    ['/kunden/2?bereich=kontakt', 'Anna Beispiel', 'Postadresse bearbeiten'],
    ['/kunden/4', 'Clara Probe'],
    ['/ansicht/2/videomaterialen/5', 'Gesunde Grenzen'],
    ['/ansicht/2/videomaterialen/5', 'Gesunde Grenzen', /gesperrt\?$/i],
    ['/ansicht/2/workbook', 'Workbook'],
    ['/termine', 'Termine'],
    ['/buchungszeiten', 'Buchungszeiten'],
    ['/buchungszeiten', 'Buchungszeiten', 'Kalender verbinden'],
    ['/buchungszeiten', 'Buchungszeiten', 'Buchung ausschalten'],
    ['/gruppencalls', 'Gruppencalls'],
    ['/gruppencalls', 'Gruppencalls', 'Wochentermin ändern'],
    ['/gruppencalls', 'Gruppencalls', 'Weiteren Termin anlegen'],
    ['/e-mails', 'E-Mails'],
    ['/protokoll', 'Protokoll'],
    ...[undefined, /bis zu deiner Antwort/, 'Videos vergleichen'].map((press) => ['/einblicke', 'Einblicke', press]),
    ['/e-mails', 'E-Mails', 'An Kunden schreiben'],
    ...[/^Ändern/, /^Jetzt senden/].map((press) => ['/e-mails', 'E-Mails', press]),
    ['/einstellungen?bereich=wortlaut', 'Einstellungen', /^Einladung/],
    ['/package-managment?paket=1', 'Pakete', 'Laufzeit und 1:1-Calls ändern'],
    ['/aktive-kunden', 'Aktive Kunden'],
    ['/abgeschlossene-kunden', 'Abgeschlossene Kunden'],
    ['/abgeschlossene-kunden', 'Abgeschlossene Kunden', /löschen$/],
    ['/neuen-kunden-hinzufuegen', 'Neuen Kunden hinzufügen'],
    ['/kunden-bearbeiten/40', 'Kunden bearbeiten', 'Einladungslink kopieren'],
    ['/aktive-module', 'Aktive Module'],
    ['/module/1', 'Aktive Module'],
    ['/package-managment', 'Pakete'],
    ['/package-managment?paket=1', 'Pakete'],
    ['/package-managment?paket=1', 'Pakete', 'Neues Modul'],
    ['/package-managment?paket=1', 'Pakete', 'Ein Modul pro Woche'],
    ['/package-managment?paket=1', 'Pakete', 'Leistungen und Preis ändern'],
    ['/package-managment?paket=1', 'Pakete', 'Module übernehmen'],
    ['/package-managment', 'Pakete', 'Programme'],
    ['/package-managment', 'Pakete', 'Neues Paket'],
    ['/package-managment?modul=1', 'Pakete'],
    ['/package-managment?modul=1', 'Pakete', 'Termin des Moduls ändern'],
    ['/package-managment?modul=1', 'Pakete', / bearbeiten$/],
    ['/package-managment?modul=1', 'Pakete', 'Video per Link hinzufügen'],
    ['/package-managment?modul=1', 'Pakete', 'Zum Bonusmodul machen'],
    ['/package-managment?modul=43', 'Pakete', 'Einleitung ändern'],
    ...[undefined, 'Text schreiben', 'Übung anlegen', 'Deine drei Grenzen bearbeiten'].map((press) => [
      '/package-managment?modul=43',
      'Pakete',
      press,
    ]),
    ['/videomaterialen', 'Videomaterialien'],
    ['/videomaterialen-gruppe', 'Gruppencalls'],
    ['/videomaterialen-gruppe', 'Gruppencalls', / bearbeiten$/],
    ['/support', 'Support'],
    ['/profil', 'Profil'],
    ...[
      'texte',
      'links',
      'begleitung',
      'aussehen',
      'ueber-dich',
      'wortlaut',
      'mail',
      'verkauf',
      'verbindungen',
      'dateien',
      'anmeldung',
      'sicherung',
      'zustand',
    ].map((part) => [`/einstellungen?bereich=${part}`, 'Einstellungen']),
    ['/neuen-kunden-hinzufuegen?assistenz', 'Assistenz hinzufügen'],
  ],
};

const overflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

const TABLET = { width: 768, height: 1024 };
/** The desktop at 200 %. */
const ZOOMED = { width: 700, height: 450 };

const looks = [
  { name: '390 px', viewport: PHONE, colorScheme: 'light' },
  { name: '1400 px', viewport: DESKTOP, colorScheme: 'light' },
  { name: '320 px in the dark theme', viewport: { width: 320, height: 640 }, colorScheme: 'dark' },
] as const;

/** The looks take turns at being a screen's first, in which it loads. A quick run checks only that one. */
const looksOf = (index: number) => (isThorough ? [0, 1, 2] : [0]).map((turn) => looks[(index + turn) % looks.length]);

async function takeOn(page, { viewport, colorScheme }) {
  await page.setViewportSize(viewport);
  await page.emulateMedia({ colorScheme });
  // Parts that scripts lay out follow a new size one frame later.
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}

async function open(page, url: string, heading: string) {
  await page.goto(url);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
  await expect(page.locator('[data-skeleton]')).toHaveCount(0);
}

async function faultsOf(page, where: string, { name, viewport }) {
  const faults = await violations(page, `${where} at ${name}`);
  for (const size of viewport === DESKTOP ? [TABLET, ZOOMED, DESKTOP] : [viewport]) {
    await page.setViewportSize(size);
    await expect.poll(() => overflow(page), `${where} scrolls sideways at ${size.width} px`).toBe(0);
    faults.push(...(await brokenWords(page)).map((word) => `${where} cuts "${word}" at ${size.width} px`));
  }
  return faults;
}

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const SOUND = 'meets WCAG 2.2 AA, cuts no word and does not scroll sideways';

for (const [who, list] of Object.entries(screens)) {
  test(`every screen of ${who} ${SOUND}`, async ({ page, demo }) => {
    test.slow();
    if (who !== 'guest') await visit(page, await demo.member(who), '/profil');
    const faults = [];
    for (const [index, [path, heading]] of list.filter(([, , press]) => !press).entries()) {
      for (const [turn, look] of looksOf(index).entries()) {
        await takeOn(page, look);
        if (turn === 0) await open(page, demo.url + path, heading);
        faults.push(...(await faultsOf(page, path, look)));
      }
    }
    expect(faults).toEqual([]);
  });

  const pressed = list.filter(([, , press]) => press);
  test(`every popup, menu and form error of ${who} ${SOUND}`, async ({ page, demo }) => {
    test.slow();
    if (who !== 'guest') await visit(page, await demo.member(who), '/profil');
    const faults = [];
    for (const look of looks) {
      await takeOn(page, look);
      for (const [path, heading, press] of pressed.filter((_, index) => looksOf(index).includes(look))) {
        await open(page, demo.url + path, heading);
        await button(page, press).first().click();
        await page.locator('[role=dialog], [role=menu], [role=alert], [data-toast]').first().waitFor();
        await expect(page.locator('[data-skeleton]')).toHaveCount(0);
        if (press === 'Vorschau') await expectPlaying(page);
        faults.push(...(await faultsOf(page, `${path} ${press}`, look)));
      }
      if (who === 'anna') {
        await page.goto(`${demo.url}/suche`);
        await page.getByLabel('Suchbegriff').fill('satz');
        await page
          .getByRole('link', { name: /Deine Notiz/ })
          .first()
          .waitFor();
        faults.push(...(await violations(page, `search results at ${look.name}`)));
      }
      if (who !== 'guest' && look.viewport !== DESKTOP) {
        await open(page, `${demo.url}/profil`, 'Profil');
        await button(page, 'Menü öffnen').click();
        faults.push(...(await violations(page, `menu at ${look.name}`)));
        // The open menu is an entry in the history, and would outlast a reload.
        await page.goBack();
      }
    }
    expect(faults).toEqual([]);
  });
}

test('an unknown address says so and leads home', async ({ page, demo, tolerated }) => {
  tolerated.push(/404.*\/gibt-es-nicht/);
  await page.goto(`${demo.url}/gibt-es-nicht`);
  await expect(page.getByRole('link', { name: 'Zur Startseite' })).toBeVisible();
  expect(await violations(page, 'not found')).toEqual([]);
});
