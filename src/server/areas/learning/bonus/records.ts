import { endBonus, giveBonus, saveBonus } from '../../../../contracts/learning/bonus';
import { isoTime } from '../../../platform/clock';
import { describeAudience } from '../../content/catalog/audiences';
import { readCatalog } from '../../content/catalog/catalog';
import { titleOfModule } from '../../content/catalog/module-title';
import type { DataSection } from '../../personal-data';
import { logEdit, type AuditAction, type SubjectReader } from '../../site/audit/actions';

// What the audit log and a customer's download say about bonus modules.

const moduleSubject: SubjectReader = async (db, id) => {
  const catalog = await readCatalog(db);
  const module = catalog.allModules.find((each) => each.id === id);
  if (!module) return undefined;
  const audience = module.bonus && (describeAudience(catalog, module.bonus.audience) || 'einzelne Kunden');
  return { name: titleOfModule(catalog, module), fields: { 'Bonus für': audience ?? '' } };
};

const giftsSubject: SubjectReader = async (db, id) => {
  const catalog = await readCatalog(db);
  const given = catalog.bonusModules.filter(({ bonus }) => bonus.userIds.has(id));
  return { userId: id, fields: { Bonusmodule: given.map((module) => titleOfModule(catalog, module)).join(', ') } };
};

export const bonusAuditActions: AuditAction[] = [
  logEdit(saveBonus, 'Bonusmodul eingerichtet', moduleSubject),
  logEdit(endBonus, 'Bonusmodul in die Reihenfolge zurückgestellt', moduleSubject),
  logEdit(giveBonus, 'Bonusmodule eines Kunden geändert', giftsSubject),
];

export const bonusGifts: DataSection = {
  key: 'bonusModules',
  title: 'Bonusmodule, die du persönlich bekommen hast',
  labels: { module: 'Modul', givenAt: 'Bekommen' },
  async read(db, { id }) {
    const catalog = await readCatalog(db);
    const gifts = await db
      .selectFrom('bonus_gifts')
      .selectAll()
      .where('user_id', '=', id)
      .orderBy('given_at')
      .execute();
    return gifts.map(({ module_id, given_at }) => {
      const module = catalog.allModules.find((each) => each.id === module_id);
      return { module: module ? titleOfModule(catalog, module) : 'Gelöscht', givenAt: isoTime(given_at) };
    });
  },
};
