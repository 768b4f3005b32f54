import { PDFDocument, StandardFonts } from 'pdf-lib';

const [WIDTH, HEIGHT, MARGIN] = [595, 842, 72];
const [HEADING_SIZE, BODY_SIZE, SMALL_SIZE] = [18, 11, 9];

function wrap(paragraph, font) {
  const lines = [];
  for (const word of paragraph.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && font.widthOfTextAtSize(longer, BODY_SIZE) < WIDTH - 2 * MARGIN) lines.splice(-1, 1, longer);
    else lines.push(word);
  }
  return lines;
}

/** A PDF with numbered pages and, if given, a running header. A paragraph written `**so**` is bold. Latin text only. */
export async function makePdf(pages: { heading: string; paragraphs: string[] }[], { header = '' } = {}) {
  const pdf = await PDFDocument.create();
  const regular = await pdf.embedFont(StandardFonts.Helvetica);
  const bold = await pdf.embedFont(StandardFonts.HelveticaBold);
  for (const [at, { heading, paragraphs }] of pages.entries()) {
    const page = pdf.addPage([WIDTH, HEIGHT]);
    const draw = (text, y, size, font = regular) => page.drawText(text, { x: MARGIN, y, size, font });
    draw(header, HEIGHT - MARGIN / 2, SMALL_SIZE);
    draw(heading, HEIGHT - MARGIN, HEADING_SIZE);
    let y = HEIGHT - MARGIN - 2 * HEADING_SIZE;
    for (const paragraph of paragraphs) {
      const font = paragraph.startsWith('**') ? bold : regular;
      for (const line of wrap(paragraph.replaceAll('**', ''), font)) {
        draw(line, y, BODY_SIZE, font);
        y -= 1.3 * BODY_SIZE;
      }
      y -= BODY_SIZE;
    }
    draw(`Page ${at + 1} of ${pages.length}`, MARGIN / 2, SMALL_SIZE);
  }
  return pdf.save();
}
