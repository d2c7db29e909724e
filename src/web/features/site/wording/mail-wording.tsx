import { RotateCcw } from 'lucide-react';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import * as z from 'zod/mini';
import { mailTexts, placeholdersOfMail, type MailName, type MailText } from '../../../../common/mail-texts';
import { fillIn, paragraphsOf } from '../../../../common/placeholders';
import { getMailWording, rewordMail } from '../../../../contracts/site/wording';
import { getAvailability } from '../../../../contracts/coaching/booking';
import { getSchedule } from '../../../../contracts/coaching/group-calls';
import { api } from '../../../lib/api';
import { useCallForm } from '../../../lib/forms';
import { useCall } from '../../../lib/queries';
import { saveChange } from '../../../lib/saving';
import { useAcademyName } from '../../../lib/site';
import { Button } from '../../../ui/button';
import { TextArea, TextField } from '../../../ui/field';
import { FormPopup } from '../../../ui/form-popup';
import { MailPreview } from '../../../ui/mail-preview';
import { Rows } from '../../../ui/rows';
import { Section } from '../../../ui/section';
import { Loaded } from '../../../ui/states';
import { placeholderHint, WordingRow } from './wording-row';
import { useDraft } from '../../../lib/drafts';
import { DraftNotice } from '../../../ui/draft-notice';
import { useCoach } from '../../../lib/coach';
import { useUser } from '../../../lib/session';

const titles: Record<MailName, string> = {
  invitation: 'Einladung',
  signup: 'Bestätigung nach der Anmeldeseite',
  reset: 'Passwort vergessen',
  loginLink: 'Link zum Anmelden',
  addressChanged: 'E-Mail-Adresse geändert',
  loginChanged: 'Passkeys oder Einmalcodes geändert',
  reply: 'Antwort auf eine Anfrage',
  threadReply: 'Du hast auf Geteiltes geantwortet',
  upgradeAccepted: 'Paketwechsel angenommen',
  upgradeDeclined: 'Paketwechsel abgelehnt',
  purchaseApplied: 'Kauf mit bestehendem Konto',
  accessAdded: 'Weiterer Zugang',
  upgradeHeld: 'Rate für ein größeres Paket ausgeblieben',
  callReminder: 'Erinnerung vor dem Gruppencall',
  inactivityReminder: 'Erinnerung nach 14 Tagen ohne Besuch',
  termEndReminder: 'Erinnerung vor dem Ende der Laufzeit',
  moduleOpened: 'Ein Modul hat sich geöffnet',
  callMoved: 'Gruppencall verschoben',
  callCancelled: 'Gruppencall abgesagt',
  callRestored: 'Gruppencall findet doch statt',
  callRuleChanged: 'Neuer Wochentermin',
  eventReminder: 'Erinnerung vor einem weiteren Termin',
  eventPlanned: 'Weiterer Termin angelegt oder geändert',
  eventMoved: 'Weiterer Termin verschoben',
  eventCancelled: 'Weiterer Termin abgesagt',
  eventRestored: 'Weiterer Termin findet doch statt',
  eventDeleted: 'Weiterer Termin gelöscht',
  bookingConfirmed: '1:1-Call gebucht',
  bookingMoved: '1:1-Call verschoben',
  bookingCancelled: '1:1-Call selbst abgesagt',
  bookingCalledOff: '1:1-Call von dir abgesagt',
  bookingReminder: 'Erinnerung vor dem 1:1-Call',
  bookingNotice: '1:1-Call gebucht',
  bookingMovedNotice: '1:1-Call verschoben',
  bookingCancelledNotice: '1:1-Call abgesagt',
  bookingReminderNotice: 'Erinnerung vor dem 1:1-Call',
  supportRequest: 'Support-Anfrage',
  requestMessage: 'Weitere Nachricht zu einer Anfrage',
  threadWaiting: 'Jemand hat etwas geteilt',
  upgradeRequest: 'Anfrage zum Paketwechsel',
  topic: 'Themenwunsch',
  finished: 'Ein Programm wurde abgeschlossen',
  quotingNarrowed: 'Erlaubnis zum Zitieren eingeschränkt',
  purchaseNotice: 'Meldung zu einem Kauf',
};

const TO_COACH: MailName[] = [
  'bookingNotice',
  'bookingMovedNotice',
  'bookingCancelledNotice',
  'bookingReminderNotice',
  'supportRequest',
  'requestMessage',
  'threadWaiting',
  'upgradeRequest',
  'topic',
  'finished',
  'quotingNarrowed',
  'purchaseNotice',
];

