import { Node } from '@tiptap/core';
import { PICTURE_NAME, sizeOfPicture } from '../../../common/formatted-text/addresses';
import { pictureFile } from '../../../contracts/content/texts';
import { urlOf } from '../../../contracts/contract';
import { settleUploads } from './picture-uploads';

/** Until it is uploaded, a picture has an `upload` in place of its `name`. */
export const Picture = Node.create({
  name: 'picture',
  group: 'block',
  atom: true,
  draggable: true,

  addAttributes: () =>
    Object.fromEntries(
      ['name', 'alt', 'upload'].map((attribute) => [
        attribute,
        // Tiptap's own parser would turn a description such as "2027" into a number.
        { default: '', parseHTML: (figure: HTMLElement) => figure.dataset[attribute] ?? '' },
      ]),
    ),

  parseHTML: () => [
    {
      tag: 'figure[data-upload]',
      getAttrs: ({ dataset }) => (dataset.upload || PICTURE_NAME.test(dataset.name ?? '') ? null : false),
    },
  ],

  renderHTML({ node }) {
    const { name, alt, upload } = node.attrs as Record<'name' | 'alt' | 'upload', string>;
    return [
      'figure',
      {
        'data-name': name,
        'data-alt': alt,
        'data-upload': upload,
        class: 'rounded-control outline-offset-2 outline-accent [&.ProseMirror-selectednode]:outline-2',
      },
      name
        ? ['img', { src: urlOf(pictureFile, { name }), alt, ...sizeOfPicture(name) }]
        : ['div', { class: 'h-40 animate-pulse rounded-control bg-sunken' }],
    ];
  },

  onUpdate() {
    settleUploads(this.editor);
  },
});
