import type { ChosenPeople, Mailing } from '../../../contracts/messaging/outbox';

export const isChosenPeople = (to: Mailing['to']): to is ChosenPeople => typeof to === 'object' && 'people' in to;

export const nameOfChosen = ({ name }: ChosenPeople): string => name || 'Ausgewählte Kunden';
