/** What the checkout's {@code yomi.cmd} runs before Yomi is built. */
@NullMarked
package dev.yomi.cli.checkout;

import org.jspecify.annotations.NullMarked;
