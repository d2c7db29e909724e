import type { ComponentProps } from 'react';
import type { CustomerRequest } from '../../../../contracts/coaching/requests';
import { Messages } from '../threads/messages';
import { Screenshots } from './screenshots';

type RequestMessagesProps = { request: CustomerRequest } & Pick<
  ComponentProps<typeof Messages>,
  'reader' | 'isNew' | 'ownAction'
>;

export function RequestMessages({ request, ...list }: RequestMessagesProps) {
  return (
    <Messages
      {...list}
      label="Verlauf"
      thread={request}
      customer={request.from}
      below={({ id, text, screenshots }) => {
        if (screenshots) return <Screenshots screenshots={screenshots} canDelete={list.reader === 'customer'} />;
        if (text) return null;
        const isFirst = id === request.messages[0]?.id;
        return <p className="text-muted">{isFirst ? `${request.theme} angefragt.` : 'Der Screenshot ist gelöscht.'}</p>;
      }}
    />
  );
}
