import { BookHeart } from 'lucide-react';
import { pathTo } from '../../../../common/paths';
import type { Output } from '../../../../contracts/contract';
import { getOwnWorkbook } from '../../../../contracts/learning/workbook';
import { findModule } from '../../../lib/programmes';
import { useCall } from '../../../lib/queries';
import { useUser } from '../../../lib/session';
import { isViewing, privatePlace } from '../../../lib/viewing';
import { ButtonLink } from '../../../ui/button';
import { Section } from '../../../ui/section';
import { EmptyState, Loaded } from '../../../ui/states';
import type { Conversation } from '../answers/answer-card';
import { CurveChart } from '../answers/curve-chart';
import { answersIn, Chapter } from './chapter';

/** With more answers, only the chapter of the latest one is open at first. */
const MOST_SHOWN_AT_ONCE = 25;

const isOpenExercise = ({ kind, url }: { kind?: string; url: string }) => kind === 'exercise' && url !== '';

function NoAnswers() {
  const module = findModule(useUser(), ({ videos }) => videos.some(isOpenExercise))?.module;
  const exercise = module?.videos.find(isOpenExercise);
  const start = module && exercise && (
    <ButtonLink to={pathTo.player(module.id, exercise.id)} state={{ openedHere: true }} variant="filled">
      Zur ersten Übung
    </ButtonLink>
  );
  return (
    <EmptyState icon={BookHeart} title="Hier sammeln sich deine Antworten" action={start}>
      Was du in den Lektionen beantwortest, findest du hier wieder, nach Modulen geordnet.
    </EmptyState>
  );
}

function Answers({ book, conversation }: { book: Output<typeof getOwnWorkbook>; conversation: Conversation }) {
  const { chapters, curves } = book;
  const times = chapters.flatMap(answersIn).map(({ updatedAt }) => updatedAt);
  const latest = times.sort().at(-1);
  if (times.length === 0 && !isViewing) return <NoAnswers />;
  return (
    <div className="flex flex-col gap-4 sm:gap-5">
      {privatePlace('answers')}
      {curves.length > 0 && (
        <Section title="Deine Entwicklung">
          <ul className="flex flex-col gap-5 max-xs:[&_figure]:-mx-2">
            {curves.map((curve) => (
              <li key={curve.questionIds[0]}>
                <p className="mb-2 font-semibold wrap-anywhere">{curve.question.text}</p>
                <CurveChart curve={curve} />
              </li>
            ))}
          </ul>
        </Section>
      )}
      {chapters.map((chapter) => (
        <Chapter
          key={chapter.key}
          chapter={chapter}
          startsOpen={
            times.length <= MOST_SHOWN_AT_ONCE || answersIn(chapter).some(({ updatedAt }) => updatedAt === latest)
          }
          sharing={book}
          conversation={conversation}
        />
      ))}
    </div>
  );
}

export function WorkbookAnswers({ conversation }: { conversation: Conversation }) {
  return (
    <Loaded query={useCall(getOwnWorkbook)}>{(book) => <Answers book={book} conversation={conversation} />}</Loaded>
  );
}
