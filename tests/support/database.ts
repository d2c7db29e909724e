import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { onTestFinished } from 'vitest';

async function onServer(statement: string) {
  const client = new pg.Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty PostgreSQL database for this test, or nothing when the run is on SQLite. */
export async function freshDatabaseUrl() {
  if (process.env.TEST_DATABASE !== 'postgres') return undefined;
  const name = `wildheart_test_${randomUUID().replaceAll('-', '')}`;
  await onServer(`create database ${name}`);
  onTestFinished(() => onServer(`drop database ${name} with (force)`));
  const url = new URL(process.env.TEST_DATABASE_URL);
  url.pathname = name;
  return url.href;
}
