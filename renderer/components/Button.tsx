import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import './Button.css';

interface ButtonProps extends ComponentProps<'button'> {
  readonly variant?: 'primary' | 'plain' | 'quiet';
  readonly size?: 'small' | 'medium' | 'large';
  readonly icon?: LucideIcon;
}

export function Button(props: ButtonProps): ReactNode {
  const { variant = 'plain', size = 'medium', icon: Icon, className = '', children, ...rest } = props;
  return (
    <button type="button" className={`button button-${variant} button-${size} ${className}`} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  readonly icon: LucideIcon;
  /** Its name for a screen reader, and its tooltip. */
  readonly label: string;
}

export function IconButton({ label, className = '', ...rest }: IconButtonProps): ReactNode {
  return <Button variant="quiet" aria-label={label} title={label} className={`button-icon ${className}`} {...rest} />;
}
