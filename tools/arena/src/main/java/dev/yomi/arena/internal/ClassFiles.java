package dev.yomi.arena.internal;

import dev.yomi.arena.ArenaException;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Finds the code that a class can reach, so that a change elsewhere in its jar does not count. */
public final class ClassFiles {
  private static final List<String> LIBRARIES =
      List.of("java/", "javax/", "com/google/", "com/fasterxml/", "org/apache/", "[");

  // Tags in a class file's constant pool, from section 4.4 of the JVM specification.
  private static final int UTF8 = 1;
  private static final int LONG = 5;
  private static final int DOUBLE = 6;
  private static final int CLASS = 7;
  private static final int STRING = 8;
  private static final int METHOD_HANDLE = 15;
  private static final int METHOD_TYPE = 16;
  private static final int HEADER_BYTES = 8;

  private ClassFiles() {}

  /** The bytes of the class and of every class that it names, directly or not, by name. */
  public static SortedMap<String, byte[]> reachableFrom(Class<?> root) {
    SortedMap<String, byte[]> found = new TreeMap<>();
    Deque<String> open = new ArrayDeque<>(List.of(root.getName().replace('.', '/')));
    Set<String> seen = new HashSet<>(open);
    while (!open.isEmpty()) {
      String name = open.remove();
      try (InputStream in = root.getClassLoader().getResourceAsStream(name + ".class")) {
        if (in != null) {
          byte[] bytes = in.readAllBytes();
          found.put(name, bytes);
          for (String next : namedClasses(bytes)) {
            if (LIBRARIES.stream().noneMatch(next::startsWith) && seen.add(next)) {
              open.add(next);
            }
          }
        }
      } catch (IOException e) {
        throw new ArenaException("cannot read the class " + name + ": " + e.getMessage(), e);
      }
    }
    return found;
  }

  private static List<String> namedClasses(byte[] classFile) throws IOException {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(classFile));
    in.skipNBytes(HEADER_BYTES);
    String[] texts = new String[in.readUnsignedShort()];
    List<Integer> names = new ArrayList<>();
    int slot = 1;
    while (slot < texts.length) {
      int tag = in.readUnsignedByte();
      switch (tag) {
        case UTF8 -> texts[slot] = in.readUTF();
        case CLASS -> names.add(in.readUnsignedShort());
        case LONG, DOUBLE -> in.skipNBytes(8);
        case STRING, METHOD_TYPE -> in.skipNBytes(2);
        case METHOD_HANDLE -> in.skipNBytes(3);
        default -> in.skipNBytes(4);
      }
      slot += tag == LONG || tag == DOUBLE ? 2 : 1;
    }
    return names.stream().map(name -> texts[name]).toList();
  }
}
