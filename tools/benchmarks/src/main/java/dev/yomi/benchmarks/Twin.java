package dev.yomi.benchmarks;

import dev.yomi.benchmarks.twins.AlphaBetaTwin;
import dev.yomi.benchmarks.twins.AnnealTwin;
import dev.yomi.benchmarks.twins.BeamTwin;
import dev.yomi.benchmarks.twins.PuzzleTwin;
import dev.yomi.benchmarks.twins.StampTwin;
import dev.yomi.benchmarks.twins.UctTwin;
import dev.yomi.benchmarks.twins.WalkTwin;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * The Java counterparts (twins) of the hand-written C++ searches that Yomi is measured against.
 * Each C++ program is a resource named after its constant.
 *
 * <p>{@code Twin NAME [ARGUMENTS]} runs one, with the arguments of the C++ program. It prints one
 * JSON line with the same answers, and a warm and a cold speed. {@code -Dform=plain} asks for the
 * plain form, and {@code -Dform=hand} for Java without Yomi.
 */
public enum Twin {
  ANNEAL(AnnealTwin.class),
  BEAM(BeamTwin.class),
  WALK(WalkTwin.class),
  STAMP(StampTwin.class),
  PUZZLE(PuzzleTwin.class),
  ALPHABETA(AlphaBetaTwin.class),
  UCT(UctTwin.class);

  private final Class<?> mainClass;

  Twin(Class<?> mainClass) {
    this.mainClass = mainClass;
  }

  List<String> forms() {
    return this == STAMP ? List.of("plain", "fast") : List.of("plain", "fast", "hand");
  }

  public static void main(String[] args) throws Throwable {
    int index =
        args.length == 0 ? -1 : Stream.of(values()).map(Twin::toString).toList().indexOf(args[0]);
    if (index < 0) {
      System.err.println("usage: Twin NAME [ARGUMENTS], where NAME is one of " + List.of(values()));
      System.exit(2);
    }
    try {
      Object rest = Arrays.copyOfRange(args, 1, args.length);
      values()[index].mainClass.getMethod("main", String[].class).invoke(null, rest);
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
