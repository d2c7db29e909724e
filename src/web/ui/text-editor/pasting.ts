import { Extension } from '@tiptap/core';
import { Plugin } from '@tiptap/pm/state';
import { toast } from '../../lib/toasts';
import { tidyPasted } from './pasted-html';
import { insertPictures, offerFile } from './picture-uploads';

function fileOf(source: string): File | undefined {
  const [, type, base64 = ''] = /^data:(image\/\w+);base64,([\w+/]+)=*$/.exec(source) ?? [];
  try {
    return type ? new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], 'bild', { type }) : undefined;
  } catch {
    return undefined;
  }
}

/** Word and websites only name their pictures, by addresses that we cannot or will not load. Returns how many. */
function takePictures(body: HTMLElement): number {
  let lost = 0;
  for (const image of body.querySelectorAll('img')) {
    if (image.closest('figure[data-upload]')) continue;
    const file = fileOf(image.getAttribute('src') ?? '');
    if (file) {
      const figure = body.ownerDocument.createElement('figure');
      Object.assign(figure.dataset, { upload: offerFile(file), alt: image.alt });
      image.replaceWith(figure);
    } else {
      const paragraph = image.closest('p');
      image.remove();
      if (paragraph && !paragraph.textContent.trim() && !paragraph.querySelector('img, figure')) paragraph.remove();
      lost += 1;
    }
  }
  return lost;
}

/** A parsed document runs no script and loads nothing. */
const parse = (html: string) => new DOMParser().parseFromString(html, 'text/html').body;

export const Pasting = Extension.create({
  name: 'pasting',

  addProseMirrorPlugins() {
    const { editor } = this;

    function takeFiles(event: Event, transfer: DataTransfer | null, position?: number): boolean {
      const files = [...(transfer?.files ?? [])];
      // Word adds a picture of the copied text.
      if (files.length === 0 || parse(transfer?.getData('text/html') ?? '').textContent.trim()) return false;
      event.preventDefault();
      // The page takes other dropped files for videos.
      event.stopPropagation();
      insertPictures(editor, files, position);
      return true;
    }

    function transformPastedHTML(html: string): string {
      const body = parse(html);
      if (body.querySelector('table')) toast.notice('Aus der Tabelle sind einzelne Absätze geworden.');
      if (!body.querySelector('[data-pm-slice]')) tidyPasted(body);
      const lost = takePictures(body);
      const advice = lost === 1 ? 'Ein Bild kam nicht mit. Füge es' : `${lost} Bilder kamen nicht mit. Füge sie`;
      if (lost > 0) toast.notice(`${advice} bitte über „Bild einfügen“ hinzu.`);
      return body.innerHTML;
    }

    return [
      new Plugin({
        props: {
          transformPastedHTML,
          handleDOMEvents: {
            paste: (_view, event) => takeFiles(event, event.clipboardData),
            drop: (view, event) =>
              !view.dragging &&
              takeFiles(event, event.dataTransfer, view.posAtCoords({ left: event.clientX, top: event.clientY })?.pos),
          },
        },
      }),
    ];
  },
});
