import { EyeOff } from 'lucide-react';
import { useUser } from '../../../lib/session';
import type { PrivateThing } from '../../../lib/viewing';

/** None of these says whether there is anything. */
const places: Record<PrivateThing, [title: string, text: (name: string) => string]> = {
  answers: [
    'Antworten sind privat',
    (name) => `Du siehst hier nur, was ${name} mit dir teilt, und nicht, ob es mehr gibt.`,
  ],
  notes: ['Notizen sind privat', (name) => `Hier kann ${name} sich etwas notieren. Ob und was, siehst du nicht.`],
  journal: ['Das Tagebuch ist privat', (name) => `Hier kann ${name} Tagebuch schreiben. Ob und was, siehst du nicht.`],
  lookBack: [
    'Der Rückblick ist privat',
    (name) => `Hat ${name} Übungen beantwortet, stehen hier die ersten und die letzten Antworten nebeneinander.`,
  ],
  security: [
    'Die Anmeldung ist privat',
    (name) => `Hier verwaltet ${name} Passwort, Passkeys, Einmalcodes und Geräte.`,
  ],
  calendar: [
    'Die Kalender-Adresse ist privat',
    (name) => `Hier bekommt ${name} eine persönliche Adresse, um die Calls zu abonnieren.`,
  ],
  saved: [
    'Gespeichertes ist privat',
    (name) => `Was ${name} für unterwegs speichert, liegt nur auf dem eigenen Gerät. Auf deines kommt hier nichts.`,
  ],
};

export function PrivatePlace({ thing }: { thing: PrivateThing }) {
  const { firstname, username } = useUser();
  const [title, text] = places[thing];
  return (
    <div className="flex gap-3 rounded-card border border-dashed border-field p-4 sm:p-5">
      <EyeOff size={20} className="mt-0.5 text-muted" />
      <div className="min-w-0">
        <p className="font-semibold">{title}</p>
        <p className="text-compact text-muted">{text(firstname || username)}</p>
      </div>
    </div>
  );
}
