/**
 * What {@code yomi-cli} needs besides runs and reports: single matches, bots, and safe outputs. It
 * is not API.
 */
@NullMarked
package dev.yomi.arena.command;

import org.jspecify.annotations.NullMarked;
