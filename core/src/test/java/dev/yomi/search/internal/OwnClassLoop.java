package dev.yomi.search.internal;

import dev.yomi.search.Meter;

/** A loop whose result is the class that it runs in. */
final class OwnClassLoop implements Loop<Class<?>> {
  OwnClassLoop(String task, Meter meter) {}

  @Override
  public Class<?> run() {
    return getClass();
  }
}
