// The checks of a backup's lists and classes. Unknown fields are dropped.
import { check, checkGame, fields, list, text, whole } from '../format/check.js';
import { MAX_TIME } from '../homework/hand-in.js';
import { listOf, type Assignment, type Pupil, type SchoolClass } from '../list.js';
import type { History, Stamp } from './merge/stamps.js';
import type { SavedList } from './tables.js';

const ID = /^[\w-]{1,64}$/;

function eachField<Value>(value: unknown, checkOne: (value: unknown) => Value): Record<string, Value> {
  return Object.fromEntries(Object.entries(fields(value, 'history')).map(([name, field]) => [name, checkOne(field)]));
}

const count = (value: unknown): number => whole(value, 'number', 0);

function checkStamp(value: unknown): Stamp {
  const { edits, values } = fields(value, 'history');
  return { edits: eachField(edits, count), values: list(values, 'history').map(count) };
}

function checkHistory(value: unknown): { history?: History } {
  if (value === undefined) return {};
  const { stamps, movedKeys } = fields(value, 'history');
  return {
    history: {
      stamps: eachField(stamps, checkStamp),
      ...(movedKeys !== undefined && { movedKeys: eachField(movedKeys, count) }),
    },
  };
}

function checkAssignment(value: unknown): Assignment[] {
  const { keys, createdAt, classId, ...settings } = fields(value, 'assignment');
  // The list's rows are checked once, and not again for each of its assignments.
  const game = checkGame({ ...settings, words: [], nextKey: 0, wordsLang: 'en' });
  return listOf(game, whole(createdAt, 'time', 0, MAX_TIME)).assignments.map((assignment) => ({
    ...assignment,
    ...(keys !== undefined && { keys: list(keys, 'keys').map(count) }),
    ...(classId !== undefined && { classId: text(classId, 'class') }),
  }));
}

export function checkSavedList(value: unknown): SavedList {
  const saved = fields(value, 'record');
  const data = fields(saved.list, 'list');
  const assignments = list(data.assignments, 'assignments').flatMap(checkAssignment);
  check(new Set(assignments.map(({ id }) => id)).size === assignments.length, 'id');
  const shared = listOf(checkGame({ ...data, ...assignments[0] }), 0);
  return {
    list: { ...shared, id: text(data.id, 'id', ID), title: text(data.title, 'title'), assignments },
    editedAt: whole(saved.editedAt, 'time', 0, MAX_TIME),
    ...checkHistory(saved.history),
  };
}

function checkPupil(value: unknown): Pupil {
  const { name, otherNames } = fields(value, 'pupil');
  return {
    name: text(name, 'name'),
    ...(otherNames !== undefined && { otherNames: list(otherNames, 'names').map((other) => text(other, 'name')) }),
  };
}

export function checkClass(value: unknown): SchoolClass {
  const { id, name, pupils, history } = fields(value, 'class');
  return {
    id: text(id, 'id', ID),
    name: text(name, 'name'),
    pupils: list(pupils, 'pupils').map(checkPupil),
    ...checkHistory(history),
  };
}
