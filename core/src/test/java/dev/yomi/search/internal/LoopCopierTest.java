package dev.yomi.search.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yomi.search.Budget;
import dev.yomi.search.Meter;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LoopCopierTest {
  private static Class<?> classOfLoopCalling(Object... called) {
    Meter meter = Budget.unlimited().meter();
    return Loop.of(OwnClassLoop.class, OwnClassLoop::new, "task", meter, called).run();
  }

  @Test
  void eachCombinationOfClassesGetsItsOwnCopy() {
    assertThat(classOfLoopCalling("a", null).isHidden()).isTrue();
    assertThat(classOfLoopCalling("a", null))
        .isSameAs(classOfLoopCalling("b", null))
        .isNotSameAs(classOfLoopCalling("a", 1))
        .isNotSameAs(classOfLoopCalling(1, null));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2})
  void keepsNoClassLoaderAlive(int place) throws Exception {
    WeakReference<ClassLoader> loader = loaderOfAnObjectCalledIn(place);
    for (int tries = 0; tries < 10 && loader.get() != null; tries++) {
      System.gc();
    }
    assertThat(loader.get()).isNull();
  }

  public static final class Guest {}

  private static WeakReference<ClassLoader> loaderOfAnObjectCalledIn(int place) throws Exception {
    URL[] classes = {Guest.class.getProtectionDomain().getCodeSource().getLocation()};
    try (var loader = new URLClassLoader(classes, null)) {
      Object[] called = {"a", "b", "c"};
      called[place] = loader.loadClass(Guest.class.getName()).getConstructor().newInstance();
      assertThat(classOfLoopCalling(called).isHidden()).isTrue();
      return new WeakReference<>(loader);
    }
  }
}
