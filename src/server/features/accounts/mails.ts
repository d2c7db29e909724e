import type { Row } from '../../platform/db/schema';
import type { OutgoingMail } from '../mail/outbox';

type User = Row<'users'>;

const greeting = ({ firstname }: User) => (firstname ? `Hallo ${firstname},` : 'Hallo,');

export const invitationMail = (user: User): OutgoingMail => ({
  userId: user.id,
  to: user.email,
  subject: 'Willkommen in der WildHeart Academy',
  passwordLink: 'invitation',
  body: {
    heading: greeting(user),
    paragraphs: [
      'schön, dass du dabei bist! Dein Zugang ist eingerichtet. Wähle jetzt dein Passwort, dann kann es losgehen.',
      `Du meldest dich danach mit deiner E-Mail-Adresse oder dem Benutzernamen „${user.username}“ an.`,
    ],
    button: { label: 'Passwort wählen', url: '' },
    footnote: 'Der Link gilt 7 Tage. Danach bekommst du über „Passwort vergessen?“ jederzeit einen neuen.',
  },
});

export const resetMail = (user: User): OutgoingMail => ({
  userId: user.id,
  to: user.email,
  subject: 'Dein neues Passwort für die WildHeart Academy',
  passwordLink: 'reset',
  body: {
    heading: greeting(user),
    paragraphs: ['du hast dein Passwort vergessen? Kein Problem: Über diesen Link wählst du ein neues.'],
    button: { label: 'Neues Passwort wählen', url: '' },
    footnote:
      'Der Link gilt 60 Minuten und nur einmal. Wenn du ihn nicht angefordert hast, musst du nichts tun: Dein Passwort bleibt, wie es ist.',
  },
});

export const addressChangedMail = (before: User, newEmail: string): OutgoingMail => ({
  userId: before.id,
  to: before.email,
  subject: 'Deine E-Mail-Adresse wurde geändert',
  body: {
    heading: greeting(before),
    paragraphs: [
      `in deinem Profil der WildHeart Academy steht jetzt die E-Mail-Adresse ${newEmail}.`,
      'Wenn du das nicht selbst warst, melde dich bitte gleich bei uns.',
    ],
  },
});
