// Written after the HTML that these programs put on the clipboard. None of it was captured from them.

const wordItem = (list: number, level: number, marker: string, text: string) =>
  `<p class=MsoListParagraphCxSpMiddle style='text-indent:-18.0pt;mso-list:l${list} level${level} lfo1'><![if !supportLists]><span
style='font-family:Symbol'><span style='mso-list:Ignore'>${marker}<span style='font:7.0pt "Times New Roman"'>&nbsp;&nbsp;
</span></span></span><![endif]>${text}<o:p></o:p></p>`;

export const WORD = `<html xmlns:o="urn:schemas-microsoft-com:office:office"><head><meta name=Generator content="Microsoft Word 15">
<!--[if gte mso 9]><xml><o:OfficeDocumentSettings><o:AllowPNG/></o:OfficeDocumentSettings></xml><![endif]-->
<style><!-- p.MsoNormal {margin:0cm; font-family:"Calibri",sans-serif;} --></style></head>
<body lang=DE><!--StartFragment-->
<h1><a name="_Toc1">Deine Woche</a><o:p></o:p></h1>
<p class=MsoNormal>Liebe Kund*innen, sagt <b style='mso-bidi-font-weight:normal'>„Nein“ </b>und <i>bleibt</i>
<span style='color:red'><u>freundlich</u></span><span class=msoDel><del> nie</del></span>.<span class=MsoCommentReference><a
href="#_msocom_1">[M1]</a></span><o:p></o:p></p>
<p class=MsoNormal><o:p>&nbsp;</o:p></p>
<h2>Drei Schritte<o:p></o:p></h2>
${wordItem(0, 1, '1.', 'Atmen')}
${wordItem(0, 2, 'o', 'in den <b>Bauch</b>')}
${wordItem(0, 2, 'o', 'in die Brust')}
${wordItem(0, 1, '2.', 'Spüren')}
<p class=MsoNormal>Siehe <a href="https://example.org/mehr">hier</a> und <a href="file:///C:/Kurs.docx">dort</a>.</p>
${wordItem(0, 1, '3.', 'Sprechen')}
${wordItem(1, 1, '·', 'Pause')}
<p class=MsoNormal><![if !vml]><img width=60 src="file:///C:/Temp/msohtmlclip1/01/clip_image002.png"><![endif]></p>
<table class=MsoTableGrid><tr><td><p class=MsoNormal>Montag</p></td><td>Ruhe</td></tr></table>
<div style='mso-element:comment-list'><p class=MsoCommentText>Noch kürzen!</p></div>
<!--EndFragment--></body></html>`;

const onlineItem = (level: number, text: string) =>
  `<div class="ListContainerWrapper"><ul role="list"><li data-aria-level="${level}" role="listitem"><p class="Paragraph"><span class="TextRun">${text}</span><span class="EOP">&nbsp;</span></p></li></ul></div>`;

export const WORD_ONLINE = `<div><div class="OutlineElement"><p role="heading" aria-level="1"><span>Abend</span></p></div>${onlineItem(1, 'Tee')}${onlineItem(2, 'Kamille')}${onlineItem(1, 'Buch')}<div><p>• Licht aus</p></div></div>`;

const run = (text: string, style = 'font-weight:400') =>
  `<span style="font-size:11pt;${style};white-space:pre-wrap;">${text}</span>`;
const docsItem = (level: number, text: string) =>
  `<li dir="ltr" aria-level="${level}"><p dir="ltr" role="presentation">${run(text)}</p></li>`;

export const googleDocs = (picture: string) =>
  `<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1"><h2 dir="ltr">${run('Morgen')}</h2><p dir="ltr">${run('Steh ')}${run('langsam', 'font-weight:700')}${run(' auf, ')}${run('ganz ruhig', 'font-weight:400;font-style:italic')}${run('. ')}<a href="https://www.google.com/url?q=https://example.org/ruhe&amp;sa=D">${run('Mehr')}</a></p><br><ul>${docsItem(1, 'Wasser')}<ul>${docsItem(2, 'warm')}</ul>${docsItem(1, 'Licht')}</ul><p dir="ltr"><span><img alt="Sonne" src="${picture}"></span></p></b><br class="Apple-interchange-newline">`;
