import { useEffect } from 'react';
import type { FieldValues, Path, PathValue, UseFormReturn } from 'react-hook-form';
import { useUser } from './session';

function readDraft(key: string): object {
  try {
    return Object(JSON.parse(sessionStorage.getItem(key) ?? '{}')) as object;
  } catch {
    return {};
  }
}

function writeDraft(key: string, draft: object): void {
  try {
    sessionStorage.setItem(key, JSON.stringify(draft));
  } catch {
    // Without storage the form still works.
  }
}

export function forgetDrafts(): void {
  try {
    sessionStorage.clear();
  } catch {
    // Then none was kept.
  }
}

/** What she has typed and not sent survives a reload and a look at another page, within this tab. */
export function useDraft<Values extends FieldValues>(name: string, form: UseFormReturn<Values>): void {
  const key = `draft/${useUser().id}/${name}`;
  const { setValue, subscribe } = form;
  useEffect(() => {
    for (const [field, value] of Object.entries(readDraft(key))) {
      setValue(field as Path<Values>, value as PathValue<Values, Path<Values>>, { shouldDirty: true });
    }
    return subscribe({
      formState: { values: true, dirtyFields: true },
      callback({ values, dirtyFields = {} }) {
        writeDraft(key, Object.fromEntries(Object.entries(values).filter(([field]) => field in dirtyFields)));
      },
    });
  }, [key, setValue, subscribe]);
}
