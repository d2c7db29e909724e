import { Link2 } from 'lucide-react';
import { useState } from 'react';
import { createVideo, type Module, type Pack } from '../../../contracts/catalog';
import { limits } from '../../../contracts/limits';
import { texts } from '../../../contracts/texts';
import { titleFromFileName } from '../../../contracts/video-names';
import { api } from '../../lib/api';
import { moduleTitle } from '../../lib/titles';
import { enqueueUpload } from '../../lib/upload-queue';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { VideoDrop } from '../../ui/video-drop';
import { namesOf, packagesOf, saved } from './edits';
import { LinkedVideo } from './linked-video';
import { ModuleOptions } from './module-options';
import { VideoRows } from './video-rows';

function uploadInto(module: Module, file: File): void {
  const name = titleFromFileName(file.name).slice(0, limits.nameLength);
  enqueueUpload({
    file,
    destination: moduleTitle(module),
    finish: (upload) =>
      saved(
        api(createVideo, { params: { id: module.id }, input: { name, upload }, silent: true }),
        'Das Video ist hochgeladen',
      ),
  });
}

export function ModulePanel({ pack, module, packages }: { pack: Pack; module: Module; packages: Pack[] }) {
  const [linking, setLinking] = useState(false);
  const sharedBy = packagesOf(module, packages);

  return (
    <div className="flex flex-col gap-3">
      <div>
        {module.name && <p className="eyebrow">Modul {module.number}</p>}
        <h2 className="text-xl">{moduleTitle(module)}</h2>
      </div>
      {sharedBy.length > 1 && <Notice className="text-sm!">Änderungen gelten für {namesOf(sharedBy)}.</Notice>}

      {module.videos.length === 0 ? (
        <p className="py-4 text-center font-serif text-lg">{texts.uploadVideosFirst}</p>
      ) : (
        <VideoRows pack={pack} module={module} />
      )}
      <VideoDrop
        multiple
        label="Videos hochladen"
        onFiles={(files) => {
          for (const file of files) uploadInto(module, file);
        }}
      />
      <Button icon={Link2} onClick={() => setLinking(true)}>
        Video per Link hinzufügen
      </Button>

      <ModuleOptions module={module} packages={packages} />
      {linking && <LinkedVideo module={module} onClose={() => setLinking(false)} />}
    </div>
  );
}
