import { Lock, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { isAnswered } from '../../../../common/answers';
import type { AnswerSheet } from '../../../../contracts/learning/answers';
import { useAction } from '../../../lib/actions';
import { toast } from '../../../lib/toasts';
import { IconButton } from '../../../ui/button';
import { Confirmation } from '../../../ui/confirmation';
import { ConsentPopup } from './privacy';
import { ShareSwitch } from './share-switch';
import type { useAnswer } from './use-answer';
import type { Slot } from './writing';

export type Sharing = Pick<AnswerSheet, 'sharingIn' | 'notice'>;

interface AnswerControlsProps {
  slot: Slot;
  answer: ReturnType<typeof useAnswer>;
  sharing: Sharing;
}

/** Shares an answer, takes that back, or deletes it. */
export function AnswerControls({ slot: { stored, asked }, answer, sharing }: AnswerControlsProps) {
  const { value, isShared } = answer;
  const [popup, setPopup] = useState<'consent' | 'removal'>();
  const close = () => setPopup(undefined);

  const toggle = useAction(async () => {
    if (isShared) await answer.takeBack();
    else if (!isAnswered({ value, photo: stored?.photo })) toast.error('Antworte zuerst, dann kannst du es teilen.');
    else if (sharing.notice.agreed) await answer.share();
    else setPopup('consent');
  });

  return (
    <>
      <div className="-my-1.5 flex items-center justify-between gap-2">
        {isShared || sharing.sharingIn.includes(asked.place.programmeId) ? (
          <ShareSwitch isShared={isShared} pending={toggle.pending} onToggle={toggle.run} />
        ) : (
          <p className="flex min-h-11 items-center gap-2 text-compact text-muted">
            <Lock size={16} /> Nur für dich
          </p>
        )}
        {stored && (
          <IconButton icon={Trash2} label="Antwort löschen" className="-mr-2" onClick={() => setPopup('removal')} />
        )}
      </div>
      {popup === 'consent' && <ConsentPopup notice={sharing.notice} onAgree={answer.share} onClose={close} />}
      {popup === 'removal' && (
        <Confirmation title="Antwort löschen?" onConfirm={answer.remove} onClose={close}>
          <p>Deine Antwort wird gelöscht, und mit ihr ein Gespräch darüber. Das lässt sich nicht zurücknehmen.</p>
        </Confirmation>
      )}
    </>
  );
}
