import { DAY, HOUR } from '../../../platform/clock';
import type { Services } from '../../../platform/services';
import { findByLoginName } from '../../accounts/login-names';
import { writeEntry } from '../../learning/workbook/journal';
import { readStored, writeStored } from '../../site/settings/store';

const ANNAS_JOURNAL = [
  {
    daysAgo: 33,
    text: 'Dies ist ein Beispieleintrag. Heute habe ich angefangen. Ich bin neugierig und ein bisschen nervös.',
  },
  {
    daysAgo: 12,
    text: 'Langer Spaziergang am Fluss, ohne Handy. 🌿\n\nMir ist aufgefallen, wie oft ich „kein Problem“ sage, wenn es sehr wohl eines ist. Ich will das eine Woche lang nur beobachten, ohne mich dafür zu schelten.',
  },
  { daysAgo: 2, text: 'Ich habe abgesagt, freundlich und ohne lange Begründung. Die Welt steht noch. 😊' },
];

export async function seedJournal({ db, clock }: Services): Promise<void> {
  const anna = await findByLoginName(db, 'anna');
  if (!anna || (await readStored(db, { demoJournal: false })).demoJournal) return;
  for (const [index, { daysAgo, text }] of ANNAS_JOURNAL.entries()) {
    const writtenAt = clock() - daysAgo * DAY - index * HOUR;
    await writeEntry(db, { userId: anna.id, key: `beispiel-${index + 1}` }, { text, writtenAt });
  }
  await writeStored(db, { demoJournal: true });
}
