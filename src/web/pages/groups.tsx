import { Plus } from 'lucide-react';
import { useState } from 'react';
import { routes } from '../../common/paths';
import { listProgrammes } from '../../contracts/content/programmes';
import { listGroups } from '../../contracts/membership/groups';
import { Composer } from '../features/coaching/mailing/composer';
import { GroupForm } from '../features/membership/group-form';
import { GroupList } from '../features/membership/group-list';
import { NOBODY } from '../lib/audiences';
import { useCall } from '../lib/queries';
import { Button } from '../ui/button';
import { Page } from '../ui/page';
import { Loaded } from '../ui/states';
import { texts } from '../lib/texts';
import { showGroup } from '../features/office/customers/list-views';

const HOW_TO_JOIN =
  'Wer das Programm schon hat, kommt in der Kundenliste mit „Auswählen“ in eine Gruppe. Allen anderen gibst du es auf ihrer Kundenseite, gleich mit Gruppe.';

export default function Groups() {
  const [adding, setAdding] = useState(false);
  const [writingTo, setWritingTo] = useState<number>();
  const groups = useCall(listGroups);
  const programmes = useCall(listProgrammes);
  const add = (
    <Button variant="filled" icon={Plus} onClick={() => setAdding(true)}>
      Neue Gruppe
    </Button>
  );

  return (
    <Page
      title="Gruppen"
      lead={groups.data?.length ? HOW_TO_JOIN : undefined}
      back={{ to: routes.activeCustomers, label: texts.activeCustomers }}
      actions={add}
    >
      <Loaded query={programmes}>
        {(all) => (
          <>
            <Loaded query={groups}>
              {(list) => (
                <GroupList
                  groups={list}
                  programmes={all}
                  onShowMembers={(id) => showGroup(texts.activeCustomers, id)}
                  onWrite={setWritingTo}
                />
              )}
            </Loaded>
            {adding && <GroupForm programmes={all} onClose={() => setAdding(false)} />}
          </>
        )}
      </Loaded>
      {writingTo && <Composer audience={{ ...NOBODY, groups: [writingTo] }} onClose={() => setWritingTo(undefined)} />}
    </Page>
  );
}
