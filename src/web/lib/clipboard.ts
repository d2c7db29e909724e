import { toast } from './toasts';

export async function copyToClipboard(text: string, success: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast.success(success);
  } catch {
    // Without https, or in Safari after a call, the clipboard is shut.
    toast.error('Bitte markiere den Text und kopiere ihn selbst');
  }
}
