import { listProgrammes } from '../../contracts/content/programmes';
import { ProgrammeLinks, programmeNamedBy } from '../features/content/programmes/programme-links';
import { EndingEditor } from '../features/learning/ending/ending-editor';
import { useCall } from '../lib/queries';
import { Loaded } from '../ui/states';

export default function EndingSettings({ programmeId }: { programmeId: string | null }) {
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
