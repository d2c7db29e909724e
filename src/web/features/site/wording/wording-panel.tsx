import { getTextWording } from '../../../../contracts/site/wording';
import { useCall } from '../../../lib/queries';
import { Loaded } from '../../../ui/states';
import { MailWording } from './mail-wording';
import { PolishSection } from './polish-section';
import { TextsSection } from './text-wording';

export function WordingPanel() {
  return (
    <Loaded query={useCall(getTextWording)}>
      {({ polishedGerman, texts }) => (
        <div className="flex flex-col gap-5">
          <PolishSection isOn={polishedGerman} texts={texts} />
          <MailWording />
          <TextsSection texts={texts} />
        </div>
      )}
    </Loaded>
  );
}
