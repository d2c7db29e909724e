import { Gift, MailCheck, Play, Smartphone } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { counted } from '../../../../common/amounts';
import { routes } from '../../../../common/paths';
import { paragraphsOf } from '../../../../common/placeholders';
import {
  getSignupPage,
  requestSignup,
  SIGNUP_LIFETIME_DAYS,
  type PublicSignupPage,
} from '../../../../contracts/connections/signup';
import { api } from '../../../lib/api';
import { codeOf } from '../../../lib/api-error';
import { useDocumentTitle } from '../../../lib/document-title';
import { useCallForm } from '../../../lib/forms';
import { useCall } from '../../../lib/queries';
import { useSite } from '../../../lib/site';
import { Button, inNewTab } from '../../../ui/button';
import { emailInput, FieldError, TextField } from '../../../ui/field';
import { Form, SubmitButton } from '../../../ui/form';
import { GuestPage } from '../../../ui/guest-page';
import { Notice } from '../../../ui/notice';
import { Loaded } from '../../../ui/states';

const USUAL_TEXT = 'Trag deine E-Mail-Adresse ein, und in zwei Minuten kann es losgehen.';

function Promises({ moduleCount, videoCount, hasOtherLessons }: PublicSignupPage) {
  const count = hasOtherLessons ? counted(videoCount, 'Lektion', 'Lektionen') : counted(videoCount, 'Video', 'Videos');
  const videos = count + (moduleCount > 1 ? ` in ${moduleCount} Modulen` : '');
  const promises = [
    { icon: Gift, text: 'Kostenlos, ohne Zahlungsdaten' },
    ...(videoCount > 0 ? [{ icon: Play, text: videos }] : []),
    { icon: Smartphone, text: 'Am Handy und am Computer' },
  ];
  return (
    <ul className="mb-6 flex flex-col gap-2">
      {promises.map(({ icon: Icon, text }) => (
        <li key={text} className="flex items-center gap-3 font-medium">
          <span className="grid size-8 shrink-0 place-items-center rounded-full bg-accent-tint text-accent">
            <Icon size={16} />
          </span>
          {text}
        </li>
      ))}
    </ul>
  );
}

function MailIsOnItsWay({ email, onBack }: { email: string; onBack: () => void }) {
  return (
    <div role="status">
      <span className="mb-4 grid size-14 place-items-center rounded-full bg-done-tint text-done">
        <MailCheck size={26} />
      </span>
      <GuestPage title="Schau in dein Postfach" lead="Nur noch ein Schritt, dann bist du dabei.">
        <p>
          Wir schicken eine E-Mail an <strong className="wrap-anywhere">{email}</strong>. Öffne den Link darin, er gilt{' '}
          {SIGNUP_LIFETIME_DAYS} Tage.
        </p>
        <p className="mt-3 mb-6 text-compact text-muted">
          Nach ein paar Minuten noch nichts da? Dann sieh bitte im Spam-Ordner nach.
        </p>
        <Button className="w-full" onClick={onBack}>
          Adresse korrigieren
        </Button>
      </GuestPage>
    </div>
  );
}

function Invitation({ page, offer }: { page: string; offer: PublicSignupPage }) {
  useDocumentTitle(offer.title);
  const privacyUrl = useSite()?.links.privacyUrl;
  const [sentTo, setSentTo] = useState<string>();
  const { form, field, onSubmit, pending } = useCallForm({
    schema: requestSignup.input,
    defaultValues: { email: '', consent: false },
    async send(input) {
      await api(requestSignup, { params: { page }, input });
      setSentTo(input.email);
      scrollTo(0, 0);
    },
  });
  if (sentTo) return <MailIsOnItsWay email={sentTo} onBack={() => setSentTo(undefined)} />;
  const lacksConsent = Boolean(field('consent').error);

  return (
    <>
      <h1 className="text-[1.75rem] leading-tight wrap-break-word sm:text-4xl">{offer.title}</h1>
      <div className="mt-2 mb-5 flex flex-col gap-2 wrap-break-word whitespace-pre-line text-muted">
        {paragraphsOf(offer.text || USUAL_TEXT).map((paragraph, index) => (
          <p key={index}>{paragraph}</p>
        ))}
      </div>
      <Promises {...offer} />
      <Form onSubmit={onSubmit} className="gap-4!">
        {!offer.mailCanLeave && (
          <Notice tone="warning">Wir können gerade keine E-Mails versenden. Dein Link kommt deshalb später.</Notice>
        )}
        <TextField label="Deine E-Mail-Adresse" autoComplete="email" required {...emailInput} {...field('email')} />
        <div>
          <label className="flex cursor-pointer gap-3 text-sm">
            <input
              type="checkbox"
              aria-invalid={lacksConsent}
              className="size-6 shrink-0 accent-done"
              {...form.register('consent')}
            />
            <span className="min-w-0 wrap-break-word">{offer.consent}</span>
          </label>
          <FieldError>{lacksConsent ? 'Bitte setze den Haken, damit wir dir schreiben dürfen.' : undefined}</FieldError>
        </div>
        <SubmitButton pending={pending}>Kostenlos mitmachen</SubmitButton>
      </Form>
      <p className="mt-2 flex flex-wrap justify-center gap-x-5 text-sm *:py-3">
        <Link to={routes.login} className="text-link">
          Schon dabei? Einloggen
        </Link>
        {privacyUrl && (
          <a href={privacyUrl} {...inNewTab} className="text-link">
            Datenschutz
          </a>
        )}
      </p>
    </>
  );
}

export function SignupPage({ page }: { page: string }) {
  const query = useCall(getSignupPage, { page });
  if (query.isError && codeOf(query.error) === 'not-found')
    return (
      <GuestPage title="Gerade keine Anmeldung" lead="Hier kann sich im Moment niemand neu eintragen." backToLogin>
        <p className="mb-3">Wenn du schon dabei bist, kannst du dich wie gewohnt einloggen.</p>
      </GuestPage>
    );
  return <Loaded query={query}>{(offer) => <Invitation page={page} offer={offer} />}</Loaded>;
}
