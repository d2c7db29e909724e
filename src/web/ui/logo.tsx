import { Heart } from 'lucide-react';
import { Link } from 'react-router';
import { routes } from '../../contracts/paths';

/** For the dark navigation colour. */
export function Logo() {
  return (
    <Link
      to={routes.root}
      className="inline-flex min-h-11 items-center gap-2.5 font-serif text-2xl font-medium text-on-nav"
    >
      <Heart size={24} className="text-heart" />
      WildHeart
    </Link>
  );
}
