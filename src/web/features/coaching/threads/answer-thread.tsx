import { useEffect, useRef } from 'react';
import { isAnswered } from '../../../../common/answers';
import { listOwnThreads } from '../../../../contracts/coaching/threads';
import type { Answer } from '../../../../contracts/learning/answers';
import { lazyPart } from '../../../lib/lazy';
import { refetch, useCall } from '../../../lib/queries';

const OwnThreadView = lazyPart(async () => (await import('./own-thread')).OwnThreadView);

/** The conversation beneath one of her answers, as the server has it. It shows nothing until the coach has responded. */
export function AnswerThread({ answer }: { answer: Answer }) {
  const thread = useCall(listOwnThreads).data?.find(({ answerId }) => answerId === answer.id);
  const isShown = thread !== undefined && (thread.settled || thread.messages.length > 0);

  // Sharing, taking back and the first edit after a response each change what the thread says. Later edits do not.
  const isOpen = answer.shared && isAnswered(answer);
  const { updatedAt } = answer;
  const showsNextEdit =
    isShown && (thread.settled || (thread.changedAt ?? '') < (thread.messages.at(-1)?.createdAt ?? ''));
  const known = useRef({ isOpen, updatedAt });
  useEffect(() => {
    const before = known.current;
    known.current = { isOpen, updatedAt };
    if (before.isOpen !== isOpen || (isOpen && showsNextEdit && before.updatedAt !== updatedAt))
      void refetch(listOwnThreads);
  }, [isOpen, updatedAt, showsNextEdit]);

  return isShown && <OwnThreadView key={thread.id} thread={thread} />;
}
