import { useState } from 'react';
import {
  deleteAnswer,
  saveAnswer,
  saveAnswerPhoto,
  updateAnswer,
  type AnswerValue,
  type OwnAnswer,
} from '../../../../contracts/learning/answers';
import { api } from '../../../lib/api';
import { ignoreMissing } from '../../../lib/ignore-missing';
import { useUser } from '../../../lib/session';
import { removeEntry, useEntries } from '../outbox/entries';
import { refetchAnswers, showAnswer } from './sheet-cache';
import { nextGuard, unsentIn, writeAnswer, type Slot } from './writing';

/** Also after a failure, the screen then shows what the server has. */
async function change(call: Promise<OwnAnswer>): Promise<void> {
  try {
    showAnswer(await call);
  } finally {
    void refetchAnswers();
  }
}

/**
 * Her answer as she last left it, and what she can do with it. Only the value goes through the outbox: a switch that
 * says "Nur für dich" before the server knows would not be true.
 */
export function useAnswer(slot: Slot) {
  const { asked, week, stored } = slot;
  const { id: userId } = useUser();
  const unsent = unsentIn(useEntries(), slot);
  const [isBeingShared, setBeingShared] = useState(false);
  const isPrivate = !isBeingShared && !stored?.shared;
  const params = { id: asked.question.id };

  async function share(): Promise<void> {
    setBeingShared(true);
    try {
      if (unsent) {
        const input = { value: unsent.value, shared: true, asked, week, ...nextGuard(unsent, slot) };
        await change(api(saveAnswer, { params, input }));
        removeEntry(unsent);
      } else if (stored) {
        await change(api(updateAnswer, { params: stored, input: { shared: true, basis: stored.revision } }));
      }
    } finally {
      setBeingShared(false);
    }
  }

  async function remove(): Promise<void> {
    if (stored) await api(deleteAnswer, { params: stored }).catch(ignoreMissing);
    if (unsent) removeEntry(unsent);
    await refetchAnswers();
  }

  const update = async (input: { shared: false } | { dismiss: AnswerValue }) =>
    stored && change(api(updateAnswer, { params: stored, input }));

  return {
    value: unsent?.value ?? stored?.value ?? '',
    unsent,
    isShared: stored?.shared ?? false,
    write: (value: AnswerValue) => writeAnswer(userId, slot, value, isPrivate),
    share,
    takeBack: () => update({ shared: false }),
    dismiss: (value: AnswerValue) => update({ dismiss: value }),
    remove,
    sendPhoto: (file: File): Promise<void> => {
      const shared = isPrivate ? ('false' as const) : undefined;
      const input = { basis: String(stored?.revision ?? 0), shared, question: asked.question.text };
      return change(api(saveAnswerPhoto, { params, input, file }));
    },
  };
}
