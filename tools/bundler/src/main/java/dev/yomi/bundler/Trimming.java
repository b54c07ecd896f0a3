package dev.yomi.bundler;

import javax.lang.model.element.Element;

/** Whose classes a compact bundle writes the short way. The shortest comes first. */
enum Trimming {
  EVERYONE,
  YOMI,
  NOBODY;

  boolean covers(Element element) {
    return this == EVERYONE || (this == YOMI && Program.isYomi(element));
  }
}
