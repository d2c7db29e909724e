/** Apart from `limits`, which the login page loads. */
export const lessonLimits = {
  textLength: 100_000,
  questions: 50,
  questionLength: 2000,
  options: 30,
  fewestSteps: 2,
  mostSteps: 10,
} as const;
