import { PROGRAMME_PARAMETER, routes } from '../../../../common/paths';

export const PREVIEW_PARAMETER = 'vorschau';

/** A customer's ending. The coach finds its settings there. */
export const pathToEnding = (programmeId: number): string => `${routes.ending}?${PROGRAMME_PARAMETER}=${programmeId}`;
