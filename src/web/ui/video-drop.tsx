import { clsx } from 'clsx';
import { Upload } from 'lucide-react';
import { useState, type DragEvent } from 'react';
import { byNaturalName } from '../../contracts/video-names';

interface VideoDropProps {
  label: string;
  multiple?: boolean;
  /** In natural order, whatever order the file dialog gave. */
  onFiles: (files: File[]) => void;
}

export function VideoDrop({ label, multiple, onFiles }: VideoDropProps) {
  const [hovered, setHovered] = useState(false);

  function take(list: FileList | null): void {
    const files = [...(list ?? [])].sort((a, b) => byNaturalName(a.name, b.name));
    if (files.length > 0) onFiles(multiple ? files : files.slice(0, 1));
  }

  const hover = (isOver: boolean) => (event: DragEvent) => {
    event.preventDefault();
    setHovered(isOver);
  };

  return (
    <div
      role="presentation"
      onDragOver={hover(true)}
      onDragLeave={hover(false)}
      onDrop={(event) => {
        hover(false)(event);
        take(event.dataTransfer.files);
      }}
    >
      <label
        className={clsx(
          'relative flex cursor-pointer flex-col items-center gap-1 rounded-control border border-dashed px-4 py-5 text-center outline-accent transition hover:bg-accent-tint has-focus-visible:outline-2',
          hovered ? 'border-accent bg-accent-tint' : 'border-field bg-page',
        )}
      >
        <span className="flex items-center gap-2 font-semibold text-accent">
          <Upload size={20} />
          {label}
        </span>
        <span className="text-sm text-muted">MP4 oder WebM auswählen oder hierher ziehen</span>
        <input
          type="file"
          accept="video/mp4,video/webm,.mp4,.m4v,.webm"
          multiple={multiple}
          className="sr-only"
          onChange={({ target }) => {
            take(target.files);
            target.value = '';
          }}
        />
      </label>
    </div>
  );
}
