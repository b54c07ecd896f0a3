package dev.yomi.check;

import static java.util.Objects.requireNonNull;

import dev.yomi.search.Action;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Plays a reversible position along with the immutable states that it stands for. */
final class ReversibleFormProbe<P, S, A extends Action> implements Probe<S, A> {
  private final ReversibleWalker<P, A> form;
  private final BiPredicate<? super P, ? super S> agree;
  private @Nullable Position<A> seen;

  ReversibleFormProbe(P position, BiPredicate<? super P, ? super S> agree) {
    this.form = new ReversibleWalker<>(position, null);
    this.agree = agree;
  }

  @Override
  public void check(Visit<S, A> visit) {
    if (visit.arrival != null) {
      form.play(visit.arrival, requireNonNull(seen));
    }
    Position<A> now = form.look();
    seen = now;
    Rule.FORMS_DIFFER.require(
        now.hasTheActionsOf(visit.position), "in its actions", now, visit.position);
    Rule.FORMS_DIFFER.require(
        agree.test(form.state(), visit.state), "by the test given", now, visit.position);
  }

  /** The position's keys need not be the states', but they must tell the same states apart. */
  @Override
  public @Nullable Long key() {
    return seen == null ? null : seen.key();
  }

  @Override
  public void rewind() {
    form.rewind();
  }
}
