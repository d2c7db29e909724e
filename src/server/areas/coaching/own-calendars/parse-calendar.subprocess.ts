export { parseCalendar as default } from './parse-calendar';
