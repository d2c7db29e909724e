import { Lock } from 'lucide-react';
import type { SharingNotice } from '../../../../contracts/learning/answers';
import { useAction } from '../../../lib/actions';
import { useCoach } from '../../../lib/coach';
import { Button } from '../../../ui/button';
import { Popup } from '../../../ui/modal';

const WHERE_ANSWERS_LIE =
  'Auch private Antworten liegen auf dem Server dieser Academy und in seinen Sicherungen. Wer den Server betreibt oder eine Sicherung öffnet, könnte sie dort lesen.';

/** Stands above the questions, so that she reads it before she writes. */
export function PrivacyNote({ canShare }: { canShare: boolean }) {
  const { name } = useCoach();
  return (
    <div className="flex gap-2.5 text-sm text-muted">
      <Lock size={16} className="mt-0.5" />
      <div className="min-w-0">
        <p>
          {canShare
            ? `Deine Antworten sind privat: ${name} sieht in der Academy nur, was du teilst.`
            : 'Deine Antworten sind privat: In der Academy siehst nur du sie.'}{' '}
          Gespeichert sind sie auf dem Server und in seinen Sicherungen.
        </p>
        <details>
          <summary className="w-fit py-3 font-medium text-accent">Was heißt das genau?</summary>
          <p className="pb-2">
            {WHERE_ANSWERS_LIE} Ändert jemand anderes dein Passwort oder deine E-Mail-Adresse, bekommst du eine E-Mail.
            Nichts wird bewertet, und du kommst auch ohne Antwort weiter.
          </p>
        </details>
      </div>
    </div>
  );
}

interface ConsentProps {
  notice: SharingNotice;
  onAgree: () => Promise<void>;
  onClose: () => void;
}

export function ConsentPopup({ notice, onAgree, onClose }: ConsentProps) {
  const agree = useAction(() => onAgree().finally(onClose));
  return (
    <Popup title="Bevor du teilst" onClose={onClose}>
      <div className="flex flex-col gap-3">
        {notice.text.split('\n\n').map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
        <p className="text-sm text-muted">{WHERE_ANSWERS_LIE}</p>
      </div>
      <div className="mt-6 grid gap-3 sm:grid-cols-2">
        <Button onClick={onClose}>Privat lassen</Button>
        <Button variant="filled" pending={agree.pending} onClick={agree.run}>
          Einwilligen und teilen
        </Button>
      </div>
    </Popup>
  );
}
