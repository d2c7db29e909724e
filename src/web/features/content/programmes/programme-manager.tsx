import { Library, Pencil, Plus } from 'lucide-react';
import { useState } from 'react';
import {
  copyProgramme,
  deleteProgramme,
  orderProgrammes,
  updateProgramme,
  type Programme,
} from '../../../../contracts/content/programmes';
import { api } from '../../../lib/api';
import { counted } from '../../../lib/formats';
import { Badge } from '../../../ui/badge';
import { Button, IconButton } from '../../../ui/button';
import { Popup } from '../../../ui/modal';
import { BinHint } from '../editor/bin';
import { deleteContent, saveContent } from '../editor/edits';
import { SortableList } from '../editor/sortable-list';
import { LifecycleButtons, LifecyclePopup, type LifecycleStep, type Managed } from './lifecycle';
import { ProgrammeForm } from './programme-form';

type Dialog = { step: 'list' | 'new' } | { step: 'edit' | LifecycleStep; id: number };

interface ProgrammeManagerProps {
  programmes: Programme[];
  onOpen: (programme: Programme) => void;
}

const managed = ({ id, name, archived }: Programme, onOpen: ProgrammeManagerProps['onOpen']): Managed => ({
  noun: 'Programm',
  name,
  archived,
  setArchived: (value) =>
    saveContent(
      api(updateProgramme, { params: { id }, input: { archived: value } }),
      value ? 'Das Programm ist archiviert' : 'Das Programm ist zurück',
    ),
  copy: (copyName) =>
    saveContent(api(copyProgramme, { params: { id }, input: { name: copyName } }), 'Die Kopie ist angelegt').then(
      onOpen,
    ),
  whatIsCopied:
    'Pakete, Module mit ihren Terminen, Videos und Material kommen mit und brauchen keinen weiteren Speicherplatz. Kunden und Gruppen bleiben beim Original. Calls, Community, Handynummer und Kauflinks trägst du in der Kopie selbst ein.',
  remove: () => deleteContent(api(deleteProgramme, { params: { id } }), 'Das Programm ist gelöscht'),
  whatIsDeleted: (
    <>
      <p className="text-sm text-muted">Damit löschst du auch seine Pakete, Module und Videos.</p>
      <BinHint />
    </>
  ),
});

function ProgrammeList({
  programmes,
  onOpen,
  onDialog,
}: ProgrammeManagerProps & { onDialog: (next?: Dialog) => void }) {
  return (
    <Popup
      title="Programme"
      lead="Ein Programm ist ein Kurs mit eigenen Modulen und Paketen. Die Reihenfolge ändert nichts an den Zugängen."
      onClose={() => onDialog()}
    >
      <SortableList
        label="Deine Programme"
        items={programmes}
        titleOf={({ name }) => name}
        onReorder={(all) => saveContent(api(orderProgrammes, { input: { ids: all.map(({ id }) => id) } }))}
      >
        {(programme) => (
          <>
            <button
              type="button"
              className="group min-h-11 min-w-0 grow rounded-md text-left leading-snug"
              onClick={() => {
                onOpen(programme);
                onDialog();
              }}
            >
              <span className="block font-medium wrap-anywhere group-hover:underline">{programme.name}</span>{' '}
              <span className="mr-1 text-sm text-muted">{counted(programme.packages.length, 'Paket', 'Pakete')}</span>{' '}
              {programme.archived && <Badge>Archiviert</Badge>}
            </button>
            <IconButton
              icon={Pencil}
              label={`${programme.name} bearbeiten`}
              onClick={() => onDialog({ step: 'edit', id: programme.id })}
            />
          </>
        )}
      </SortableList>
      <Button variant="filled" icon={Plus} className="mt-5" onClick={() => onDialog({ step: 'new' })}>
        Neues Programm
      </Button>
    </Popup>
  );
}

/** The button "Programme", and everything behind it. One popup takes the place of the other. */
export function ProgrammeManager({ programmes, onOpen }: ProgrammeManagerProps) {
  const [dialog, setDialog] = useState<Dialog>();
  const close = () => setDialog(undefined);

  function popupOf(shown: Dialog) {
    if (!('id' in shown))
      return shown.step === 'new' ? (
        <ProgrammeForm onCreated={onOpen} onClose={close} />
      ) : (
        <ProgrammeList programmes={programmes} onOpen={onOpen} onDialog={setDialog} />
      );
    const programme = programmes.find(({ id }) => id === shown.id);
    if (!programme) return null;
    const item = managed(programme, onOpen);
    if (shown.step !== 'edit') return <LifecyclePopup step={shown.step} item={item} onClose={close} />;
    return (
      <ProgrammeForm programme={programme} onClose={close}>
        <LifecycleButtons item={item} onStep={(step) => setDialog({ step, id: programme.id })} />
      </ProgrammeForm>
    );
  }

  return (
    <>
      <Button icon={Library} onClick={() => setDialog({ step: 'list' })}>
        Programme
      </Button>
      {dialog && popupOf(dialog)}
    </>
  );
}
