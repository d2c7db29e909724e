import { TextArea } from '../field';

interface TextEditorProps {
  label: string;
  /** Markdown. */
  value: string;
  onChange: (markdown: string) => void;
  hint?: string;
  error?: string;
  /** Only lessons and introductions can hold pictures, since a picture is locked like its text. */
  withPictures?: boolean;
}

export function TextEditor({ label, value, onChange, hint, error }: TextEditorProps) {
  return <TextArea {...{ label, value, hint, error }} rows={8} onChange={(event) => onChange(event.target.value)} />;
}
