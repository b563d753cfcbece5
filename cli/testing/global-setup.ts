import { buildIfStale } from '../../scripts/targets.ts';

export default function globalSetup(): Promise<void> {
  return buildIfStale(['cli']);
}
