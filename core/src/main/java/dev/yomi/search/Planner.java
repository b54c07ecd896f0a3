package dev.yomi.search;

/** A search in progress, as its query sees it: a copy of a loop's class has no name to use. */
interface Planner<R> {
  R plan(Budget budget);
}
