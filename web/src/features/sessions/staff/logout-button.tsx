import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { staffSession } from '@/lib/session.ts';
import { toast } from '@/lib/toast.ts';
import { Button } from '@/ui/button.tsx';

export function LogoutButton(): ReactNode {
  const navigate = useNavigate();

  function logOut(): void {
    void staffSession.signOut();
    void navigate('/admin');
    toast({ title: 'Logged out' });
  }

  return (
    <Button variant="secondary" size="sm" onClick={logOut}>
      <LogOut /> Logout
    </Button>
  );
}
