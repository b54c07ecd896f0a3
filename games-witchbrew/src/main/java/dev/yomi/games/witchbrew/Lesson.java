package dev.yomi.games.witchbrew;

/**
 * A page of the tome. Learning it costs as many tier-0 items as there are pages before it.
 *
 * @param spell what it teaches
 * @param stock the tier-0 items that lie on it, which the learner takes
 */
public record Lesson(Spell spell, int stock) {}
