import { farewellPlaceholders } from '../../../../common/ending';
import type { EndingSettings } from '../../../../contracts/learning/ending-office';
import { cachedByRevision, revise } from '../../../platform/db/revisions';
import type { Db, Row } from '../../../platform/db/schema';
import { invalid } from '../../../platform/errors';
import { parseWebAddress } from '../../../platform/web-address';
import { packagesIn, programmeById, readCatalog, type Catalog } from '../../content/catalog/catalog';
import { requireKnownPlaceholders } from '../../site/branding/wording';

const DEFAULTS: Omit<EndingSettings, 'on' | 'offerPackage'> = {
  mailsCoach: true,
  farewell:
    'Hallo {vorname},\n\ndu hast „{programm}“ abgeschlossen. Danke, dass du dir diese Zeit genommen hast und drangeblieben bist.\n\nNimm mit, was dir guttut, und geh in deinem Tempo weiter. Ich wünsche dir von Herzen alles Gute.',
  questions: [
    'Was hat sich für dich verändert?',
    'Was hat dir am meisten geholfen?',
    'Was hättest du dir anders gewünscht?',
  ],
  certificate: false,
  certificateText: '',
  offer: 'larger',
  offerTitle: '',
  offerText: '',
  offerUrl: '',
};

/** Under the catalog's revision, since copying a programme and deleting a package change these rows too. */
const readRows = cachedByRevision('catalog', (db) => db.selectFrom('endings').selectAll().execute());

const choicesIn = (row: Row<'endings'> | undefined) => JSON.parse(row?.choices ?? '{}') as Partial<EndingSettings>;

/** A membership goes on for as long as it is paid, so being up to date in it is no end. */
const isMembership = (catalog: Pick<Catalog, 'packages'>, programmeId: number) =>
  packagesIn(catalog, programmeId).some(({ details }) => details.length.unit === 'while-paid');

export async function readEndingSettings(
  db: Db,
  catalog: Pick<Catalog, 'packages'>,
  programmeId: number,
): Promise<EndingSettings> {
  const row = (await readRows(db)).find(({ programme_id }) => programme_id === programmeId);
  const on = !isMembership(catalog, programmeId);
  return { on, ...DEFAULTS, ...choicesIn(row), offerPackage: row?.offer_package_id ?? null };
}

function tidied(catalog: Catalog, changes: Partial<EndingSettings>): Partial<EndingSettings> {
  const { farewell = '', questions, offerPackage, offerUrl } = changes;
  requireKnownPlaceholders({ farewell }, farewellPlaceholders);
  if (offerPackage && !catalog.packages.some(({ details }) => details.id === offerPackage))
    throw invalid({ offerPackage: 'package-unavailable' });
  const address = offerUrl ? parseWebAddress(offerUrl) : undefined;
  if (offerUrl && !address) throw invalid({ offerUrl: 'invalid-link' });
  return {
    ...changes,
    ...(address && { offerUrl: address.href }),
    // An answer is stored under its question's text, so no question may come twice.
    ...(questions && { questions: [...new Set(questions)] }),
  };
}

function requireWholeOffer({ offer, offerPackage, offerTitle, offerUrl }: EndingSettings): void {
  if (offer === 'package' && !offerPackage) throw invalid({ offerPackage: 'required' });
  if (offer === 'link' && !offerTitle) throw invalid({ offerTitle: 'required' });
  if (offer === 'link' && !offerUrl) throw invalid({ offerUrl: 'required' });
}

export function changeEndingSettings(db: Db, id: number, wanted: Partial<EndingSettings>): Promise<EndingSettings> {
  return revise(db, 'catalog', async (trx) => {
    const catalog = await readCatalog(trx);
    const programme_id = programmeById(catalog, id).id;
    const changes = tidied(catalog, wanted);
    const settings = { ...(await readEndingSettings(trx, catalog, id)), ...changes };
    // An offered package may have been deleted, which must not stand in the way of another change.
    if (Object.keys(changes).some((name) => name.startsWith('offer'))) requireWholeOffer(settings);

    const stored = (await readRows(trx)).find((row) => row.programme_id === id);
    const columns = {
      choices: JSON.stringify({ ...choicesIn(stored), ...changes, offerPackage: undefined }),
      offer_package_id: settings.offerPackage,
    };
    await trx
      .insertInto('endings')
      .values({ programme_id, ...columns })
      .onConflict((conflict) => conflict.column('programme_id').doUpdateSet(columns))
      .execute();
    return settings;
  });
}
