import { CourseSearch } from '../features/learning/search/course-search';
import { Page } from '../ui/page';

export default function Search() {
  return (
    <Page title="Suche" lead="In Titeln, Texten, Transkripten, Material und deinen Notizen." narrow>
      <CourseSearch />
    </Page>
  );
}
