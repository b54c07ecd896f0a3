/**
 * What a bot implements, and the runtime that feeds it the judge's input. Everything here uses
 * {@code java.base} alone and never names a referee, so that a bot can bundle it.
 */
@NullMarked
package dev.yomi.bot;

import org.jspecify.annotations.NullMarked;
