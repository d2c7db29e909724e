import type { Editor } from '@tiptap/core';
import { limits } from '../../../common/limits';
import { addPicture } from '../../../contracts/content/texts';
import { reportFailure } from '../../lib/actions';
import { api } from '../../lib/api';
import { ApiError } from '../../lib/api-error';

interface Upload {
  /** Until it is sent. */
  file?: File;
  /** The picture's name, or null after a failure. */
  result?: string | null;
}

// Results are remembered, since undoing or pasting can bring a waiting picture back after its upload has ended.
const uploads = new Map<string, Upload>();
let queue: Promise<unknown> = Promise.resolve();

/** Returns the `upload` of a picture node. The file is sent once such a node is in the text. */
export function offerFile(file: File): string {
  const id = String(uploads.size + 1);
  uploads.set(id, { file });
  return id;
}

export function waitingPictures({ state }: Editor): { position: number; id: string }[] {
  const waiting: { position: number; id: string }[] = [];
  state.doc.descendants(({ attrs, isTextblock }, position) => {
    if (attrs.upload) waiting.push({ position, id: attrs.upload as string });
    return !isTextblock;
  });
  return waiting;
}

async function send(file: File): Promise<string> {
  if (file.size > limits.imageBytes) throw new ApiError('invalid-input', { image: 'image-too-large' });
  return (await api(addPicture, { file })).name;
}

/** Starts the uploads that the text waits for, names the pictures that have arrived, and removes those that failed. */
export function settleUploads(editor: Editor): void {
  if (editor.isDestroyed) return;
  const { tr } = editor.state;
  for (const { position, id } of waitingPictures(editor).reverse()) {
    const upload = uploads.get(id) ?? { result: null };
    const { file, result } = upload;
    if (result) tr.setNodeAttribute(position, 'name', result).setNodeAttribute(position, 'upload', '');
    else if (result === null) tr.delete(position, position + 1);
    if (!file) continue;
    upload.file = undefined;
    queue = queue.then(async () => {
      upload.result = await send(file).catch((error: unknown) => {
        reportFailure(error);
        return null;
      });
      settleUploads(editor);
    });
  }
  if (tr.docChanged) editor.view.dispatch(tr.setMeta('addToHistory', false));
}

/** Goes behind the selection, so that a picture replaces neither words nor another picture. */
export function insertPictures(editor: Editor, files: File[], position = editor.state.selection.to): void {
  const pictures = files.map((file) => ({ type: 'picture', attrs: { upload: offerFile(file) } }));
  // At the end of the text the new picture would be selected, and her next letter would replace it.
  if (pictures.length > 0) editor.chain().focus().insertContentAt(position, pictures).createParagraphNear().run();
}
