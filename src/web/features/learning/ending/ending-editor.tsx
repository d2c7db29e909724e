import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { Link } from 'react-router';
import { endingLimits, farewellPlaceholders } from '../../../../common/ending';
import { limits } from '../../../../common/limits';
import { PROGRAMME_PARAMETER, pathTo, routes } from '../../../../common/paths';
import type { Programme } from '../../../../contracts/content/programmes';
import { certificateFile } from '../../../../contracts/learning/ending';
import { getEndingSettings, type EndingSettings } from '../../../../contracts/learning/ending-office';
import { useCall } from '../../../lib/queries';
import { ButtonLink } from '../../../ui/button';
import { CoachChip } from '../../../ui/coach-chip';
import { DownloadButton } from '../../../ui/download-button';
import { DraftNotice } from '../../../ui/draft-notice';
import { Checkbox, TextArea } from '../../../ui/field';
import { Form, FormActions, SubmitButton } from '../../../ui/form';
import { Page } from '../../../ui/page';
import { Section } from '../../../ui/section';
import { Loaded } from '../../../ui/states';
import { pathToEnding, PREVIEW_PARAMETER } from './links';
import { OfferFields } from './offer-fields';
import { useEndingForm } from './use-ending-form';

const QUESTIONS_HINT = `Eine Frage pro Zeile, höchstens ${endingLimits.questions} Fragen mit je ${limits.nameLength} Zeichen. Ohne Fragen entfällt die Rückmeldung.`;
const PLACEHOLDERS_HINT = `Wir füllen für dich aus: ${farewellPlaceholders.map((name) => `{${name}}`).join(', ')}`;

interface EndingEditorProps {
  programme: Programme;
  programmes: Programme[];
}

function EndingForm({ programme: { id }, programmes, settings }: EndingEditorProps & { settings: EndingSettings }) {
  const ending = useEndingForm(id, settings);
  const { form, field, onSubmit, pending, unsaved, draft } = ending;
  const [isOn, hasCertificate] = useWatch({ control: form.control, name: ['on', 'certificate'] });
  const questions = field('questions');
  // A faulty field never hides, or saving would fail without a word.
  const hasFault = Object.keys(form.formState.errors).length > 0;
  return (
    <Form onSubmit={onSubmit}>
      <DraftNotice draft={draft} />
      <div className="flex flex-col gap-2 card p-5 sm:px-6">
        <Checkbox
          label="Dieses Programm hat einen Abschluss"
          hint="Nimm den Haken heraus bei einer Mitgliedschaft, oder solange du noch Modul um Modul anlegst."
          {...field('on')}
        />
        {isOn && (
          <Checkbox
            label="E-Mail an mich, wenn jemand fertig ist"
            hint="Auf deinem Dashboard erfährst du es in jedem Fall."
            {...field('mailsCoach')}
          />
        )}
      </div>

      {(isOn || hasFault) && (
        <>
          <Section title="Deine Abschiedsworte">
            <TextArea label="Dein Text" rows={7} hint={PLACEHOLDERS_HINT} {...field('farewell')} />
            <div className="mt-4">
              <CoachChip>
                <Link to={pathTo.settings('ueber-dich')} className="text-link">
                  Name und Porträt ändern
                </Link>
              </CoachChip>
            </div>
          </Section>

          <Section
            title="Rückmeldung"
            lead="Ob du daraus zitieren darfst, fragen wir danach getrennt. Gegebene Antworten behalten ihre Frage."
          >
            <TextArea
              label="Deine Fragen"
              rows={4}
              hint={QUESTIONS_HINT}
              {...questions}
              error={questions.error && QUESTIONS_HINT}
            />
          </Section>

          <Section
            title="Teilnahmebescheinigung"
            lead="Ein PDF mit Name, Programm und Zeitraum. Es nennt kein Ergebnis."
          >
            <div className="flex flex-col gap-4">
              <Checkbox label="Bescheinigung ausstellen" {...field('certificate')} />
              {(hasCertificate || form.formState.errors.certificateText) && (
                <TextArea
                  label="Ein Satz zum Inhalt (optional)"
                  rows={2}
                  hint={`Höchstens ${endingLimits.certificateTextLength} Zeichen. Das Muster zeigt ihn nach dem Speichern.`}
                  {...field('certificateText')}
                />
              )}
              <DownloadButton endpoint={certificateFile} params={{ id }} className="sm:self-start">
                Muster ansehen
              </DownloadButton>
            </div>
          </Section>

          <Section title="Dein nächstes Angebot" lead="Wer das Paket oder ein größeres schon hat, sieht es nicht.">
            <OfferFields ending={ending} programmes={programmes} />
          </Section>
        </>
      )}
      <FormActions unsaved={unsaved}>
        <SubmitButton pending={pending}>Speichern</SubmitButton>
      </FormActions>
    </Form>
  );
}

/** `children` lead to the other programmes. */
export function EndingEditor({ children, ...props }: EndingEditorProps & { children: ReactNode }) {
  const { id, name } = props.programme;
  const query = useCall(getEndingSettings, { id }, { gcTime: 0 });
  return (
    <Page
      title="Abschluss"
      lead={`Das bekommt, wer alle Lektionen von „${name}“ abgeschlossen hat. Solange ein Modul des Pakets noch leer ist, gilt niemand als fertig.`}
      back={{ to: `${routes.packages}?${PROGRAMME_PARAMETER}=${id}`, label: 'Pakete' }}
      smallAction={
        <ButtonLink to={`${pathToEnding(id)}&${PREVIEW_PARAMETER}`} icon={Eye}>
          Vorschau
        </ButtonLink>
      }
      narrow
    >
      {children}
      <Loaded query={query}>{(settings) => <EndingForm key={id} settings={settings} {...props} />}</Loaded>
    </Page>
  );
}
