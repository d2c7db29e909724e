/** The programmes beside the first. Each has one package and a video in each module. */
export const sampleProgrammes = {
  challenge: {
    name: '5-Tage-Challenge',
    package: { name: 'Challenge', days: 14 },
    modules: ['Ankommen', 'Hinhören', 'Ein kleines Nein', 'Eine Pause', 'Dein nächster Schritt'],
  },
  course: {
    name: 'Kleiner Kurs: Besser schlafen',
    package: { name: 'Schlafkurs' },
    modules: ['Den Tag abschließen', 'Der Atem', 'Wenn du nachts wach liegst'],
  },
  journey: {
    name: 'Neuanfang',
    package: { name: 'Neuanfang in der Gruppe', months: 3 },
    modules: ['Rückblick', 'Loslassen', 'Was dir wichtig ist', 'Kleine Schritte', 'Rückschläge', 'Dranbleiben'],
  },
  circle: {
    name: 'Herzkreis',
    package: { name: 'Mitgliedschaft' },
    modules: ['Thema des Monats: Geduld', 'Thema des Monats: Mut'],
  },
};
export type SampleProgramme = keyof typeof sampleProgrammes;

/** The customers who are not in the first programme. The first two have their logins printed. */
export const businessPeople = [
  {
    firstname: 'Yara',
    role: 'Customer with three programmes',
    holds: ['challenge', 'journey', 'circle'],
    group: 'running',
  },
  { firstname: 'Xenia', role: 'Customer who waits for her group', holds: ['journey'], group: 'waiting' },
  { firstname: 'Quirina', holds: ['challenge'] },
] satisfies { firstname: string; role?: string; holds: SampleProgramme[]; group?: 'running' | 'waiting' }[];
