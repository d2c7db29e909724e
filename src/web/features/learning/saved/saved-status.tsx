import { CircleCheck, CirclePause, Download, Pause, RotateCw, Trash2, TriangleAlert, WifiOff } from 'lucide-react';
import { useState } from 'react';
import { clsx } from 'clsx';
import { isOnline } from '../../../lib/connection';
import { counted, formatBytes } from '../../../lib/formats';
import { removeModule } from '../../../lib/saved/changes';
import { pauseModule, resumeModule } from '../../../lib/saved/downloads';
import { percentOf, useSavedBytes, type SavedModule, type SavedState } from '../../../lib/saved/saved-index';
import { useStore } from '../../../lib/store';
import { toast } from '../../../lib/toasts';
import { Button, IconButton } from '../../../ui/button';
import { Confirmation } from '../../../ui/confirmation';
import { ProgressBar } from '../../../ui/progress-bar';
import { ignoreSecondTap } from '../second-tap';

const STATES: Record<SavedState | 'waiting', { icon: typeof Download; title: string; text?: string; goOn?: string }> = {
  ready: { icon: CircleCheck, title: 'Auf diesem Gerät gespeichert' },
  loading: { icon: Download, title: 'Wird gespeichert', text: 'Lass die Academy so lange geöffnet.' },
  waiting: { icon: WifiOff, title: 'Wartet auf Verbindung', text: 'Danach geht es von selbst weiter.' },
  paused: { icon: CirclePause, title: 'Angehalten', goOn: 'Fortsetzen' },
  full: {
    icon: TriangleAlert,
    title: 'Der Speicher ist voll',
    text: 'Schaffe Platz auf deinem Gerät oder entferne ein anderes Modul.',
    goOn: 'Fortsetzen',
  },
  failed: {
    icon: TriangleAlert,
    title: 'Das hat nicht ganz geklappt',
    text: 'Versuch es bitte noch einmal.',
    goOn: 'Fortsetzen',
  },
  changed: {
    icon: RotateCw,
    title: 'Es gibt Neues',
    text: 'In diesem Modul wurde etwas ergänzt oder ersetzt.',
    goOn: 'Aktualisieren',
  },
  cleared: {
    icon: TriangleAlert,
    title: 'Vom Browser gelöscht',
    text: 'Dein Browser hat Dateien entfernt, wohl um Platz zu schaffen.',
    goOn: 'Neu laden',
  },
};

interface SavedStatusProps {
  id: number;
  title: string;
  saved: SavedModule;
  onRemoved?: () => void;
}

/** How far a module is saved, and what she can do about it. */
export function SavedStatus({ id, title, saved, onRemoved }: SavedStatusProps) {
  const [isConfirming, setConfirming] = useState(false);
  const { state, lessons, totalBytes } = saved;
  const bytes = useSavedBytes(id);
  const hasConnection = useStore(isOnline);
  const [isReady, isLoading] = [state === 'ready', state === 'loading'];
  const { icon: Icon, text, goOn, ...shown } = STATES[isLoading && !hasConnection ? 'waiting' : state];
  const lessonCount = counted(lessons.length, 'Lektion', 'Lektionen');

  async function remove(): Promise<void> {
    await removeModule(id);
    toast.success('Von diesem Gerät entfernt');
    onRemoved?.();
  }

  return (
    <div className="flex flex-col gap-3" onClickCapture={ignoreSecondTap}>
      <div className="flex items-center gap-1">
        <div role="status" className="flex min-w-0 grow gap-2.5">
          <Icon size={20} className={clsx('mt-0.5', isReady ? 'text-done' : 'text-accent')} />
          <p className="min-w-0 leading-snug">
            <span className="block font-semibold">{shown.title}</span>{' '}
            <span className="text-compact text-muted">
              {isReady ? `${lessonCount} · ${formatBytes(totalBytes)}` : text}
            </span>
          </p>
        </div>
        <IconButton icon={Trash2} label="Entfernen" className="-mr-2" onClick={() => setConfirming(true)} />
      </div>
      {!isReady && (
        <div>
          <ProgressBar percent={percentOf(bytes, saved)} label={`${title}: gespeichert`} />
          <p className="mt-1.5 flex flex-wrap justify-between gap-x-3 text-sm text-muted tabular-nums">
            <span>
              {formatBytes(bytes)} von {formatBytes(totalBytes)}
            </span>
            {lessons.length > 0 && <span>{lessonCount} bereit</span>}
          </p>
        </div>
      )}
      {!isReady && (
        <Button
          variant={isLoading ? 'outlined' : 'filled'}
          icon={isLoading ? Pause : Download}
          className="select-none sm:self-start"
          onClick={() => (isLoading ? pauseModule : resumeModule)(id)}
        >
          {goOn ?? 'Anhalten'}
        </Button>
      )}
      {isConfirming && (
        <Confirmation title="Von diesem Gerät entfernen?" onConfirm={remove} onClose={() => setConfirming(false)}>
          <p>
            Für „{title}“ brauchst du dann wieder eine Verbindung. Dein Fortschritt, deine Notizen und deine Antworten
            bleiben.
          </p>
        </Confirmation>
      )}
    </div>
  );
}
