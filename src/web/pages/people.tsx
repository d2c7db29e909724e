import { Users } from 'lucide-react';
import { useMemo } from 'react';
import { Navigate, useLocation } from 'react-router';
import { routes } from '../../common/paths';
import { listActiveCustomers, listCompletedCustomers, type CustomerList } from '../../contracts/office/customers';
import { writeToList } from '../features/coaching/mailing/write-to-people';
import { CustomerTable } from '../features/office/customers/customer-table';
import type { ShownPeople } from '../lib/people';
import { useCall } from '../lib/queries';
import { Page } from '../ui/page';
import { EmptyState, Loaded } from '../ui/states';

const nobody = (
  <EmptyState icon={Users} title="Hier ist niemand">
    Wer auf dieser Liste stand, hat kein Konto mehr.
  </EmptyState>
);

interface ChosenProps {
  people: ShownPeople;
  active: CustomerList;
  completed: CustomerList;
}

function Chosen({ people, active, completed }: ChosenProps) {
  const list = useMemo(() => {
    const ids = new Set(people.ids);
    return {
      users: active.users.concat(completed.users).filter(({ id }) => ids.has(id)),
      progressPercents: { ...active.progressPercents, ...completed.progressPercents },
    };
  }, [people, active, completed]);
  return (
    <CustomerTable
      label={people.name}
      list={list}
      empty={nobody}
      shownProgrammeId={people.programmeId}
      writeTo={writeToList}
    />
  );
}

function PeoplePage({ people }: { people: ShownPeople }) {
  const [activeQuery, completedQuery] = [useCall(listActiveCustomers), useCall(listCompletedCustomers)];
  return (
    <Page title={people.name} back={people.back}>
      <Loaded query={activeQuery}>
        {(active) => (
          <Loaded query={completedQuery}>
            {(completed) => <Chosen people={people} active={active} completed={completed} />}
          </Loaded>
        )}
      </Loaded>
    </Page>
  );
}

/** The customers that `linkToPeople` has named. The bare address names nobody. */
export default function People() {
  const people = (useLocation().state as { people?: ShownPeople } | null)?.people;
  return people ? <PeoplePage people={people} /> : <Navigate to={routes.activeCustomers} replace />;
}
