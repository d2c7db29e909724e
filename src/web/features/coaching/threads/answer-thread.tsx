import { useEffect, useRef } from 'react';
import { listOwnThreads } from '../../../../contracts/coaching/threads';
import type { Answer } from '../../../../contracts/learning/answers';
import { lazyPart } from '../../../lib/lazy';
import { refetch, useCall } from '../../../lib/queries';

const OwnThreadView = lazyPart(async () => (await import('./own-thread')).OwnThreadView);

/** The conversation beneath one of her answers, as the server has it. It shows nothing until the coach has responded. */
export function AnswerThread({ answer }: { answer: Pick<Answer, 'id' | 'shared' | 'updatedAt'> }) {
  const thread = useCall(listOwnThreads).data?.find(({ answerId }) => answerId === answer.id);
  const isShown = thread !== undefined && (thread.settled || thread.messages.length > 0);

  // Sharing, taking back and the first edit after a response each change what the thread says.
  const awaitsEdit = isShown && (thread.settled || !thread.changedAt);
  const known = useRef(answer);
  useEffect(() => {
    const { shared, updatedAt } = known.current;
    known.current = answer;
    if (shared !== answer.shared || (awaitsEdit && updatedAt !== answer.updatedAt)) void refetch(listOwnThreads);
  }, [answer, awaitsEdit]);

  return isShown && <OwnThreadView key={thread.id} thread={thread} />;
}
