import { useSearchParams } from 'react-router';
import { PROGRAMME_PARAMETER } from '../../common/paths';
import { listProgrammes } from '../../contracts/content/programmes';
import { id } from '../../contracts/fields';
import { ProgrammeLinks, programmeNamedBy } from '../features/content/programmes/programme-links';
import { EndingScreen } from '../features/learning/ending/ending-screen';
import { PREVIEW_PARAMETER } from '../features/learning/ending/links';
import { lazyPart } from '../lib/lazy';
import { useCall } from '../lib/queries';
import { isAdministrator, useUser } from '../lib/session';
import { Loaded } from '../ui/states';

const EndingEditor = lazyPart(async () => (await import('../features/learning/ending/ending-editor')).EndingEditor);

function EndingSettings({ programmeId }: { programmeId: string | null }) {
  return (
    <Loaded query={useCall(listProgrammes)}>
      {(programmes) => {
        const programme = programmeNamedBy(programmeId, programmes);
        return (
          programme && (
            <EndingEditor programme={programme} programmes={programmes}>
              <ProgrammeLinks programmes={programmes} open={programme} />
            </EndingEditor>
          )
        );
      }}
    </Loaded>
  );
}

export default function Ending() {
  const user = useUser();
  const [search] = useSearchParams();
  const named = search.get(PROGRAMME_PARAMETER);
  if (isAdministrator(user) && !search.has(PREVIEW_PARAMETER)) return <EndingSettings programmeId={named} />;
  return <EndingScreen programmeId={id.safeParse(Number(named)).data ?? user.pack.programmeId} />;
}
