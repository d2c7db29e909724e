import { Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useController } from 'react-hook-form';
import { formatDay } from '../../../../common/german';
import { deleteRecording, updateRecording, type Recording } from '../../../../contracts/content/recordings';
import { getRecording } from '../../../../contracts/learning/watching';
import { api } from '../../../lib/api';
import { useCallForm } from '../../../lib/forms';
import { useCall } from '../../../lib/queries';
import { Button, IconButton } from '../../../ui/button';
import { Confirmation } from '../../../ui/confirmation';
import { Checkbox, FieldError, TextField } from '../../../ui/field';
import { Form, SubmitButton } from '../../../ui/form';
import { Popup } from '../../../ui/modal';
import { Loaded, Skeleton } from '../../../ui/states';
import { deleteContent, saveContent } from './edits';
import { LostMark } from './lost-mark';
import { CaptionsField } from './material-fields';
import { ProcessingStatus, useProcessing } from './processing-status';
import { BinHint } from './bin';
import { RecordingAudienceField, RecordingAudienceNote } from './recording-audience';

function RecordingPopup({
  recording: { id, title, date, hidden, audience },
  onClose,
}: {
  recording: Recording;
  onClose: () => void;
}) {
  const [deleting, setDeleting] = useState(false);
  const { form, field, onSubmit, pending, changed } = useCallForm({
    schema: updateRecording.input,
    defaultValues: { title, date, hidden, audience: audience ?? null },
    async send(values) {
      await saveContent(api(updateRecording, { params: { id }, input: changed(values) }));
      onClose();
    },
  });
  const forWhom = useController({ control: form.control, name: 'audience' });

  return (
    <Popup title="Aufzeichnung bearbeiten" onClose={onClose}>
      <div className="flex flex-col gap-4">
        <Form onSubmit={onSubmit} className="gap-4!">
          <TextField label="Titel" required {...field('title')} />
          <TextField label="Datum" type="date" required {...field('date')} />
          <RecordingAudienceField
            value={forWhom.field.value ?? null}
            onChange={forWhom.field.onChange}
            error={forWhom.fieldState.error?.message}
          />
          <Checkbox
            label="Vor Kunden verbergen"
            hint="Etwa wenn es im Call sehr persönlich wurde."
            {...field('hidden')}
          />
          <SubmitButton pending={pending}>Speichern</SubmitButton>
        </Form>
        <Loaded query={useCall(getRecording, { id }, { gcTime: 0 })} placeholder={<Skeleton className="h-36" />}>
          {({ captions }) => (
            <CaptionsField watchable={{ kind: 'recordings', id }} title={title} hasCaptions={captions !== undefined} />
          )}
        </Loaded>
        <div className="border-t border-hairline pt-4">
          <Button variant="danger" icon={Trash2} className="-ml-3.5" onClick={() => setDeleting(true)}>
            Aufzeichnung löschen
          </Button>
        </div>
      </div>
      {deleting && (
        <Confirmation
          title="Aufzeichnung löschen?"
          onConfirm={() => deleteContent(api(deleteRecording, { params: { id } }), 'Die Aufzeichnung ist gelöscht')}
          onClose={() => setDeleting(false)}
        >
          <p>
            Möchtest du „{title}“ vom {formatDay(date)} wirklich löschen?
          </p>
          <BinHint />
        </Confirmation>
      )}
    </Popup>
  );
}

export function RecordingEditor({ recording }: { recording: Recording }) {
  const [editing, setEditing] = useState(false);
  return (
    <>
      <IconButton icon={Pencil} label={`${recording.title} bearbeiten`} onClick={() => setEditing(true)} />
      {editing && <RecordingPopup recording={recording} onClose={() => setEditing(false)} />}
    </>
  );
}

export function RecordingStatus({ recording }: { recording: Recording }) {
  const processing = useProcessing().find(({ recordingId }) => recordingId === recording.id);
  if (processing || recording.url)
    return (
      <>
        <LostMark recordingId={recording.id} />
        {recording.audience && <RecordingAudienceNote audience={recording.audience} />}
        <ProcessingStatus processing={processing} />
      </>
    );
  return <FieldError>{`Die Datei „${recording.name}“ ist nicht mehr im Ordner der Aufzeichnungen.`}</FieldError>;
}
