import { isoTime } from '../../platform/clock';
import { readCatalog } from '../content/catalog/catalog';
import { titleOfModule } from '../content/catalog/module-title';
import type { DataSection, PersonalData } from '../personal-data';
import { answerSections, eraseAnswerPhotos } from './answers/personal-data';
import { bonusGifts } from './bonus/records';
import { journalSection } from './workbook/journal';
import { finishesSection } from './ending/records';

const positionLabels = { title: 'Video', seconds: 'Bei Sekunde' };

const notes: DataSection = {
  key: 'notes',
  title: 'Deine Notizen',
  // Her notes are private, so the coach's download leaves them out.
  onlyFor: 'herself',
  labels: positionLabels,
  async read(db, { id }) {
    const rows = await db.selectFrom('notes').selectAll().where('user_id', '=', id).orderBy('id').execute();
    return rows.map(({ title, seconds, text, created_at }) => ({
      title,
      seconds: Math.floor(seconds),
      text,
      createdAt: isoTime(created_at),
    }));
  },
};

const completions: DataSection = {
  key: 'completions',
  title: 'Abgeschlossene Videos',
  labels: { module: 'Modul', title: 'Video', completedAt: 'Abgeschlossen' },
  async read(db, { id }) {
    const rows = await db
      .selectFrom('completions')
      .innerJoin('videos', 'videos.id', 'video_id')
      .innerJoin('modules', 'modules.id', 'module_id')
      .select(['videos.name', 'modules.name as module', 'completed_at'])
      .where('user_id', '=', id)
      .orderBy('completed_at')
      .execute();
    return rows.map((row) => ({ module: row.module, title: row.name, completedAt: isoTime(row.completed_at) }));
  },
};

const viewings: DataSection = {
  key: 'viewings',
  title: 'Zuletzt gesehene Stellen',
  labels: { ...positionLabels, watchedAt: 'Gesehen' },
  async read(db, { id }) {
    const videos = await db
      .selectFrom('video_viewings')
      .innerJoin('videos', 'videos.id', 'video_id')
      .select(['name as title', 'position_seconds', 'watched_at'])
      .where('user_id', '=', id)
      .execute();
    const recordings = await db
      .selectFrom('recording_viewings')
      .innerJoin('recordings', 'recordings.id', 'recording_id')
      .select(['title', 'position_seconds', 'watched_at'])
      .where('user_id', '=', id)
      .execute();
    return [...videos, ...recordings].map((row) => ({
      title: row.title,
      seconds: Math.floor(row.position_seconds),
      watchedAt: isoTime(row.watched_at),
    }));
  },
};

const reached: DataSection = {
  key: 'reached',
  title: 'Was dir nach Änderungen am Kurs erhalten bleibt',
  labels: {
    kind: 'Art',
    title: 'Titel',
    completedAt: 'Abgeschlossen',
    openedOn: 'Offen seit',
    seconds: positionLabels.seconds,
  },
  codes: {
    kind: {
      video: 'Video bleibt offen',
      module: 'Material des Moduls bleibt offen',
      passed: 'Modul liegt hinter dir',
      released: 'Modul gilt für dich ohne Termin',
      early: 'Modul wurde vorzeitig für dich geöffnet',
      call: '1:1-Call bleibt fällig',
      shelved: 'Abgeschlossenes Video liegt im Papierkorb',
      shelvedViewing: 'Angesehenes Video liegt im Papierkorb',
    },
  },
  async read(db, { id }) {
    const catalog = await readCatalog(db);
    const { videos, allModules } = catalog;
    const rows = await db.selectFrom('reached').selectAll().where('user_id', '=', id).orderBy('target').execute();
    const moduleNames = new Map(allModules.map((module) => [module.id, titleOfModule(catalog, module)]));
    const kept = rows.map(({ kind, target, opened_on }) => {
      if (kind === 'call') return { kind, title: `${target}. Call` };
      const title = (kind === 'video' ? videos.get(target)?.name : moduleNames.get(target)) ?? 'Gelöscht';
      return { kind, title, ...(opened_on && { openedOn: opened_on }) };
    });
    const shelved = await db.selectFrom('shelved_completions').selectAll().where('user_id', '=', id).execute();
    const viewings = await db.selectFrom('shelved_viewings').selectAll().where('user_id', '=', id).execute();
    return [
      ...kept,
      ...shelved.map((row) => ({ kind: 'shelved', completedAt: isoTime(row.completed_at) })),
      ...viewings.map((row) => ({ kind: 'shelvedViewing', seconds: Math.floor(row.position_seconds) })),
    ];
  },
};

export const personalData: PersonalData = {
  erase: eraseAnswerPhotos,
  sections: [notes, ...answerSections, journalSection, completions, viewings, bonusGifts, finishesSection, reached],
};
