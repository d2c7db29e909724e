import { CalendarDays, Mail, MessagesSquare, Pencil, Trash2, Users, UsersRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { Programme } from '../../../contracts/content/programmes';
import { deleteGroup, type Group } from '../../../contracts/membership/groups';
import { api } from '../../lib/api';
import { saveChange } from '../../lib/saving';
import { customerCalls } from '../../lib/stale';
import { Badge } from '../../ui/badge';
import { IconButton } from '../../ui/button';
import { Confirmation } from '../../ui/confirmation';
import { EmptyState } from '../../ui/states';
import { GroupForm } from './group-form';
import { formatDay } from '../../../common/german';
import { routes } from '../../../common/paths';
import { counted } from '../../lib/formats';
import { today } from '../../lib/term';

function startInWords({ startsOn }: Group): string {
  if (!startsOn) return 'Jeder mit eigenem Start';
  return `${startsOn > today() ? 'Startet am' : 'Gestartet am'} ${formatDay(startsOn)}`;
}

const Fact = ({ icon: Icon, children }: { icon: typeof Users; children: ReactNode }) => (
  <p className="flex min-w-0 items-center gap-2.5 text-compact">
    <Icon size={18} className="text-muted" />
    <span className="min-w-0 truncate">{children}</span>
  </p>
);

interface GroupListProps {
  groups: Group[];
  programmes: Programme[];
  /** Called before the list of customers opens. */
  onShowMembers: (groupId: number) => void;
  onWrite: (groupId: number) => void;
}

export function GroupList({ groups, programmes, onShowMembers, onWrite }: GroupListProps) {
  const [open, setOpen] = useState<{ group: Group; action: 'edit' | 'delete' }>();
  const close = () => setOpen(undefined);
  if (groups.length === 0)
    return (
      <EmptyState icon={UsersRound} title="Noch keine Gruppe">
        Eine Gruppe kann gemeinsam starten und hat ihre eigene Community, eigene Calls und Rundmails. Kunden kommen über
        ein Produkt, einen Import oder die Kundenliste hinein.
      </EmptyState>
    );

  return (
    <>
      <ul aria-label="Gruppen" className="grid gap-4 md:grid-cols-2">
        {groups.toReversed().map((group) => (
          <li key={group.id} className="flex min-w-0 flex-col gap-2 card p-5">
            <div className="flex items-start gap-1">
              <div className="min-w-0 grow">
                {programmes.length > 1 && (
                  <p className="truncate eyebrow">{programmes.find(({ id }) => id === group.programmeId)?.name}</p>
                )}
                <h2 className="text-xl">
                  {group.name} {group.startsOn && group.startsOn > today() && <Badge tone="accent">Wartet</Badge>}
                </h2>
              </div>
              <IconButton
                icon={Pencil}
                label={`${group.name} bearbeiten`}
                onClick={() => setOpen({ group, action: 'edit' })}
              />
              <IconButton
                icon={Trash2}
                label={`${group.name} löschen`}
                onClick={() => setOpen({ group, action: 'delete' })}
              />
            </div>
            <Fact icon={CalendarDays}>{startInWords(group)}</Fact>
            <Fact icon={MessagesSquare}>{group.communityUrl || 'Keine eigene Community'}</Fact>
            <div className="-my-2.5 flex items-center justify-between gap-2">
              <Fact icon={Users}>
                <Link
                  className="font-semibold text-accent underline"
                  to={routes.activeCustomers}
                  onClick={() => onShowMembers(group.id)}
                >
                  {counted(group.memberCount, 'Mitglied', 'Mitglieder')}
                </Link>
              </Fact>
              <IconButton icon={Mail} label={`An ${group.name} schreiben`} onClick={() => onWrite(group.id)} />
            </div>
          </li>
        ))}
      </ul>
      {open?.action === 'edit' && <GroupForm group={open.group} programmes={programmes} onClose={close} />}
      {open?.action === 'delete' && (
        <Confirmation
          title={`„${open.group.name}“ löschen?`}
          onConfirm={() =>
            saveChange(api(deleteGroup, { params: open.group }), customerCalls, 'Die Gruppe ist gelöscht')
          }
          onClose={close}
        >
          <p>
            Die Mitglieder behalten ihren Zugang, mit Start und Ende. Calls, Aufzeichnungen und Bonusmodule, die nur für
            diese Gruppe sind, sehen sie nicht mehr.
          </p>
        </Confirmation>
      )}
    </>
  );
}
