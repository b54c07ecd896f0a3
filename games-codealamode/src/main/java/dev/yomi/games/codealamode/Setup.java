package dev.yomi.games.codealamode;

import com.google.common.base.Splitter;
import dev.yomi.games.codealamode.Kitchen.Customer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Random;

/** What the seed decides: the two spawns, the kitchen and its customers. */
record Setup(Kitchen kitchen, int firstSpawn, int secondSpawn) {
  // A letter is a column and a digit a row. The official shuffles start from these orders.
  private static final String SPAWNS =
      "B1 C1 D1 E1 F1 G1 H1 I1 J1 B5 C5 D5 E5 F5 G5 H5 I5 J5 B2 B3 B4 J2 J3 J4 D3 E3 E4 G2 G3 H3";
  private static final String COUNTERS =
      "A0 B0 C0 D0 E0 G0 H0 I0 J0 K0 A1 A2 A3 A4 A5 K1 K2 K3 K4 K5 C2 D2 E2 F2 H2 I2 "
          + "C3 F3 I3 C4 D4 F4 G4 H4 I4 A6 B6 C6 D6 E6 G6 H6 I6 J6 K6";
  private static final String EQUIPMENT = "IBSCHO";
  private static final int[] PRICES = {200, 250, 400, 650, 1000};
  private static final int DISH_PRICE = 200;
  private static final int CUSTOMERS = 20;

  static Setup deal(long seed, int league) {
    Random random = new Random(seed);
    List<Integer> spawns = shuffled(SPAWNS, random);
    char[] letters = new char[Board.CELLS];
    for (int cell = 0; cell < Board.CELLS; cell++) {
      letters[cell] = Board.isFloor(cell) ? '.' : '#';
    }
    letters[Board.cell(5, 0)] = 'D';
    letters[Board.cell(5, 6)] = 'W';
    letters[spawns.get(0)] = '0';
    letters[spawns.get(1)] = '1';
    Iterator<Integer> counters = shuffled(COUNTERS, random).iterator();
    for (int i = 0; i < 2 * Math.min(league, 3); i++) {
      int cell = counters.next();
      while (EQUIPMENT.charAt(i) == 'O' && !fitsOven(cell)) {
        cell = counters.next();
      }
      letters[cell] = EQUIPMENT.charAt(i);
    }
    List<Customer> customers = new ArrayList<>();
    while (customers.size() < CUSTOMERS) {
      customers.add(customer(Math.min(league, 4) + 1, random));
    }
    return new Setup(new Kitchen(customers, rows(letters)), spawns.get(0), spawns.get(1));
  }

  private static List<Integer> shuffled(String names, Random random) {
    List<Integer> cells = new ArrayList<>();
    for (String name : Splitter.on(' ').split(names)) {
      cells.add(Board.cell(name.charAt(0) - 'A', name.charAt(1) - '0'));
    }
    Collections.shuffle(cells, random);
    return cells;
  }

  /** The oven stands in the top wall or a side wall, and not in a corner. */
  private static boolean fitsOven(int cell) {
    boolean side = Board.x(cell) == 0 || Board.x(cell) == Board.WIDTH - 1;
    return Board.y(cell) == 0 ? !side : side && Board.y(cell) < Board.HEIGHT - 1;
  }

  private static Customer customer(int menuSize, Random random) {
    List<Integer> menu = Arrays.asList(0, 1, 2, 3, 4).subList(0, menuSize);
    Collections.shuffle(menu, random);
    double draw = random.nextDouble();
    int size = draw <= 0.25 ? 4 : draw <= 0.5 ? 3 : 2;
    StringBuilder order = new StringBuilder("DISH");
    int award = DISH_PRICE;
    for (int dessert : menu.subList(0, Math.min(size, menuSize))) {
      order.append('-').append(Items.name(1 << dessert));
      award += PRICES[dessert];
    }
    return new Customer(order.toString(), award);
  }

  private static List<String> rows(char[] letters) {
    List<String> rows = new ArrayList<>();
    for (int y = 0; y < Board.HEIGHT; y++) {
      StringBuilder row = new StringBuilder();
      for (int x = 0; x < Board.WIDTH; x++) {
        row.append(letters[Board.cell(x, y)]);
      }
      rows.add(row.toString());
    }
    return rows;
  }
}
