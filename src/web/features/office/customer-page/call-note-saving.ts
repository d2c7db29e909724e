import { mergeLines } from '../../../../common/merge-lines';
import { getCustomerPage, saveCallNote } from '../../../../contracts/office/customer-page';
import { api } from '../../../lib/api';
import { ApiError, codeOf, isOutage } from '../../../lib/api-error';
import { draftKey } from '../../../lib/draft-keys';
import { readDraft, writeDraft } from '../../../lib/draft-store';
import { fieldMessage, messageOf } from '../../../lib/messages';
import { refetch } from '../../../lib/queries';
import { sessionStore } from '../../../lib/session';
import { createStore } from '../../../lib/store';

// A call's note is saved while it is typed. That happens outside React, so it goes on after she has left the page.

const PAUSE_MILLISECONDS = 1000;
const RETRY_MILLISECONDS = 5000;

interface Typed {
  text: string;
  /** What the server had when she began to type. */
  base: string;
  /** A save that has had no answer. It is repeated first, or her own words would look like another device's. */
  sent?: string;
}

interface NoteState extends Typed {
  /** Absent until she has typed. */
  status?: 'saving' | 'saved' | 'merged' | 'waiting';
  refusal?: string;
}

interface Whose {
  coachId: number;
  customerId: number;
}

const isUnsaved = ({ text, base, sent }: Typed) => sent !== undefined || text.trim() !== base;

/** One draft holds all unsaved notes about a customer, by call. */
const keyOf = ({ coachId, customerId }: Whose) => draftKey(coachId, `call-notes/${customerId}`);
const readUnsaved = (whose: Whose) => (readDraft(keyOf(whose))?.values ?? {}) as Partial<Record<string, Typed>>;

const refusalOf = (error: unknown) =>
  error instanceof ApiError && error.fields.text ? fieldMessage(error.fields.text) : messageOf(error);

function createSaver(whose: Whose, callId: number) {
  const { jwt } = sessionStore.get();
  const state = createStore<NoteState>({ text: '', base: '', ...readUnsaved(whose)[callId] });
  let timer: number | undefined;
  let isRunning = false;

  function change(changes: Partial<NoteState>): void {
    if (sessionStore.get().jwt !== jwt) return;
    state.set({ ...state.get(), ...changes });
    const { text, base, sent } = state.get();
    const { [callId]: _before, ...others } = readUnsaved(whose);
    writeDraft(keyOf(whose), isUnsaved(state.get()) ? { ...others, [callId]: { text, base, sent } } : others);
  }

  function saveIn(milliseconds: number): void {
    clearTimeout(timer);
    timer = window.setTimeout(() => void save(), milliseconds);
  }

  async function send(): Promise<void> {
    const { base, text, sent = text.trim() } = state.get();
    change({ sent });
    const input = { callId, text: sent, replaces: base };
    const stored = await api(saveCallNote, { params: { id: whose.customerId }, input, idempotencyKey: null });
    const typedSince = state.get().text;
    const status = stored.text === sent ? 'saved' : 'merged';
    change({ base: stored.text, sent: undefined, text: mergeLines(sent, typedSince, stored.text), status });
    void refetch(getCustomerPage);
  }

  async function save(): Promise<void> {
    if (isRunning || sessionStore.get().jwt !== jwt || !isUnsaved(state.get())) return;
    isRunning = true;
    try {
      await send();
      if (isUnsaved(state.get())) saveIn(PAUSE_MILLISECONDS);
    } catch (error) {
      if (isOutage(error)) {
        change({ status: 'waiting' });
        saveIn(RETRY_MILLISECONDS);
      } else if (codeOf(error) === 'not-found') {
        // The customer has been erased, and nothing about her may stay on the device.
        change({ text: '', base: '', sent: undefined, status: undefined, refusal: refusalOf(error) });
      } else change({ sent: undefined, status: undefined, refusal: refusalOf(error) });
    } finally {
      isRunning = false;
    }
  }

  return {
    state,
    saveNow: () => saveIn(0),
    type(text: string): void {
      const unsavedStatus = state.get().status === 'waiting' ? 'waiting' : 'saving';
      change({ text, refusal: undefined, status: isUnsaved({ ...state.get(), text }) ? unsavedStatus : 'saved' });
      saveIn(PAUSE_MILLISECONDS);
    },
    /** Shows what the server has, unless she has typed something that it lacks. */
    follow(stored: string): void {
      if (!isUnsaved(state.get()) && stored !== state.get().base) state.set({ text: stored, base: stored });
    },
  };
}

const savers = new Map<string, ReturnType<typeof createSaver>>();

export function saverOf(whose: Whose, callId: number) {
  const key = `${sessionStore.get().jwt} ${whose.customerId} ${callId}`;
  const saver = savers.get(key) ?? createSaver(whose, callId);
  savers.set(key, saver);
  return saver;
}

/** Sends what an earlier visit left on this device, also for a call that has been held or cancelled since. */
export function saveLeftOvers(whose: Whose): void {
  for (const callId of Object.keys(readUnsaved(whose))) saverOf(whose, Number(callId)).saveNow();
}

addEventListener('online', () => savers.forEach((saver) => saver.saveNow()));
