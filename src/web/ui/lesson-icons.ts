import { BookOpen, Headphones, NotebookPen, Play, type LucideIcon } from 'lucide-react';
import type { LessonKind } from '../../contracts/content/content';

export const lessonIcons: Record<LessonKind, LucideIcon> = {
  video: Play,
  audio: Headphones,
  text: BookOpen,
  exercise: NotebookPen,
};
