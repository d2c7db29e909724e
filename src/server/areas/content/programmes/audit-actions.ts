import { nameOfPackage } from '../../../../common/package-name';
import type { PackageDetails } from '../../../../contracts/content/content';
import * as calls from '../../../../contracts/content/programmes';
import { logCall, logCreation, logEdit, type AuditAction, type SubjectReader } from '../../site/audit/actions';
import { yesOrNo, type AuditFields } from '../../site/audit/entries';
import { packagesIn, readCatalog } from '../catalog/catalog';

const ORDERS = { strict: 'Video für Video', modules: 'Modul für Modul', free: 'Frei' };

const lengthText = ({ unit, count }: PackageDetails['length']) =>
  ({
    months: count === 1 ? '1 Monat' : `${count} Monate`,
    days: count === 1 ? '1 Tag' : `${count} Tage`,
    unlimited: 'Unbegrenzt',
    'while-paid': 'Solange bezahlt',
  })[unit];

export const termFields = ({ includes, accessEndsWithTerm, ...details }: PackageDetails): AuditFields => ({
  Name: details.name,
  'Wird angeboten': yesOrNo(details.active),
  Archiviert: yesOrNo(details.archived),
  Laufzeit: lengthText(details.length),
  'Zugang endet mit der Laufzeit':
    accessEndsWithTerm === undefined ? 'Laut Einstellungen' : yesOrNo(accessEndsWithTerm),
  '1:1-Calls': { secret: JSON.stringify(details.oneToOnePlan) },
  Gruppencalls: yesOrNo(includes.calls),
  Community: yesOrNo(includes.community),
  Workbook: yesOrNo(includes.workbook),
  Willkommenspaket: yesOrNo(includes.welcomePackage),
  Handynummer: yesOrNo(details.includesMobileNumber),
  Preis: details.priceText,
  Kauflink: details.checkoutUrl,
});

const packageSubject: SubjectReader = async (db, id) => {
  const details = (await readCatalog(db)).packages.find((each) => each.details.id === id)?.details;
  return details && { name: nameOfPackage(details), fields: { Module: String(details.moduleCount) } };
};

const programmeSubject: SubjectReader = async (db, id) => {
  const catalog = await readCatalog(db);
  const programme = catalog.programmes.find((each) => each.id === id);
  if (!programme) return undefined;
  const { name, order, archived, sharing, offline } = programme;
  const packages = packagesIn(catalog, id).map(({ details }) => nameOfPackage(details));
  return {
    name,
    fields: {
      Name: name,
      Reihenfolge: ORDERS[order],
      Archiviert: yesOrNo(archived),
      'Antworten teilen': yesOrNo(sharing),
      'Offline speichern': yesOrNo(offline === true),
      Pakete: packages.join(', '),
    },
  };
};

const allProgrammes: SubjectReader = async (db) => ({
  fields: { Programme: (await readCatalog(db)).programmes.map(({ name }) => name).join(', ') },
});

export const programmeActions: AuditAction[] = [
  logCreation(calls.createProgramme, 'Programm angelegt', 'programmes', programmeSubject),
  logCreation(calls.copyProgramme, 'Programm als Kopie angelegt', 'programmes', programmeSubject),
  logEdit(calls.updateProgramme, 'Programm bearbeitet', programmeSubject),
  logEdit(calls.orderProgrammes, 'Programme geordnet', allProgrammes),
  logCall(calls.deleteProgramme, 'Programm gelöscht', programmeSubject),
  logCreation(calls.createPackage, 'Paket angelegt', 'packages', packageSubject),
  logCreation(calls.copyPackage, 'Paket als Kopie angelegt', 'packages', packageSubject),
  logEdit(calls.addModulesToPackage, 'Module in ein Paket übernommen', packageSubject),
  logEdit(calls.orderPackages, 'Pakete geordnet', programmeSubject),
  logCall(calls.deletePackage, 'Paket gelöscht', packageSubject),
];
