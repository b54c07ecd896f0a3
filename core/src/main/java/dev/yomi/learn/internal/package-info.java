/** What the tools share with {@code dev.yomi.learn}. Not API. */
@NullMarked
package dev.yomi.learn.internal;

import org.jspecify.annotations.NullMarked;
