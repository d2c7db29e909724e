import type { WrittenQuestion } from '../../../../contracts/content/questions';
import type { LessonContents } from '../../content/lessons/writing';

export const SAMPLE_LESSONS_MODULE = 'Deine Schreibwerkstatt';

/** It is first asked in module 1, and again wherever a sample lesson has it. */
const sampleScale: WrittenQuestion = {
  kind: 'scale',
  text: 'Wie leicht fällt dir ein Nein heute?',
  scale: { steps: 5, low: 'sehr schwer', high: 'ganz leicht' },
};

/** For videos of the first programme, by their titles and in their order. */
export const sampleAdditions: Record<string, LessonContents> = {
  'Dein Warum': {
    text: 'Nimm dir nach dem Video **fünf ruhige Minuten**. Am Ende deines Wegs schauen wir noch einmal auf diese Antworten.',
    questions: [
      { kind: 'text', text: 'Was soll sich in deinem Leben verändern?' },
      { ...sampleScale, weekly: true },
    ],
  },
  'Werte im Alltag leben': { questions: [sampleScale] },
  'Schau, wie weit du bist': {
    questions: [{ kind: 'text', text: 'Was hat sich seit deinem ersten Tag verändert?' }, sampleScale],
  },
  'Was sich verändert hat': {
    questions: [{ kind: 'text', text: 'Was ist heute anders als am Anfang?' }, sampleScale],
  },
};

const EVERYDAY_SENTENCES = `Ein Nein braucht keine lange Begründung. Oft genügt **ein freundlicher, klarer Satz**, den du dir vorher zurechtgelegt hast.

## Wenn du Zeit brauchst

- „Ich schaue in meinen Kalender und sage dir morgen Bescheid.“
- „Darüber möchte ich eine Nacht schlafen.“

## Wenn du schon weißt, dass es ein Nein ist

- „Danke, dass du an mich denkst. Diesmal nicht.“
- „Das passt für mich nicht.“

## So übst du

1. Such dir *einen* Satz aus.
2. Sprich ihn dreimal laut, bis er nach dir klingt.
3. Probier ihn diese Woche bei einer kleinen Sache aus.

Dies ist ein Beispieltext. Mehr dazu steht [auf unserer Beispielseite](https://example.org/grenzen).`;

export const sampleLessons: (LessonContents & { name: string })[] = [
  { name: 'Sätze für den Alltag', text: EVERYDAY_SENTENCES },
  {
    name: 'Deine drei Grenzen',
    text: 'Hier gibt es kein Richtig und kein Falsch. Schreib auf, was dir **zuerst** in den Sinn kommt.',
    questions: [
      { kind: 'text', text: 'Wo hast du zuletzt Ja gesagt und Nein gemeint?' },
      sampleScale,
      {
        kind: 'choice',
        text: 'Wo brauchst du gerade am dringendsten eine Grenze?',
        options: ['Bei der Arbeit', 'In der Familie', 'Unter Freundinnen', 'Mir selbst gegenüber'],
      },
    ],
  },
  {
    name: 'Ein Brief an dich',
    questions: [
      {
        kind: 'checklist',
        text: 'Was hast du diese Woche für dich getan?',
        options: ['Eine Pause gemacht', 'Um Hilfe gebeten', 'Einmal Nein gesagt', 'Früh schlafen gegangen'],
      },
      { kind: 'photo', text: 'Schreib dir von Hand einen freundlichen Brief und fotografiere die Seite.' },
      { kind: 'text', text: 'Welcher Satz aus deinem Brief soll dich begleiten?' },
    ],
  },
  {
    name: 'Dein Abendritual',
    draft: true,
    text: 'Dieser Text ist noch **ein Entwurf**. Deine Kunden sehen ihn erst, wenn du ihn veröffentlichst.',
  },
];
