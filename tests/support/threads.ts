import type { Client } from './client';

/** An exercise with a text question for each of `texts`. */
export async function addTextExercise(admin: Client, texts = ['Wo hast du Ja gesagt und Nein gemeint?'], moduleId = 1) {
  const questions = texts.map((text) => ({ kind: 'text', text }));
  const { id } = await admin.post(`modules/${moduleId}/videos`, { name: 'Deine drei Grenzen', questions });
  return { id, questionIds: (await admin.get(`videos/${id}`)).questions.map((question) => question.id) as number[] };
}

/** Shares an answer, and gives the id of its thread. */
export async function shareAnswer(customer: Client, questionId: number, value = 'Am Freitag'): Promise<number> {
  const answer = await customer.put(`questions/${questionId}/answer`, { value, shared: true });
  return (await customer.get('user/threads')).find(({ answerId }) => answerId === answer.id).id;
}
