import { ImagePlus, RotateCw, X } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useController, type Control, type Path } from 'react-hook-form';
import { limits } from '../../../../common/limits';
import { screenshotFile, uploadScreenshot } from '../../../../contracts/coaching/screenshots';
import { urlOf } from '../../../../contracts/contract';
import { useAction } from '../../../lib/actions';
import { api } from '../../../lib/api';
import { ApiError, isOutage } from '../../../lib/api-error';
import { messageOf } from '../../../lib/messages';
import { toast } from '../../../lib/toasts';
import { Button, IconButton } from '../../../ui/button';
import { FieldError } from '../../../ui/field';
import { FileButton } from '../../../ui/file-button';

const MOST = limits.screenshotsPerMessage;

async function upload(file: File): Promise<string> {
  if (file.size > limits.imageBytes) throw new ApiError('invalid-input', { photo: 'image-too-large' });
  // Without a key, since phones give all their pictures one name. One that is never sent is swept.
  return (await api(uploadScreenshot, { input: {}, file, idempotencyKey: null })).name;
}

/** Holds back the form around the returned ref while `isUploading`, so that no message leaves without its picture. */
function useHoldingForm(isUploading: boolean) {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const form = isUploading ? element.current?.closest('form') : undefined;
    function hold(event: Event): void {
      event.preventDefault();
      event.stopPropagation();
      toast.notice('Dein Screenshot lädt noch. Gleich kannst du senden.');
    }
    form?.addEventListener('submit', hold);
    return () => form?.removeEventListener('submit', hold);
  }, [isUploading]);
  return element;
}

/** Uploads each chosen picture at once. The form holds only their names, so its draft keeps them. */
export function ScreenshotField<Values extends { screenshots?: string[] }>({ control }: { control: Control<Values> }) {
  const { value, onChange } = useController({ control, name: 'screenshots' as Path<Values> }).field;
  const names = (value as string[] | undefined) ?? [];
  const [failed, setFailed] = useState<{ files: File[]; error: unknown }>();
  const uploading = useAction(async (chosen: File[]) => {
    setFailed(undefined);
    const files = chosen.slice(0, MOST - names.length);
    if (files.length < chosen.length) toast.notice(`Zu einer Nachricht passen höchstens ${MOST} Screenshots.`);
    let attached = names;
    for (const [index, file] of files.entries()) {
      try {
        attached = [...attached, await upload(file)];
        onChange(attached);
      } catch (error) {
        setFailed({ files: files.slice(index), error });
        if (isOutage(error)) return;
      }
    }
  });
  const element = useHoldingForm(uploading.pending);
  function remove(name: string): void {
    onChange(names.filter((each) => each !== name));
    element.current?.querySelector<HTMLElement>(':scope > button')?.focus();
  }

  return (
    <div ref={element} className="flex flex-col items-start gap-2">
      {names.length > 0 && (
        <ul aria-label="Angehängte Screenshots" className="flex flex-wrap gap-2">
          {names.map((name, index) => (
            <li key={name} className="flex items-center rounded-control border border-hairline p-1">
              <img
                src={urlOf(screenshotFile, { name })}
                alt={`Screenshot ${index + 1}`}
                className="size-16 rounded-lg bg-sunken object-cover object-top text-tiny"
              />
              <IconButton
                icon={X}
                label={`Screenshot ${index + 1} entfernen`}
                disabled={uploading.pending}
                onClick={() => remove(name)}
              />
            </li>
          ))}
        </ul>
      )}
      <FileButton
        variant="quiet"
        className="-ml-2 px-2! text-accent!"
        icon={ImagePlus}
        accept="image/*"
        picks="many"
        pending={uploading.pending}
        onFiles={uploading.run}
      >
        {uploading.pending ? 'Screenshot lädt …' : 'Screenshot anhängen'}
      </FileButton>
      <FieldError>{failed && `Der Screenshot ist nicht angehängt. ${messageOf(failed.error)}`}</FieldError>
      {failed && isOutage(failed.error) && (
        <Button icon={RotateCw} onClick={() => uploading.run(failed.files)}>
          Noch einmal versuchen
        </Button>
      )}
    </div>
  );
}
