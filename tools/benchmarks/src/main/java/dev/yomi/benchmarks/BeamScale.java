package dev.yomi.benchmarks;

import dev.yomi.search.BeamSearch;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.stream.LongStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** How a beam's time grows with its width and its depth. */
public class BeamScale extends OneCore {
  /** Width x depth. */
  @Param({"200x500", "2000x500", "200x5000"})
  public String size = "";

  private BeamSearch beam = BeamSearch.builder().build();

  @Setup
  public void setUp() {
    String[] parts = size.split("x", -1);
    beam =
        BeamSearch.builder()
            .width(Integer.parseInt(parts[0]))
            .depth(Integer.parseInt(parts[1]))
            .build();
  }

  @Benchmark
  public double search() {
    return beam.from(new Torus(0, 0, 0))
        .rewarding((from, step, to, depth) -> to.prize())
        .search()
        .score();
  }

  /**
   * The heap that an engine holds after one search. Its buffers never shrink, so that is its peak.
   */
  static long retainedBytes(String size) {
    BeamScale benchmark = new BeamScale();
    benchmark.size = size;
    benchmark.setUp();
    benchmark.search();
    long with;
    try {
      with = usedBytes();
    } finally {
      Reference.reachabilityFence(benchmark);
    }
    benchmark.setUp(); // lets go of the engine
    return with - usedBytes();
  }

  // The serial collector leaves some dead objects in place, except in every fourth collection.
  private static long usedBytes() {
    return LongStream.generate(BeamScale::usedAfterCollection).limit(4).min().orElseThrow();
  }

  private static long usedAfterCollection() {
    System.gc();
    return ManagementFactory.getMemoryPoolMXBeans().stream()
        .filter(pool -> pool.getCollectionUsage() != null)
        .mapToLong(pool -> pool.getCollectionUsage().getUsed())
        .sum();
  }
}
