import { useSearchParams } from 'react-router';
import { AnswerThread } from '../features/coaching/threads/answer-thread';
import { LinkedThread } from '../features/coaching/threads/linked-thread';
import { UnreadReplyNotice } from '../features/coaching/threads/unread-reply-notice';
import { NoNotes } from '../features/learning/notes/no-notes';
import { Notebook } from '../features/learning/notes/notebook';
import { useNotes } from '../features/learning/notes/use-notes';
import { WorkbookAnswers } from '../features/learning/workbook/answers';
import { Journal } from '../features/learning/workbook/journal';
import { PdfButton } from '../features/learning/workbook/pdf-button';
import { Page } from '../ui/page';
import { Loaded } from '../ui/states';
import { Tabs } from '../ui/tabs';
import { privatePlace } from '../lib/viewing';

const PART_PARAMETER = 'teil';

function Notes() {
  const { query, notes } = useNotes();
  return (
    <div className="flex flex-col gap-4 sm:gap-5">
      <Notebook notes={notes} />
      <Loaded query={query}>{() => notes.length === 0 && <NoNotes />}</Loaded>
    </div>
  );
}

export default function Workbook() {
  const [params, setParams] = useSearchParams();
  const selected = ['tagebuch', 'notizen'].find((part) => part === params.get(PART_PARAMETER)) ?? 'antworten';
  const tabs = [
    {
      id: 'antworten',
      title: 'Antworten',
      // Hidden answers would be drawn again with each letter that she types into the journal.
      content: selected === 'antworten' && (
        <WorkbookAnswers conversation={(answer) => <AnswerThread answer={answer} />} />
      ),
    },
    { id: 'tagebuch', title: 'Tagebuch', content: privatePlace('journal') ?? <Journal /> },
    { id: 'notizen', title: 'Notizen', content: privatePlace('notes') ?? <Notes /> },
  ];
  return (
    <Page
      title="Workbook"
      lead="Alles, was du hier schreibst, an einem Ort. Es bleibt dir auch nach deinem Programm."
      smallAction={<PdfButton />}
      narrow
    >
      <UnreadReplyNotice />
      <Tabs
        label="Teile deines Workbooks"
        tabs={tabs}
        selected={selected}
        onSelect={(part) => setParams({ [PART_PARAMETER]: part }, { replace: true })}
      />
      <LinkedThread />
    </Page>
  );
}
