import { Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { deleteFeedback, getEnding, type Ending } from '../../../../contracts/learning/ending';
import { getHome } from '../../../../contracts/office/dashboard';
import { api } from '../../../lib/api';
import { useCoach } from '../../../lib/coach';
import { formatDayAndMonth } from '../../../lib/formats';
import { saveChange } from '../../../lib/saving';
import { useUser } from '../../../lib/session';
import { Button } from '../../../ui/button';
import { Confirmation } from '../../../ui/confirmation';
import { Section } from '../../../ui/section';
import { FeedbackAnswers } from './feedback-answers';
import { draftedQuestions } from './feedback-draft';
import { FeedbackForm } from './feedback-form';
import { QuotingChoice } from './quoting-choice';

export function FeedbackSection({ ending, isPreview }: { ending: Ending; isPreview: boolean }) {
  const { programmeId, finish, feedback } = ending;
  const { answers, sentAt, quoting } = feedback;
  const { name } = useCoach();
  const { id: userId } = useUser();
  // Only she closes the form, so feedback from another device does not take it away while she types.
  const [isEditing, setEditing] = useState(() => !sentAt || draftedQuestions(userId, programmeId).length > 0);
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
        <Section title="Deine Rückmeldung" lead={`Am ${formatDayAndMonth(sentAt)} an ${name} gesendet.`}>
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
