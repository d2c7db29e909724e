import { quotingTitles } from '../../../../common/ending';
import { markFinishesRead, saveEndingSettings } from '../../../../contracts/learning/ending-office';
import { readCatalog } from '../../content/catalog/catalog';
import { packageWithProgramme } from '../../membership/names';
import type { DataSection } from '../../personal-data';
import { logCall, logEdit, type AuditAction, type SubjectReader } from '../../site/audit/actions';
import { yesOrNo } from '../../site/audit/entries';
import { presentFeedback, timeIfAny } from './feedback';
import { readEndingSettings } from './settings';

// What the audit log and a customer's download say about the end of a programme.

const settingsSubject: SubjectReader = async (db, id) => {
  const catalog = await readCatalog(db);
  const programme = catalog.programmes.find((each) => each.id === id);
  if (!programme) return undefined;
  const settings = await readEndingSettings(db, catalog, id);
  const offers = {
    none: 'Keines',
    larger: 'Das nächstgrößere Paket',
    package: settings.offerPackage ? packageWithProgramme(catalog, settings.offerPackage) : '',
    link: `${settings.offerTitle} (${settings.offerUrl})`,
  };
  return {
    name: programme.name,
    fields: {
      Abschlussseite: yesOrNo(settings.on),
      'E-Mail an dich': yesOrNo(settings.mailsCoach),
      Abschiedsworte: { secret: settings.farewell },
      Fragen: settings.questions.join(' / '),
      Teilnahmebescheinigung: yesOrNo(settings.certificate),
      'Text der Bescheinigung': settings.certificateText,
      'Nächstes Angebot': offers[settings.offer],
      'Text zum Angebot': { secret: settings.offerText },
    },
  };
};

export const endingAuditActions: AuditAction[] = [
  logEdit(saveEndingSettings, 'Abschluss eines Programms bearbeitet', settingsSubject),
  logCall(markFinishesRead, 'Abschlüsse als gelesen markiert'),
];

export const finishesSection: DataSection = {
  key: 'finishes',
  title: 'Abschlüsse und Rückmeldungen',
  labels: {
    programme: 'Programm',
    startedOn: 'Beginn',
    finishedOn: 'Abgeschlossen',
    modules: 'Module',
    lessons: 'Lektionen',
    feedback: 'Rückmeldung',
    question: 'Frage',
    feedbackAt: 'Gesendet',
    quoting: 'Erlaubnis',
    quotingWording: 'Wortlaut der Erlaubnis',
    quotingAt: 'Gewählt',
    narrowedAt: 'Zuletzt eingeschränkt',
  },
  codes: { quoting: quotingTitles },
  async read(db, { id }) {
    const rows = await db
      .selectFrom('finishes')
      .innerJoin('programmes', 'programmes.id', 'programme_id')
      .selectAll('finishes')
      .select('programmes.name')
      .where('user_id', '=', id)
      .orderBy('programme_id')
      .execute();
    return rows.map((row) => ({
      programme: row.name,
      startedOn: row.started_on,
      finishedOn: row.finished_on,
      modules: row.module_count,
      lessons: row.lesson_count,
      feedback: presentFeedback(row).answers,
      feedbackAt: timeIfAny(row.feedback_at) ?? null,
      quoting: row.quoting,
      quotingWording: row.quoting_wording,
      quotingAt: timeIfAny(row.quoting_at) ?? null,
      narrowedAt: timeIfAny(row.narrowed_at) ?? null,
    }));
  },
};
