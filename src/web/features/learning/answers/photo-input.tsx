import { Camera, RotateCw } from 'lucide-react';
import { useState } from 'react';
import { limits } from '../../../../common/limits';
import type { OwnAnswer } from '../../../../contracts/learning/answers';
import { useAction } from '../../../lib/actions';
import { ApiError, isOutage } from '../../../lib/api-error';
import { messageOf } from '../../../lib/messages';
import { AnswerValueView } from '../../../ui/answer-view';
import { Button } from '../../../ui/button';
import { FieldError } from '../../../ui/field';
import { FileButton } from '../../../ui/file-button';

interface PhotoInputProps {
  stored?: OwnAnswer;
  /** Absent when the question is no longer asked like this. */
  onSend?: (file: File) => Promise<void>;
}

/** A photo is too large for the outbox. One that did not get through is held while the lesson is open. */
export function PhotoInput({ stored, onSend }: PhotoInputProps) {
  const [failed, setFailed] = useState<{ file: File; error: unknown }>();
  const sending = useAction(async (file: File) => {
    setFailed(undefined);
    if (file.size > limits.imageBytes)
      setFailed({ file, error: new ApiError('invalid-input', { photo: 'image-too-large' }) });
    else await onSend?.(file).catch((error: unknown) => setFailed({ file, error }));
  });
  const label = stored?.photo ? 'Anderes Foto wählen' : 'Foto aufnehmen oder wählen';
  return (
    <div className="flex flex-col gap-3">
      {stored?.photo && <AnswerValueView answer={stored} />}
      {onSend && (
        <div>
          <FileButton
            icon={Camera}
            accept="image/*"
            pending={sending.pending}
            className={
              stored?.photo ? 'max-sm:w-full' : 'min-h-24! w-full flex-col border-dashed border-field! bg-page!'
            }
            onFiles={([file]) => sending.run(file)}
          >
            {sending.pending ? 'Foto wird gesendet …' : label}
          </FileButton>
          <FieldError>{failed && `Das Foto ist nicht gespeichert. ${messageOf(failed.error)}`}</FieldError>
        </div>
      )}
      {failed && isOutage(failed.error) && (
        <Button icon={RotateCw} onClick={() => sending.run(failed.file)}>
          Foto noch einmal senden
        </Button>
      )}
    </div>
  );
}
