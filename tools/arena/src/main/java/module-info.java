/** Plays matches, and measures, tunes, trains and replays bots. */
@SuppressWarnings({"module", "requires-automatic"}) // commons-math3 declares no module
module dev.yomi.arena {
  requires transitive dev.yomi.core;
  requires com.fasterxml.jackson.databind;
  requires com.google.common;
  requires commons.math3;
  requires org.apache.commons.compress;
  requires org.apache.commons.io;
  requires org.objectweb.asm.commons;

  exports dev.yomi.arena;
  exports dev.yomi.arena.check;
  exports dev.yomi.arena.replay;
  exports dev.yomi.arena.report;
  exports dev.yomi.arena.training;
  exports dev.yomi.arena.tuning;
  exports dev.yomi.arena.command to
      dev.yomi.cli;
  exports dev.yomi.arena.internal.io to
      dev.yomi.spark;

  // Guava reads the pages' HTML, CSS and scripts.
  opens dev.yomi.arena.replay to
      com.google.common;
  opens dev.yomi.arena.report to
      com.google.common;
  opens dev.yomi.arena.training to
      com.google.common;

  uses dev.yomi.bot.BotFactory;
  uses dev.yomi.game.Game;
}
