export interface NewsTables {
  /** What is no news to a customer: she has seen it, or it was there when she came. */
  news_marks: {
    user_id: number;
    /** A `programme` says that she has come to it, and that what it held then has its marks. */
    kind: 'reply' | 'module' | 'recording' | 'programme';
    /** No reference, so that the mark still holds when its subject comes back from the bin. */
    target: number;
  };
}
