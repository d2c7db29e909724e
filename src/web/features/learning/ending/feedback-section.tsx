import { Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { deleteFeedback, getEnding, type Ending } from '../../../../contracts/learning/ending';
import { getHome } from '../../../../contracts/office/dashboard';
import { api } from '../../../lib/api';
import { useCoach } from '../../../lib/coach';
import { readDraft } from '../../../lib/draft-store';
import { draftKey } from '../../../lib/draft-keys';
import { formatDayAndMonth } from '../../../lib/formats';
import { saveChange } from '../../../lib/saving';
import { useUser } from '../../../lib/session';
import { Button } from '../../../ui/button';
import { Confirmation } from '../../../ui/confirmation';
import { Section } from '../../../ui/section';
import { FeedbackAnswers } from './feedback-answers';
import { FeedbackForm } from './feedback-form';
import { QuotingChoice } from './quoting-choice';

export function FeedbackSection({ ending, isPreview }: { ending: Ending; isPreview: boolean }) {
  const { programmeId, finish, feedback } = ending;
  const { answers, sentAt, quoting } = feedback;
  const { name } = useCoach();
  const { id: userId } = useUser();
  // An edit that she has left unsent opens the form again.
  const [isEditing, setEditing] = useState(() => Boolean(readDraft(draftKey(userId, `feedback/${programmeId}`))));
  const [isDeleting, setDeleting] = useState(false);
  const questions = finish?.questions ?? [];
  if (!sentAt && questions.length === 0) return null;

  const remove = () =>
    saveChange(
      api(deleteFeedback, { params: { id: programmeId } }),
      [getEnding, getHome],
      'Deine Rückmeldung ist gelöscht',
    );
  const publicity =
    quoting === 'no'
      ? 'Veröffentlicht wird nichts ohne deine Erlaubnis.'
      : 'Deine Erlaubnis zum Zitieren gilt auch für das, was du hier änderst.';

  return (
    <>
      {!sentAt || isEditing ? (
        <Section
          title="Wie war es für dich?"
          lead={`${name} liest deine Rückmeldung, zusammen mit deinem Namen. Jede Frage ist freiwillig. ${publicity}`}
        >
          <FeedbackForm {...{ programmeId, questions, answers, isPreview }} onDone={() => setEditing(false)} />
        </Section>
      ) : (
        <Section title="Deine Rückmeldung" lead={`Am ${formatDayAndMonth(sentAt)} an ${name} gesendet. Danke dir!`}>
          <FeedbackAnswers answers={answers} />
          <div className="mt-4 flex flex-wrap gap-2">
            <Button icon={Pencil} onClick={() => setEditing(true)}>
              Ändern
            </Button>
            <Button variant="quiet" icon={Trash2} onClick={() => setDeleting(true)}>
              Löschen
            </Button>
          </div>
        </Section>
      )}
      {sentAt && <QuotingChoice programmeId={programmeId} quoting={quoting} />}
      {isDeleting && (
        <Confirmation title="Rückmeldung löschen?" onConfirm={remove} onClose={() => setDeleting(false)}>
          <p>
            {name} kann sie dann nicht mehr lesen.
            {quoting !== 'no' && ' Damit nimmst du auch deine Erlaubnis zum Zitieren zurück.'}
          </p>
        </Confirmation>
      )}
    </>
  );
}
