/**
 * Turns Java sources into the one file that a judge takes. {@link dev.yomi.bundler.Bundler} is the
 * way in. The JDK's compiler resolves every name; what is reachable is then copied token by token,
 * so the output keeps its author's layout.
 */
@NullMarked
package dev.yomi.bundler;

import org.jspecify.annotations.NullMarked;
