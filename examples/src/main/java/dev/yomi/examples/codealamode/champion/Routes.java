package dev.yomi.examples.codealamode.champion;

import dev.yomi.games.codealamode.Board;
import dev.yomi.games.codealamode.Kitchen;
import dev.yomi.games.codealamode.Station;
import java.util.HashMap;
import java.util.Map;

/**
 * Walks through one kitchen, in turns, and around a partner only if it never moves. A route is an
 * array by cell: for a floor cell the turns that a chef there still has to walk, and for a counter
 * the least of those around it, which is what an item lying there has ahead of it.
 */
final class Routes {
  static final float[] NO_WALK = new float[Board.CELLS + 1];

  // Tours are made again when needed, so forgetting them only bounds the memory.
  private static final int MOST_TOURS = 4000;
  // In steps. What is cut off counts as this far, since an obstacle may yet move.
  private static final int LONGEST_WALK = 28;

  final Kitchen kitchen;

  /** The mean turns from each cell to the stations. */
  final float[] remoteness = new float[Board.CELLS + 1];

  private final int obstacle;
  private final float[] turnsBySteps = new float[Board.UNREACHABLE + 1];
  private final float[][] direct = new float[Board.CELLS + 1][];
  private final Map<Long, float[]> tours = new HashMap<>();

  Routes(Kitchen kitchen, int obstacle, float smoothing) {
    this.obstacle = obstacle;
    this.kitchen = kitchen;
    for (int steps = 0; steps < turnsBySteps.length; steps++) {
      float turns = (float) Math.min(steps, LONGEST_WALK) / Board.STRIDE;
      turnsBySteps[steps] = smoothing * turns + (1 - smoothing) * (float) Math.ceil(turns);
    }
    direct[Board.NOWHERE] = NO_WALK;
    for (int counter : Counters.ALL) {
      direct[counter] = via(counter, NO_WALK);
    }
    Station[] stations = Station.values();
    for (int i = Station.DISHWASHER.ordinal(); i < stations.length; i++) {
      for (int cell = 0; cell < Board.CELLS; cell++) {
        remoteness[cell] +=
            to(stations[i])[cell] / (stations.length - Station.DISHWASHER.ordinal());
      }
    }
  }

  float[] to(int counter) {
    return direct[counter];
  }

  float[] to(Station station) {
    return direct[kitchen.cellOf(station)];
  }

  /** The route that calls at a station and then follows another route. */
  float[] via(Station station, float[] onward) {
    int counter = kitchen.cellOf(station);
    return counter == Board.NOWHERE ? onward : via(counter, onward);
  }

  /** The shortest route that calls at a {@link Counters set of counters} and ends at the window. */
  float[] tour(long stops) {
    if (stops == 0) {
      return to(Station.WINDOW);
    }
    float[] best = tours.get(stops);
    if (best == null) {
      best = via(Counters.first(stops), tour(stops & stops - 1));
      for (long rest = stops & stops - 1; rest != 0; rest &= rest - 1) {
        float[] other = via(Counters.first(rest), tour(stops ^ Long.lowestOneBit(rest)));
        for (int cell = 0; cell < Board.CELLS; cell++) {
          best[cell] = Math.min(best[cell], other[cell]);
        }
      }
      if (tours.size() == MOST_TOURS) {
        tours.clear();
      }
      tours.put(stops, best);
    }
    return best;
  }

  private float[] via(int counter, float[] onward) {
    float[] route = new float[Board.CELLS + 1];
    for (int cell : Counters.FLOOR) {
      float least = Float.MAX_VALUE;
      for (int stop : Counters.floorAround(counter)) {
        float turns =
            turnsBySteps[Board.distance(cell, stop, cell == obstacle ? Board.NOWHERE : obstacle)]
                + onward[stop];
        least = turns < least ? turns : least;
      }
      route[cell] = least;
    }
    for (int table : Counters.ALL) {
      float least = Float.MAX_VALUE;
      for (int cell : Counters.floorAround(table)) {
        least = route[cell] < least ? route[cell] : least;
      }
      route[table] = least;
    }
    return route;
  }
}
