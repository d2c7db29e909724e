import { CloudOff, RotateCw } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/states';

const reload = () => location.reload();

/** React has no hook for this, only a class. */
export class CrashBoundary extends Component<{ children: ReactNode }> {
  override state = { crashed: false };

  static getDerivedStateFromError() {
    return { crashed: true };
  }

  override render() {
    if (!this.state.crashed) return this.props.children;
    const action = (
      <Button variant="filled" icon={RotateCw} onClick={reload}>
        Seite neu laden
      </Button>
    );
    return (
      <div role="alert" className="mx-auto max-w-xl p-4 sm:py-12">
        <EmptyState icon={CloudOff} title="Diese Seite ließ sich nicht öffnen" action={action}>
          Bitte prüfe deine Internetverbindung und lade die Seite neu.
        </EmptyState>
      </div>
    );
  }
}
