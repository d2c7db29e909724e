import { commonPlaceholders } from './mail-texts';

export const endingLimits = {
  questions: 5,
  /** Also those to questions that the coach has reworded since. */
  answers: 20,
  answerLength: 2000,
  offerTextLength: 1000,
  /** What fits on the certificate's one page. */
  certificateTextLength: 300,
  finishesPerPage: 30,
} as const;

export const farewellPlaceholders = [...commonPlaceholders, 'programm'];

/** The levels of her permission to quote her feedback, each wider than the one before. */
export const quotingLevels = ['no', 'anonymous', 'first-name', 'full-name'] as const;
export type Quoting = (typeof quotingLevels)[number];

export const quotingTitles: Record<Quoting, string> = {
  no: 'Nicht zitieren',
  anonymous: 'Zitieren ohne Namen',
  'first-name': 'Zitieren mit Vornamen',
  'full-name': 'Zitieren mit vollem Namen',
};

/** The form shows this, and it is stored with her choice. */
export const quotingQuestion = (coachName: string): string =>
  `Darf ${coachName} aus deiner Rückmeldung öffentlich zitieren, etwa auf der Website oder in sozialen Medien? Das ist freiwillig, und du kannst es hier jederzeit zurücknehmen.`;
