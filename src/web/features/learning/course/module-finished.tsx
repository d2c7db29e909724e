import { Flag, NotebookPen } from 'lucide-react';
import type { Module } from '../../../../contracts/content/content';
import type { SessionUser } from '../../../../contracts/learning/session';
import { pathTo, routes } from '../../../../common/paths';
import { hasMoreToCome, moduleState, nextStep, waitsForServer } from '../../../lib/course';
import { courseWords, kindOf } from '../../../lib/lessons';
import { useUser } from '../../../lib/session';
import { lastDayOfAccess } from '../../../lib/term';
import { moduleTitle } from '../../../lib/titles';
import { ButtonLink } from '../../../ui/button';
import { lessonIcons } from '../../../ui/lesson-icons';
import { Poster } from '../../../ui/poster';
import { formatOpeningDay, nextOpening } from './opening';
import { useEndingPath } from '../ending/use-endings';

function praise(user: SessionUser, module: Module): { heading: string; text: string } {
  const name = user.firstname ? `, ${user.firstname}` : '';
  const heading = `Modul ${module.number} ist geschafft${name}.`;
  const next = nextStep(user);
  if (next) {
    const text = `Nimm dir einen Moment, um stolz zu sein. Wenn du so weit bist, geht es mit „${next.video.name}“ weiter.`;
    return { heading, text };
  }
  if (waitsForServer(user)) return { heading, text: 'Weiter geht es, sobald du wieder Verbindung hast.' };
  const opening = nextOpening(user);
  if (opening) {
    const text = `Lass es in Ruhe nachwirken. „${moduleTitle(opening.module)}“ öffnet sich am ${formatOpeningDay(opening.day)}.`;
    return { heading, text };
  }
  const { many } = courseWords(user.pack);
  const lastDay = lastDayOfAccess(user);
  const whatStays = lastDay
    ? `Die ${many} bleiben bis zum ${formatOpeningDay(lastDay)} für dich da, deine Notizen auch danach.`
    : `Alle ${many} und deine Notizen bleiben für dich da.`;
  return hasMoreToCome(user)
    ? {
        heading: `Du hast alle bisherigen ${many} abgeschlossen${name}.`,
        text: `Wie schön! Sobald neue ${many} da sind, geht es auf deiner Startseite weiter.`,
      }
    : {
        heading: `Du bist den ganzen Weg gegangen${name}.`,
        text: `Von „${moduleTitle(user.pack.modules[0] ?? module)}“ bis hierher: Das warst du. ${whatStays}`,
      };
}

/** Congratulates on a finished module and links to the next step. Renders nothing for any other module, or a bonus. */
export function ModuleFinished({ module }: { module: Module }) {
  const user = useUser();
  const endingPath = useEndingPath();
  if (module.bonus || moduleState(user, module) !== 'done') return null;
  const next = nextStep(user);
  const message = praise(user, module);
  const written = user.hasExercises
    ? { to: routes.workbook, icon: NotebookPen, label: 'Dein Workbook lesen' }
    : { to: routes.notes, icon: NotebookPen, label: 'Deine Notizen lesen' };
  const last = endingPath ? { to: endingPath, icon: Flag, label: 'Zu deinem Abschluss' } : written;

  return (
    <section
      aria-label="Geschafft"
      className="grid animate-rise overflow-hidden rounded-card bg-done-tint sm:grid-cols-[11rem_1fr]"
    >
      <div className="relative h-24 sm:h-auto">
        <Poster url={module.cover} seed={module.id} />
      </div>
      <div className="flex min-w-0 flex-col gap-1.5 p-5">
        <h2 className="text-xl text-done">{message.heading}</h2>
        <p>{message.text}</p>
        <ButtonLink
          data-focus-next
          variant="filled"
          className="mt-2 sm:self-start"
          icon={next ? lessonIcons[kindOf(next.video)] : last.icon}
          to={next ? pathTo.player(next.module.id, next.video.id) : last.to}
        >
          {next ? `Weiter mit Modul ${next.module.number}` : last.label}
        </ButtonLink>
      </div>
    </section>
  );
}
