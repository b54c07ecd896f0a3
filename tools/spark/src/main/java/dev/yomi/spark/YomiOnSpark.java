package dev.yomi.spark;

import dev.yomi.arena.ArenaException;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.MatchRunner;
import dev.yomi.cli.Yomi;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * The {@code yomi} command for {@code spark-submit}: {@code arena} and {@code tune} use Spark.
 * {@code --threads} is ignored, and {@code --keep} needs a folder that the workers share. Spark 4.0
 * does not run on JDK 25.
 */
public final class YomiOnSpark {
  private YomiOnSpark() {}

  /** Takes the arguments of {@code yomi}. Spark starts only once a command has matches to play. */
  public static void main(String[] args) {
    // Spark stops its context itself when the JVM exits.
    System.exit(Yomi.run(YomiOnSpark::connect, args));
  }

  private static MatchRunner connect(Catalog catalog) {
    List<String> jars = jarsOnTheClasspathOption(catalog);
    SparkConf conf =
        new SparkConf()
            .setIfMissing("spark.log.level", "WARN")
            .setIfMissing("spark.ui.enabled", "false");
    if (!conf.contains("spark.master")) {
      throw new ArenaException("start this jar with spark-submit");
    }
    JavaSparkContext spark = new JavaSparkContext(conf);
    jars.forEach(spark::addJar);
    return SparkRunner.on(spark);
  }

  /** What {@code --classpath} added, which the workers need too. */
  static List<String> jarsOnTheClasspathOption(Catalog catalog) {
    if (catalog.classLoader().equals(Thread.currentThread().getContextClassLoader())
        || !(catalog.classLoader() instanceof URLClassLoader added)) {
      return List.of();
    }
    List<String> jars = List.of(added.getURLs()).stream().map(URL::toString).toList();
    for (String jar : jars) {
      if (jar.endsWith("/")) {
        throw new ArenaException("Spark can send jars to its workers, but not the folder " + jar);
      }
    }
    return jars;
  }
}
