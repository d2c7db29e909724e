export const lessonKindNames = { video: 'Video', audio: 'Audio', text: 'Text', exercise: 'Übung' } as const;
