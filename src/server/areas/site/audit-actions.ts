import { mailTexts, type MailName } from '../../../common/mail-texts';
import { deletePortrait, savePortrait } from '../../../contracts/site/coach';
import { settingTitles } from '../../../contracts/site/setting-titles';
import { saveSettings, type Settings } from '../../../contracts/site/settings';
import { deleteLogo, saveLogo } from '../../../contracts/site/site';
import { rewordMail, rewordText } from '../../../contracts/site/wording';
import type { Db } from '../../platform/db/schema';
import { logCall, logDescribed, logEdit, type AuditAction, type SubjectReader } from './audit/actions';
import { yesOrNo } from './audit/entries';
import { readWording } from './branding/wording';
import { readSettings } from './settings/settings';

const settingsSubject: SubjectReader = async (db) => {
  const fields = Object.entries(await readSettings(db)).map(([name, value]): [string, string] => [
    settingTitles[name as keyof Settings],
    typeof value === 'boolean' ? yesOrNo(value) : value,
  ]);
  return { fields: Object.fromEntries(fields) };
};

async function mailWordingSubject(db: Db, { params: { name } }: { params: { name: string } }) {
  if (!Object.hasOwn(mailTexts, name)) return undefined;
  const { subject, text } = (await readWording(db)).rewordedMails[name] ?? mailTexts[name as MailName];
  return { name: subject, fields: { Betreff: subject, Text: text } };
}

export const auditActions: AuditAction[] = [
  logEdit(saveSettings, 'Einstellungen geändert', settingsSubject),
  logCall(saveLogo, 'Logo geändert'),
  logCall(deleteLogo, 'Logo entfernt'),
  logCall(savePortrait, 'Porträt geändert'),
  logCall(deletePortrait, 'Porträt entfernt'),
  {
    contract: rewordMail,
    title: 'Wortlaut einer E-Mail geändert',
    readSubject: mailWordingSubject,
    onlyIfChanged: true,
  },
  logDescribed(rewordText, 'Wortlaut eines Textes geändert', ({ input }) => ({ name: input.text })),
];
