/** The thresholds behind the coach's figures. The server counts by them, and the page names them. */
export const insightRules = {
  /** Below this base there is no share and no median. */
  fewestPeople: 5,
  fewestViewers: 10,
  activeDays: 7,
  stuckDays: 14,
  /** How long somebody has for a module before it counts for her. */
  moduleDays: 28,
  onwardDays: 60,
  promisedHours: 48,
  /** Whoever has watched a video this lately may still go on with it. */
  viewingDays: 3,
  /** A viewing curve has a point at the start of each. */
  sections: 20,
} as const;

/** So many months back, or all time. */
export const insightPeriods = ['3', '6', '12', 'all'] as const;