const titleOf = (name: MailName) => (TO_COACH.includes(name) ? `An dich: ${titles[name]}` : titles[name]);

const SAMPLE_VALUES = {
  vorname: 'Anna',
  nachname: 'Beispiel',
  benutzername: 'anna',
  adresse: 'anna@example.org',
  thema: 'Frage zum Workbook',
  paket: '(Paket)',
  programm: '(Programm)',
  erlaubnis: 'Nicht zitieren',
  modul: 'Modul 2 „Deine Werte“',
  angebot: '(Angebot)',
  ende: '11. Juli',
  laufzeit: 'Deine Laufzeit geht bis zum 11. Juli.',
  tag: 'Donnerstag, 11. März',
  uhrzeit: '20:00',
  bisher: '(bisher)',
  neu: 'Freitag, 12. März, 19:00 Uhr',
  nächster: 'Donnerstag, 18. März, 20:00 Uhr',
  meldung: 'Zahlung ausgeblieben',
  folge: 'Der Zugang ruht, bis die Zahlung eingeht.',
  titel: 'Fragerunde',
  termin: 'Dienstag, 16. März 2027, 19:00 Uhr',
  regel: 'Dienstag um 19:00 Uhr',
  änderung: 'Ein Passkey wurde hinzugefügt.',
};

function MailWordingForm({ name, current, onClose }: { name: MailName; current: MailText; onClose: () => void }) {
  const wording = useCallForm({
    schema: z.required(rewordMail.input),
    defaultValues: current,
    async send(values) {
      await saveChange(api(rewordMail, { params: { name }, input: wording.changed(values) }), [getMailWording]);
      onClose();
    },
  });
  const draft = useDraft(`mail-wording/${name}`, wording.form);
  const [subject, text] = useWatch({ control: wording.form.control, name: ['subject', 'text'] });
  const values = { ...SAMPLE_VALUES, academy: useAcademyName(), coach: useCoach().name };
  const isToCoach = TO_COACH.includes(name);
  const body = { heading: isToCoach ? '' : 'Hallo Anna,', paragraphs: paragraphsOf(fillIn(text, values)) };

  return (
    <FormPopup
      title={titleOf(name)}
      wide
      form={wording}
      otherAction={
        <Button
          variant="quiet"
          icon={RotateCcw}
          onClick={() => wording.form.reset(mailTexts[name], { keepDefaultValues: true })}
        >
          Original einsetzen
        </Button>
      }
      onClose={onClose}
    >
      <DraftNotice draft={draft} />
      <TextField label="Betreff" {...wording.field('subject')} />
      <TextArea label="Text" hint={placeholderHint(placeholdersOfMail(name))} rows={4} {...wording.field('text')} />
      <MailPreview
        toCoach={isToCoach}
        mail={{ to: isToCoach ? 'dich' : 'anna@example.org (Beispiel)', subject: fillIn(subject, values), body }}
      />
    </FormPopup>
  );
}

export function MailWording() {
  const [open, setOpen] = useState<MailName>();
  const academy = useAcademyName();
  const coach = useCoach().name;
  const hasSeries = Boolean(useCall(getSchedule, undefined, { silent: true }).data?.series.length);
  const hasHours = Boolean(useCall(getAvailability, undefined, { silent: true }).data?.windows.length);
  const { hasExercises } = useUser();
  const isUsed = (name: MailName) =>
    (hasSeries || !name.startsWith('event')) &&
    (hasHours || !name.startsWith('booking')) &&
    (hasExercises ?? !name.startsWith('thread'));
  return (
    <Loaded query={useCall(getMailWording)}>
      {(reworded) => (
        <Section title="Deine E-Mails" lead="Anrede, Knopf mit Link und Kleingedrucktes ergänzen wir automatisch.">
          <Rows aria-label="E-Mails">
            {(Object.keys(titles) as MailName[]).filter(isUsed).map((name) => (
              <WordingRow
                key={name}
                title={titleOf(name)}
                note={fillIn((reworded[name] ?? mailTexts[name]).subject, { academy, coach })}
                reworded={name in reworded}
                onOpen={() => setOpen(name)}
              />
            ))}
          </Rows>
          {open && (
            <MailWordingForm
              name={open}
              current={reworded[open] ?? mailTexts[open]}
              onClose={() => setOpen(undefined)}
            />
          )}
        </Section>
      )}
    </Loaded>
  );
}
