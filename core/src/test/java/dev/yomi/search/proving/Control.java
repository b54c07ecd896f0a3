package dev.yomi.search.proving;

import dev.yomi.search.Action;
import java.util.SplittableRandom;

/** A problem whose moves are any numbers from -1 to 1. The best score is known to be one unit. */
interface Control {
  record Push(double force) implements Action {
    static Push any(Control state, SplittableRandom random) {
      return new Push(random.nextDouble(-1, 1));
    }

    static Push near(Control state, Push push, SplittableRandom random) {
      return new Push(Math.max(-1, Math.min(1, push.force + random.nextDouble(-0.1, 0.1))));
    }
  }

  Control apply(Push push);

  boolean isOver();

  double score();

  double unit();

  /** A cart without friction has eight turns to stop at 10. It could stop as far away as 16. */
  record Cart(double unit, int turn, double place, double speed) implements Control {
    @Override
    public Cart apply(Push push) {
      return new Cart(unit, turn + 1, place + speed + push.force, speed + push.force);
    }

    @Override
    public boolean isOver() {
      return turn == 8;
    }

    @Override
    public double score() {
      return unit * (1 - Math.abs(place - 10) / 10 - Math.abs(speed));
    }
  }

  /** A boat must come within 0.05 of a pier. Nothing rewards haste. */
  record Boat(double unit, double distance) implements Control {
    @Override
    public Boat apply(Push push) {
      return new Boat(unit, distance - push.force);
    }

    @Override
    public boolean isOver() {
      return Math.abs(distance) < 0.05;
    }

    @Override
    public double score() {
      return unit * (isOver() ? 1 : -Math.abs(distance));
    }
  }

  /** A cake for nine days. A slice is worth its square root, so equal slices are best. */
  record Cake(double unit, int day, double left, double joy) implements Control {
    @Override
    public Cake apply(Push push) {
      double slice = left * (push.force + 1) / 2;
      return new Cake(unit, day + 1, left - slice, joy + Math.sqrt(slice));
    }

    @Override
    public boolean isOver() {
      return day == 9;
    }

    @Override
    public double score() {
      return unit * joy / 3;
    }
  }
}
