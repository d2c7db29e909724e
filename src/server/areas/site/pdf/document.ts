import PDFDocument from 'pdfkit';
import type { PdfLook } from './look';
import { fitted, lineHeightOf, linesOf, writeText, type Pdf } from './text';

// For subprocesses only: pdfkit and the fonts are too heavy for the server's own process.

/** The light theme of the web app. */
export const colours = {
  page: '#FAF6F0',
  card: '#FFFFFF',
  sunken: '#F2E9DD',
  ink: '#2A211D',
  muted: '#6B5D55',
  nav: '#1F3A31',
  onNav: '#FAF6F0',
  onNavMuted: '#B5C9BF',
  done: '#2F5D4B',
  hairline: '#E8DFD3',
  outline: '#CDBFAE',
};

/** In points, upright. */
export const A4 = { width: 595.28, height: 841.89 };

/** An A4 document without a page yet. It is a stream: after `pdf.end()`, `buffer(pdf)` gives its bytes. */
export const startPdf = (title: string, look: PdfLook, layout: 'portrait' | 'landscape' = 'portrait'): Pdf =>
  new PDFDocument({
    size: 'A4',
    layout,
    margin: 0,
    autoFirstPage: false,
    pdfVersion: '1.7',
    lang: 'de',
    displayTitle: true,
    info: { Title: title, Creator: look.academyName },
  });

const HEART = 'M16 25 8 17a5.4 5.4 0 0 1 8-7.2A5.4 5.4 0 0 1 24 17z';
const BRAND_HEIGHT = 34;
const GAP = 10;
/** As in the web app, a wider logo is taken to show the name. */
const WORDMARK_RATIO = 1.6;

interface BrandBox {
  x: number;
  y: number;
  width: number;
  align?: 'left' | 'center';
  /** Whether it stands on the dark green. */
  onDark?: boolean;
}

/** Draws the logo, or a heart, and the academy's name unless the logo is a wordmark. Returns where it ends. */
export function drawBrand(pdf: Pdf, look: PdfLook, { x, y, width, align, onDark = false }: BrandBox): number {
  const { logo, academyName } = look;
  const markWidth = logo ? Math.min(170, (BRAND_HEIGHT * logo.width) / logo.height) : 24;
  const name = logo && logo.width > WORDMARK_RATIO * logo.height ? '' : academyName;
  const room = width - markWidth - GAP;
  const largest = { face: 'serif', size: 18, leading: 1.2, colour: onDark ? colours.onNav : colours.ink } as const;
  const style = fitted(pdf, name, largest, { width: room, mostLines: 1, leastSize: 12 });
  const lines = linesOf(pdf, name, style, room).slice(0, 2);
  const whole = markWidth + (name ? GAP + Math.max(...lines.map((line) => line.width)) : 0);
  const left = align === 'center' ? x + (width - whole) / 2 : x;

  if (logo) {
    // A logo would vanish on a ground as dark or as light as itself.
    if (logo.dark === onDark)
      pdf.roundedRect(left - 4, y - 4, markWidth + 8, BRAND_HEIGHT + 8, 7).fill(onDark ? colours.card : colours.nav);
    pdf.image(logo.png, left, y, { fit: [markWidth, BRAND_HEIGHT], valign: 'center' });
  } else {
    pdf.save().translate(left - 7, y - 3);
    pdf.scale(1.2).path(HEART).lineWidth(1.4).lineJoin('round');
    pdf.stroke(onDark ? look.darkAccent : look.accent).restore();
  }
  const top = y + (BRAND_HEIGHT - lines.length * lineHeightOf(style)) / 2;
  writeText(pdf, name, style, { x: left + markWidth + GAP, y: top, width: room, mostLines: 2 });
  return y + BRAND_HEIGHT;
}
