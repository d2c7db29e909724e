import { useEffect } from 'react';
import { useAcademyName } from './site';

export function useDocumentTitle(title: string): void {
  const academy = useAcademyName();
  useEffect(() => {
    document.title = `${title} · ${academy}`;
  }, [title, academy]);
}
