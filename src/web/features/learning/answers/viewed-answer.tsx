import { EyeOff } from 'lucide-react';
import { useUser } from '../../../lib/session';
import { AnswerValueView } from '../../../ui/answer-view';
import { ValueInput } from './inputs';
import type { Slot } from './writing';

/** For the coach who views a question as the customer. A private answer looks the same as none. */
export function ViewedAnswer({ slot: { stored, asked }, labelId }: { slot: Slot; labelId: string }) {
  const { firstname, username } = useUser();
  const name = firstname || username;
  if (stored)
    return (
      <>
        <AnswerValueView answer={stored} />
        <p className="text-sm text-done">{name} teilt diese Antwort mit dir.</p>
      </>
    );
  return (
    <>
      {asked.question.kind !== 'photo' && (
        <fieldset disabled className="min-w-0 opacity-60">
          <ValueInput question={asked.question} labelId={labelId} value="" onChange={() => undefined} />
        </fieldset>
      )}
      <p className="flex gap-2 text-sm text-muted">
        <EyeOff size={16} className="mt-0.5" />
        Privat: Ob und was {name} hier antwortet, siehst du nur, wenn es geteilt wird.
      </p>
    </>
  );
}
