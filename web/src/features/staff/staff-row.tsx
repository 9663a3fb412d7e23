import type { StaffMember } from '@contract/staff/staff.ts';
import { useState, type ReactNode } from 'react';
import { capitalise } from '@/lib/capitalise.ts';
import { Badge } from '@/ui/badge.tsx';
import { ConfirmDialog } from '@/ui/confirm-dialog.tsx';
import { Menu, type MenuItem } from '@/ui/menu.tsx';
import { Row } from '@/ui/rows.tsx';
import { useDriverLink } from './api/use-driver-link.ts';
import { useResendInvitation } from './api/use-resend-invitation.ts';
import { useSetDisabled } from './api/use-set-disabled.ts';
import { DriverLinkDialog } from './driver-link-dialog.tsx';
import { StaffDialog } from './staff-dialog.tsx';

export function StaffRow({ member }: { member: StaffMember }): ReactNode {
  const [dialog, setDialog] = useState<'edit' | 'disable'>();
  const close = (): void => setDialog(undefined);
  const setDisabled = useSetDisabled(member.id);
  const resend = useResendInvitation(member.id);
  const link = useDriverLink(member.id);

  const actions: MenuItem[] = member.isDisabled
    ? [{ label: 'Enable', onSelect: () => setDisabled.mutate(false) }]
    : [
        { label: 'Edit', onSelect: () => setDialog('edit') },
        ...(member.role === 'driver'
          ? [{ label: 'Show a sign-in code', onSelect: () => link.mutate() }]
          : []),
        ...(member.email
          ? [{ label: 'Mail a password link', onSelect: () => resend.mutate() }]
          : []),
        { label: 'Disable', danger: true, onSelect: () => setDialog('disable') },
      ];

  return (
    <Row title={member.name} detail={`${member.username} · ${member.email || 'No email'}`}>
      {member.isDisabled && <Badge tone="red">Disabled</Badge>}
      {!member.isDisabled && !member.hasPassword && member.email && (
        <Badge tone={member.hasInvitationFailed ? 'red' : 'yellow'}>
          {member.hasInvitationFailed ? 'Invitation failed' : 'Invited'}
        </Badge>
      )}
      <Badge tone={member.role === 'admin' ? 'blue' : 'grey'}>{capitalise(member.role)}</Badge>
      <Menu label={`Actions for ${member.name}`} items={actions} />
      {dialog === 'edit' && <StaffDialog member={member} onClose={close} />}
      {link.data && <DriverLinkDialog name={member.name} link={link.data} onClose={link.reset} />}
      {dialog === 'disable' && (
        <ConfirmDialog
          title={`Disable ${member.name}?`}
          confirmLabel="Disable"
          danger
          busy={setDisabled.isPending}
          onConfirm={() => setDisabled.mutate(true, { onSettled: close })}
          onClose={close}
        >
          <p>
            They are logged out everywhere at once, and their routes are left without a driver. You
            can enable them again later.
          </p>
        </ConfirmDialog>
      )}
    </Row>
  );
}
