import { Camera, CircleDot, Gauge, ListChecks, PenLine, type LucideIcon } from 'lucide-react';
import type { QuestionKind } from '../../../../contracts/content/questions';

export const questionKinds: Record<QuestionKind, { name: string; icon: LucideIcon; example: string }> = {
  text: { name: 'Freier Text', icon: PenLine, example: 'Was möchtest du diese Woche anders machen?' },
  scale: { name: 'Skala', icon: Gauge, example: 'Wie viel Energie hast du heute?' },
  choice: { name: 'Auswahl', icon: CircleDot, example: 'Was trifft am ehesten auf dich zu?' },
  checklist: { name: 'Checkliste', icon: ListChecks, example: 'Was hast du schon ausprobiert?' },
  photo: { name: 'Foto', icon: Camera, example: 'Schreib von Hand und fotografiere deine Seite.' },
};
