package dev.yomi.benchmarks;

import dev.yomi.benchmarks.twins.AlphaBetaTwin;
import dev.yomi.benchmarks.twins.AnnealTwin;
import dev.yomi.benchmarks.twins.BeamTwin;
import dev.yomi.benchmarks.twins.UctTwin;
import dev.yomi.benchmarks.twins.WalkTwin;
import java.util.Locale;
import java.util.Optional;

/** The C++ programs that have a Java twin. Each is a resource named after its constant. */
enum Yardstick {
  ANNEAL(AnnealTwin.class),
  BEAM(BeamTwin.class),
  WALK(WalkTwin.class),
  ALPHABETA(AlphaBetaTwin.class),
  UCT(UctTwin.class);

  final Class<?> twin;

  Yardstick(Class<?> twin) {
    this.twin = twin;
  }

  static Optional<Yardstick> named(String name) {
    for (Yardstick yardstick : values()) {
      if (yardstick.toString().equals(name)) {
        return Optional.of(yardstick);
      }
    }
    return Optional.empty();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
